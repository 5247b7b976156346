"""One run in progress, with the battle it may be in. Screens and simulations both play through this."""

from __future__ import annotations

from typing import Any

from components.base import Data, Event
from components.definitions import Catalog
from components.refusals import Refusal
from components.run import Ending, Epilogue, Fight, RunOptions
from components.run_actions import Choose, RunView
from components.terms import OPPONENT, Seat, Switches
from game.battle.core import Battle
from game.battle.platform import CORES, core_for
from systems import snapshot
from systems.dice import derive_seed
from systems.run import run
from systems.system import RefusedError
from systems.world import TABLE, World

OPPONENT_AGENT = "novice"


class SavedBattle(Data):
    core: str
    state: Any


class SessionState(Data):
    run: snapshot.Snapshot
    actions: int
    battle: SavedBattle | None = None


def standard_options(catalog: Catalog, seed: int) -> RunOptions:
    return RunOptions(seed, next(iter(catalog.summoners)), catalog.tuning.run.floors, Switches())


class Session:
    def __init__(self, catalog: Catalog, world: World, actions: int = 0) -> None:
        self.catalog = catalog
        self.battle: Battle | None = None
        self._core = ""
        self._world = world
        self._actions = actions

    @classmethod
    def begin(cls, catalog: Catalog, options: RunOptions) -> Session:
        return cls(catalog, run.start(catalog, options))

    @classmethod
    def practice(cls, catalog: Catalog, options: RunOptions, card: str) -> Session:
        session = cls(catalog, run.start_practice(catalog, options, card))
        session._open_fight()
        return session

    @classmethod
    def resume(cls, catalog: Catalog, state: SessionState) -> Session:
        session = cls(catalog, snapshot.restore(state.run), state.actions)
        if state.battle:
            session._core = state.battle.core
            session.battle = CORES[state.battle.core].resume(catalog, state.battle.state)
        return session

    def state(self) -> SessionState:
        battle = SavedBattle(self._core, self.battle.snapshot()) if self.battle else None
        return SessionState(snapshot.capture(self._world), self._actions, battle)

    def state_hash(self) -> str:
        return snapshot.fingerprint(self.state())

    def view(self) -> RunView:
        return run.view(self._world, self.catalog)

    @property
    def ending(self) -> Ending | None:
        scene = run.scene_of(self._world)
        return scene.ending if isinstance(scene, Epilogue) else None

    def agent_seed(self) -> int:
        """The agents' stream. It follows from the count of actions, so asking an agent changes no state."""
        return derive_seed(self._world.get(TABLE, RunOptions).seed, "agent", self._actions)

    def choose(self, action: Choose) -> None:
        """A choice on the road. Raises `RefusedError` if it is illegal."""
        run.apply(self._world, self.catalog, action)
        self._actions += 1
        self._open_fight()

    def _open_fight(self) -> None:
        if isinstance(scene := run.scene_of(self._world), Fight):
            core = core_for(self.catalog, scene.order)
            self._core, self.battle = core.id, core.start(self.catalog, scene.order)

    def act(self, seat: Seat, action: Any) -> list[Event]:
        """An action in the battle. Raises `RefusedError` if it is illegal."""
        events = self._fighting().apply(seat, action)
        self._actions += 1
        return events

    def play_opponent(self) -> list[Event]:
        return self.act(OPPONENT, self._fighting().suggest(OPPONENT_AGENT, self.agent_seed()))

    def leave_battle(self) -> None:
        """Takes the outcome of a finished battle back to the road."""
        outcome = self._fighting().outcome
        if outcome is None:
            raise RefusedError(Refusal.NOT_NOW)
        run.end_fight(self._world, self.catalog, outcome)
        self.battle = None

    def _fighting(self) -> Battle:
        if self.battle is None:
            raise RefusedError(Refusal.NOT_NOW)
        return self.battle
