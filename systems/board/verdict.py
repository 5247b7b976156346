from components.board import Phase, Turn, Victor
from components.board_events import BattleEnded, CandleCause
from components.cards import Candles
from components.terms import OPPONENT, PLAYER, SEATS
from systems.board.kings import change_candles
from systems.cards import king_of
from systems.system import System
from systems.world import TABLE, World


class Verdict(System):
    """A king loses at 0 candles. Of two, the one less far below wins, then the player, and keeps 1."""

    def process(self, world: World) -> None:
        lit = [world.get(king_of(seat), Candles).lit for seat in SEATS]
        if min(lit) > 0 or world.has(TABLE, Victor):
            return
        victor = PLAYER if lit[PLAYER] >= lit[OPPONENT] else OPPONENT
        if lit[victor] <= 0:
            change_candles(world, victor, 1 - lit[victor], CandleCause.LAST_LIGHT)
        world.set(TABLE, Victor(victor))
        world.update(TABLE, Turn, phase=Phase.OVER)
        world.emit(BattleEnded(victor))


VERDICT = Verdict()
