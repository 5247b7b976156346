"""One run in progress, with the battle it may be in. Screens and simulations both play through this."""

from __future__ import annotations

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from components.base import Data, Event
from components.battle import BattleOrder, FightEnded
from components.definitions import Catalog
from components.refusals import Refusal
from components.run import BattlePlan, Ending, Epilogue, Fight, RunOptions
from components.run_actions import Choose, RunView
from components.terms import OPPONENT, Seat, Switches
from game.ai.thought import Pondering
from game.battle.core import Battle, Thoughtful, Undoable
from game.battle.platform import open_battle, outcome_of, snapshot_of, suggestion_of, tell_listeners
from game.replays.log import ChangedCore, Chose, LeftBattle, RunLog, Step, step_of
from systems import snapshot
from systems.dice import derive_seed
from systems.platform.enemies import core_for, encounter_of
from systems.run import run
from systems.run.curses import cursed
from systems.system import RefusedError
from systems.world import TABLE, World


class SavedBattle(Data):
    core: str
    state: Any
    mod: str = ""
    """The code mod that has the core."""


class SessionState(Data):
    run: snapshot.Snapshot
    actions: int
    battle: SavedBattle | None = None


def standard_options(catalog: Catalog, seed: int, core: str = "") -> RunOptions:
    """`core` is the player's own choice of battle system."""
    collection = catalog.collection
    summoner = collection.summoner if collection else next(iter(catalog.summoners))
    return RunOptions(
        seed, summoner, catalog.tuning.run.floors, Switches(), core or (collection.core if collection else "")
    )


class Session:
    def __init__(self, catalog: Catalog, world: World, actions: int = 0, saved: SavedBattle | None = None) -> None:
        self.catalog = catalog = cursed(catalog, world.get(TABLE, RunOptions).curse)
        """As the run's curses leave it."""
        self.battle: Battle | None = None
        self.core = core_for(catalog)
        """That of the battle, while there is one."""
        self.log = RunLog()
        """It is no part of the state, and so none of the hash."""
        self.failed_step: Step | None = None
        """One that an unexpected error broke off. The state is then half changed, and not fit to be saved."""
        self.hesitations = 0
        """How often `ponder` has said no. It follows from the machine's speed, so a crash log has to hold it."""
        self._world = world
        self._actions = actions
        self._pondering: Pondering[Any] | None = None
        if saved:
            self.core = catalog.extensions.cores[saved.core]
            self.battle = open_battle(catalog, self.core, self.order, saved.state)
        else:
            self._open_fight()

    @classmethod
    def begin(cls, catalog: Catalog, options: RunOptions, day: str = "") -> Session:
        session = cls(catalog, run.start(cursed(catalog, options.curse), options))
        session.log = RunLog(uuid.uuid4().hex, options, day=day)
        return session

    @classmethod
    def practice(cls, catalog: Catalog, options: RunOptions, card: str) -> Session:
        return cls(catalog, run.start_practice(catalog, options, card))

    @classmethod
    def skirmish(cls, catalog: Catalog, options: RunOptions, plan: BattlePlan) -> Session:
        """One fight off the road, with the summoner's first deck."""
        return cls(catalog, run.start_fight(cursed(catalog, options.curse), options, plan))

    @classmethod
    def resume(cls, catalog: Catalog, state: SessionState) -> Session:
        world = snapshot.restore(state.run)
        run.resume(world, cursed(catalog, world.get(TABLE, RunOptions).curse))
        return cls(catalog, world, state.actions, state.battle)

    @property
    def order(self) -> BattleOrder:
        if not isinstance(scene := run.scene_of(self._world), Fight):
            raise LookupError("the run is in no fight")
        return scene.order

    def state(self) -> SessionState:
        battle = SavedBattle(self.core.id, snapshot_of(self.core, self.battle), self.core.mod) if self.battle else None
        return SessionState(snapshot.capture(self._world), self._actions, battle)

    def state_hash(self) -> str:
        return snapshot.fingerprint(self.state())

    def view(self) -> RunView:
        return run.view(self._world, self.catalog)

    @property
    def ending(self) -> Ending | None:
        scene = run.scene_of(self._world)
        return scene.ending if isinstance(scene, Epilogue) else None

    @property
    def seed(self) -> int:
        return self._world.get(TABLE, RunOptions).seed

    def agent_seed(self) -> int:
        """The agents' stream. It follows from the count of actions, so asking an agent changes no state."""
        return derive_seed(self.seed, "agent", self._actions)

    def choose(self, action: Choose) -> None:
        """A choice on the road. Raises `RefusedError` if it is illegal."""
        with self._taking(Chose(action)):
            run.apply(self._world, self.catalog, action)
            self._open_fight()
        self._actions += 1

    def set_core(self, core: str) -> None:
        """For the fights to come that name none. A daily run keeps its own, so that the day's results compare."""
        if not self.log.day:
            with self._taking(ChangedCore(core)):
                run.set_core(self._world, core)

    @contextmanager
    def _taking(self, step: Step) -> Iterator[None]:
        """A step enters the log only once it is whole."""
        try:
            yield
        except RefusedError:
            raise
        except Exception:
            self.failed_step = step
            raise
        self.log.steps.append(step)

    def _open_fight(self) -> None:
        if isinstance(scene := run.scene_of(self._world), Fight):
            self.core = core_for(self.catalog, scene.order.core)
            self.battle = open_battle(self.catalog, self.core, scene.order)

    def act(self, seat: Seat, action: Any) -> list[Event]:
        """An action in the battle. Raises `RefusedError` if it is illegal."""
        battle = self._fighting()
        if battle.outcome is not None:
            raise RefusedError(Refusal.NOT_NOW)
        self._pondering = None
        with self._taking(step_of(battle, seat, action)):
            events = battle.apply(seat, action)
            outcome = outcome_of(self.catalog, self.core, self.order, battle)
        self._actions += 1
        return [*events, FightEnded(outcome.result)] if outcome else events

    def undo_refusal(self, seat: Seat) -> Refusal | None:
        """Why the seat's last command in the battle cannot be taken back, if it cannot."""
        if self.battle is None:
            return Refusal.NOTHING_TO_UNDO
        return self.battle.undo_refusal(seat) if isinstance(self.battle, Undoable) else Refusal.CORE_HAS_NO_UNDO

    def undo(self, seat: Seat) -> None:
        """Leaves the state and the log as they were before that command. Raises `RefusedError` if it is too late."""
        if refusal := self.undo_refusal(seat):
            raise RefusedError(refusal)
        assert isinstance(self.battle, Undoable)
        gone, self._pondering = self.battle.undo(seat), None
        self._actions -= gone
        del self.log.steps[len(self.log.steps) - gone :]

    @property
    def opponent_agent(self) -> str:
        return self._world.get(TABLE, RunOptions).opponent or encounter_of(self.catalog, self.order).agent

    def ponder(self, seconds: float) -> bool:
        """Lets the opponent think for about that long. Returns whether `play_opponent` would now be quick."""
        battle = self._fighting()
        if not isinstance(battle, Thoughtful):
            return True
        self._pondering = self._pondering or Pondering(battle.think(self.opponent_agent, self.agent_seed()))
        self._pondering.go_on(seconds)
        self.hesitations += self._pondering.conclusion is None
        return self._pondering.conclusion is not None

    def play_opponent(self) -> list[Event]:
        pondered = self._pondering and self._pondering.conclusion
        return self.act(OPPONENT, self.suggest(self.opponent_agent) if pondered is None else pondered)

    def suggest(self, agent: str) -> Any:
        """What the agent would do for the seat whose turn it is."""
        return suggestion_of(self.core, self._fighting(), agent, self.agent_seed())

    def leave_battle(self) -> None:
        """Takes the outcome of a finished battle back to the road."""
        battle = self._fighting()
        if (outcome := outcome_of(self.catalog, self.core, self.order, battle)) is None:
            raise RefusedError(Refusal.NOT_NOW)
        with self._taking(LeftBattle("")):
            gifts = tell_listeners(self.catalog, self.core, self.order, outcome)
            run.end_fight(self._world, self.catalog, outcome, gifts)
        self.battle = None
        self.log.steps[-1] = LeftBattle(self.state_hash())

    def _fighting(self) -> Battle:
        if self.battle is None:
            raise RefusedError(Refusal.NOT_NOW)
        return self.battle
