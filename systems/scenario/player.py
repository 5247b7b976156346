"""Runs a scenario from where it waited to where it next must."""

import itertools
import logging
from typing import assert_never

from msgspec.structs import replace

from components import scenario as steps
from components.definitions import Catalog
from components.run import (
    MAX_DARKNESS,
    AnyScene,
    BattlePlan,
    Bookmark,
    Change,
    Crossroads,
    Ending,
    Epilogue,
    Notice,
    Report,
    RunOptions,
    Telling,
)
from components.run_actions import Passage
from components.scenario import BATTLE, MAP, Answer, Clauses, Say, ScenarioDef, Step
from systems.dice import dice_of
from systems.run.fights import meet
from systems.run.summoner import both_reports, darkness_of, undergo
from systems.scenario import journal
from systems.scenario.clauses import all_hold
from systems.scenario.library import scenario_named
from systems.world import TABLE, World

MOST_STEPS = 1000
"""Between two waits for the player."""
log = logging.getLogger(__name__)


class Player:
    """Each public method but `passage` plays on, and returns the scene at which it stops."""

    def __init__(self, world: World, catalog: Catalog, telling: Telling) -> None:
        """A scenario or a label that is gone since the run was saved is at its end."""
        self.world, self.catalog, self.telling = world, catalog, replace(telling, report=Report())
        at = telling.at
        self.scenario = scenario_named(catalog, at.scenario) or ScenarioDef(at.scenario, (), {})
        self.place = (self.scenario.labels.get(at.label, len(self.scenario.steps)) if at.label else 0) + at.offset

    def passage(self) -> Passage:
        say = self._step(self.place)
        answers = {i: answer.words for i, answer in enumerate(self._answers()) if self._holds(answer.when)}
        return Passage(say.words, say.speaker, answers) if isinstance(say, Say) else Passage({}, None, answers)

    def turn_page(self) -> AnyScene:
        self.place += isinstance(self._step(self.place), Say) + len(self._answers())
        return self.play()

    def find_page(self) -> AnyScene:
        """For a restored run, whose script may have been edited since. Lines that it passes over are not done again.

        With no page left under its label the scenario is over, but a collection's begins again rather than be won.
        """
        end = min((at for at in self.scenario.labels.values() if at > self.place), default=len(self.scenario.steps))
        while self.place < end:
            if self._waits():
                return replace(self.telling, at=self._bookmark())
            self.place += 1
        if self.telling.then and not self.telling.closing:
            self.place = 0
            return self.play()
        return self._end()

    def answer(self, index: int) -> AnyScene:
        self.place = self.scenario.labels[self._answers()[index].label]
        return self.play()

    def after_battle(self, *, won: bool) -> AnyScene:
        plan = self.telling.plan or BattlePlan()
        self.telling = replace(self.telling, escaped=not won)
        if won and plan.win_flag:
            journal.set_flag(self.world, plan.win_flag, 1)
        if not won and self.telling.then and self._step(self.place) == steps.End():
            return Epilogue(Ending.DEFEAT)  # a collection is not won by running from its last battle
        return (self._switch(plan.scene) if won and plan.scene else None) or self.play()

    def play(self) -> AnyScene:
        for _ in range(MOST_STEPS):
            step = self._step(self.place)
            if isinstance(step, Say | Answer) and self._waits():
                return replace(self.telling, at=self._bookmark())
            self.place += 1
            if scene := self._do(step):
                return scene
            if darkness_of(self.world) >= MAX_DARKNESS and not self.telling.closing:
                return self._end()
        self._stop()
        if self.telling.then and not self.telling.closing:  # a collection is not won by a fault in its script
            self.telling = replace(self.telling, then=Ending.DEFEAT)
        return self._end()

    # What foresight does otherwise

    def _waits(self) -> bool:
        return isinstance(self._step(self.place), Say) or bool(self.passage().answers)

    def _is_lucky(self, percent: int) -> bool:
        with dice_of(self.world) as dice:
            return dice.percent() < percent

    def _alter(self, change: Change) -> None:
        report = both_reports(self.telling.report, undergo(self.world, self.catalog, change))
        self.telling = replace(self.telling, report=report)

    def _fight(self, plan: BattlePlan) -> AnyScene:
        if plan.quest or plan.tag:
            journal.write_journal(self.world, plan.quest or plan.tag, plan.tag if plan.quest else "")
        return meet(self.world, self.catalog, plan, then=replace(self.telling, at=self._bookmark()))

    def _call(self, action: steps.ModAction) -> None:
        if added := self.catalog.extensions.scenario_actions.get(action.name):
            self._alter(added.run(self.world, self.catalog, dict(action.parameters)))

    def _stop(self) -> None:
        log.warning("the scenario %s was stopped: it ran %d lines without waiting", self.scenario.id, MOST_STEPS)
        journal.notify(self.world, Notice("stopped", self.scenario.id))

    # Steps

    def _do(self, step: Step) -> AnyScene | None:
        match step:
            case steps.Say() | steps.Answer():
                pass
            case steps.Dress(part, value):
                self.telling = replace(self.telling, **{part: value})
            case steps.Jump(label, when):
                self.place = self.scenario.labels[label] if self._holds(when) else self.place
            case steps.Gamble(percent, label):
                self.place = self.scenario.labels[label] if self._is_lucky(percent) else self.place
            case steps.SetFlag(flag, value, adds):
                journal.set_flag(self.world, flag, value + adds * journal.flag_of(self.world, flag))
            case steps.SwitchScene(scene):
                return self._switch(scene)
            case steps.End(ending):
                self.telling = (
                    self.telling if self.telling.closing or not ending else replace(self.telling, then=ending)
                )
                return self._end()
            case steps.Alter(change):
                self._alter(change)
            case steps.PlanBattle(plan, at_once):
                self.telling = replace(self.telling, plan=plan)
                return self._switch(BATTLE) if at_once else None
            case steps.SetCore(core):
                self.world.update(TABLE, RunOptions, core=core)
            case steps.WriteJournal(quest, tag, done):
                journal.write_journal(self.world, quest, tag, done=done)
            case steps.ModAction():
                self._call(step)
            case _:
                assert_never(step)
        return None

    def _switch(self, scene: str) -> AnyScene | None:
        """Once the run has ended there is no battle and no road."""
        if scene == BATTLE:
            return self._fight(self.telling.plan) if self.telling.plan and not self.telling.closing else None
        if scene == MAP:
            return self._end() if self.telling.closing else Crossroads()
        if scene in self.scenario.labels:
            self.place = self.scenario.labels[scene]
        else:
            self.scenario, self.place = scenario_named(self.catalog, scene) or ScenarioDef(scene, (), {}), 0
        return None

    def _end(self) -> AnyScene:
        return Epilogue(self.telling.then, told=self.telling.closing) if self.telling.then else Crossroads()

    def _step(self, place: int) -> Step:
        return self.scenario.steps[place] if 0 <= place < len(self.scenario.steps) else steps.End()

    def _answers(self) -> list[Answer]:
        """Those that follow one another from here, or from just after this text. A label parts two lists."""
        start, labelled = self.place + isinstance(self._step(self.place), Say), set(self.scenario.labels.values())
        places = itertools.takewhile(
            lambda place: isinstance(self._step(place), Answer) and (place == start or place not in labelled),
            itertools.count(start),
        )
        return [step for place in places if isinstance(step := self._step(place), Answer)]

    def _holds(self, clauses: Clauses) -> bool:
        return all_hold(self.world, clauses, escaped=self.telling.escaped)

    def _bookmark(self) -> Bookmark:
        passed = [(place, label) for label, place in self.scenario.labels.items() if place <= self.place]
        start, label = max(passed, default=(0, ""))
        return Bookmark(self.scenario.id, label, self.place - start)
