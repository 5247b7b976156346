"""The board, as a battle core."""

from components.base import Event
from components.battle import BattleOrder, BattleOutcome
from components.board import Turn
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.definitions import Catalog
from components.terms import PLAYER, Seat
from game.ai.agents import BOARD_AGENTS
from systems import snapshot
from systems.board import battle, setup, sight
from systems.board.outcome import outcome_of
from systems.world import TABLE, World


class BoardBattle:
    def __init__(self, catalog: Catalog, world: World) -> None:
        self._catalog, self._world = catalog, world
        world.consult(catalog)

    @property
    def acting(self) -> Seat:
        return self._world.get(TABLE, Turn).acting

    @property
    def outcome(self) -> BattleOutcome | None:
        return outcome_of(self._world)

    def legal_actions(self) -> list[BoardAction]:
        return battle.legal_actions(self._world)

    def apply(self, seat: Seat, action: BoardAction) -> list[Event]:
        return [sight.told_to(PLAYER, event) for event in battle.apply(self._world, seat, action)]

    def view(self, seat: Seat) -> BoardView:
        return sight.view_for(self._world, seat)

    def suggest(self, agent: str, seed: int) -> BoardAction:
        return BOARD_AGENTS[agent](self._catalog, self.view(self.acting), self.legal_actions(), seed)

    def snapshot(self) -> snapshot.Snapshot:
        return snapshot.capture(self._world)


class BoardCore:
    def start(self, catalog: Catalog, order: BattleOrder) -> BoardBattle:
        return BoardBattle(catalog, setup.deal_encounter(catalog, order))

    def resume(self, catalog: Catalog, order: BattleOrder, state: snapshot.Snapshot, /) -> BoardBattle:
        return BoardBattle(catalog, snapshot.restore(state))
