"""The board, as a battle core."""

from components.base import Event
from components.battle import BattleOrder, BattleOutcome
from components.board import Turn
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.definitions import Catalog, Temperament
from components.refusals import Refusal
from components.terms import PLAYER, SEATS, Seat
from game.ai.agents import BOARD_AGENTS
from game.ai.thought import Thought, conclude
from systems import snapshot
from systems.board import battle, duel, setup, sight
from systems.board.outcome import outcome_of
from systems.board.undo import BoardReferee
from systems.platform.enemies import encounter_of
from systems.undo import Trail
from systems.world import TABLE, World

Temperaments = tuple[Temperament, Temperament]
"""By seat."""
EVEN_TEMPERS = (Temperament(), Temperament())


class BoardBattle:
    def __init__(self, catalog: Catalog, world: World, temperaments: Temperaments = EVEN_TEMPERS) -> None:
        self._catalog, self._world, self._temperaments = catalog, world, temperaments
        world.consult(catalog)
        self._trail = Trail(world, BoardReferee())

    @property
    def acting(self) -> Seat:
        return self._world.get(TABLE, Turn).acting

    @property
    def outcome(self) -> BattleOutcome | None:
        return outcome_of(self._world)

    def legal_actions(self) -> list[BoardAction]:
        return battle.legal_actions(self._world)

    def apply(self, seat: Seat, action: BoardAction) -> list[Event]:
        return [sight.told_to(PLAYER, event) for event in self._follow(seat, action)]

    def apply_for_both(self, seat: Seat, action: BoardAction) -> list[list[Event]]:
        """The events as each seat may see them."""
        events = self._follow(seat, action)
        return [[sight.told_to(each, event) for event in events] for each in SEATS]

    def might_play_item(self) -> bool:
        return duel.might_play_item(self._world)

    def undo_refusal(self, seat: Seat) -> Refusal | None:
        return self._trail.refusal(seat)

    def undo(self, seat: Seat) -> int:
        return self._trail.take_back(seat)

    def view(self, seat: Seat) -> BoardView:
        return sight.view_for(self._world, seat)

    def suggest(self, agent: str, seed: int) -> BoardAction:
        return conclude(self.think(agent, seed))

    def think(self, agent: str, seed: int) -> Thought[BoardAction]:
        seat = self.acting
        return BOARD_AGENTS[agent](self._catalog, self.view(seat), self.legal_actions(), seed, self._temperaments[seat])

    def snapshot(self) -> snapshot.Snapshot:
        return snapshot.capture(self._world)

    def _follow(self, seat: Seat, action: BoardAction) -> list[Event]:
        return self._trail.follow(seat, action, lambda: battle.apply(self._world, seat, action))


class BoardCore:
    def start(self, catalog: Catalog, order: BattleOrder) -> BoardBattle:
        return BoardBattle(catalog, setup.deal_encounter(catalog, order), _temperaments(catalog, order))

    def resume(self, catalog: Catalog, order: BattleOrder, state: snapshot.Snapshot, /) -> BoardBattle:
        return BoardBattle(catalog, snapshot.restore(state), _temperaments(catalog, order))


def _temperaments(catalog: Catalog, order: BattleOrder) -> Temperaments:
    return Temperament(), encounter_of(catalog, order).temperament
