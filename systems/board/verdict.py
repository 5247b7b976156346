from components.board import Phase, Turn, Victor
from components.board_events import BattleEnded, CandleCause
from components.cards import Candles
from components.terms import OPPONENT, PLAYER, SEATS, Seat
from components.triggers import Trigger
from systems.board.kings import change_candles
from systems.cards import king_of
from systems.skills.queue import announce_to_side
from systems.skills.triggers import FIRE_TRIGGERS
from systems.system import System
from systems.world import TABLE, World


class Verdict(System):
    """A king loses at 0 candles. Of two, the one less far below wins, then the player, and keeps 1."""

    def process(self, world: World) -> None:
        lit = [world.get(king_of(seat), Candles).lit for seat in SEATS]
        if min(lit) > 0 or world.has(TABLE, Victor):
            return
        victor = PLAYER if lit[PLAYER] >= lit[OPPONENT] else OPPONENT
        world.set(TABLE, Victor(victor))
        world.update(TABLE, Turn, phase=Phase.OVER)
        self._keep_a_light(world, victor)
        announce_to_side(world, Trigger.BATTLE_WON, victor)
        FIRE_TRIGGERS.process(world)
        self._keep_a_light(world, victor)  # the price of a charm cannot undo the victory
        world.emit(BattleEnded(victor))

    def _keep_a_light(self, world: World, victor: Seat) -> None:
        if (left := world.get(king_of(victor), Candles).lit) <= 0:
            change_candles(world, victor, 1 - left, CandleCause.LAST_LIGHT)


VERDICT = Verdict()
