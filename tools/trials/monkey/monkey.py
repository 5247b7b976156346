"""The monkey's loop, and its checks for a dead end and for a save that is behind."""

import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable

import msgspec
from pyglet.window import mouse

from game.session import Session
from game.ui.screens.title import TitleScreen
from game.ui.screens.title_menu import GROUPS
from game.ui.screens.troubles import CrashReport, SecondCopy
from game.ui.window import GameWindow
from tools.trials import headlong
from tools.trials.monkey.antics import Antics
from tools.trials.monkey.hands import Hands

MOST_CLICKS, MOST_FAULTS = 400, 100
_WAYS_OUT = ("title", "leave", "yes", "menu", "skip")
_GIVING_UP = ("menu", "concede")


class DeadEndError(Exception):
    pass


def _fight_a_while(session: Session, actions: int) -> None:
    while not (session.battle or session.ending):
        headlong.step(session)
    for _ in range(actions):
        if session.battle and not session.battle.outcome:
            session.act(session.battle.acting, session.suggest("random"))


class Monkey:
    def __init__(self, window: GameWindow, seed: int, *, into_battles: bool = False) -> None:
        self._dice, self._into_battles = random.Random(seed), into_battles
        self.app, self.hands, self._antics = window.app, Hands(window, self._dice), Antics(self._dice)
        self.app.chance.seed(seed)
        self.events = 0
        """The random ones. The clicks of the checks are not counted."""
        self.screens = Counter[type]()
        self.checks = Counter[str]()
        self.faults = Counter[str]()
        """Errors and dead ends, by traceback. It goes on from the title, so that one long trial finds them all."""

    def play(self, events: int, spell: int = 300) -> None:
        """Spells of chaos, each followed by a check. Every other one starts from a run that has been taken further."""
        while self.events < events:
            try:
                self._take_a_spell(min(events, self.events + spell))
            except Exception as error:
                self.faults[told := traceback.format_exc()] += 1
                if self.faults[told] == 1:
                    print(f"after {self.events} events: {error!r}\n{told}", file=sys.stderr, flush=True)
                if self.faults.total() >= MOST_FAULTS:
                    raise
                self.app.reload()
                self.app.show_title()

    def _take_a_spell(self, until: int) -> None:
        self._romp(until)
        self.check_that_the_run_is_saved()
        self.check_that_the_run_goes_on()
        self.check_that_the_run_is_saved()
        if self._dice.randrange(3):
            self.check_that_the_title_is_reached()
            if self._into_battles or self._dice.randrange(2):
                self._resume_further_on()
            elif not self._dice.randrange(6):
                self._meet_a_mishap()
            elif self._dice.randrange(2):
                self._dice.choice([entry for group in GROUPS.values() for entry in group]).enter(self.app)

    def _romp(self, until: int) -> None:
        hands, dice = self.hands, self._dice
        while self.events < until:
            before, screen = hands.events, self.app.top
            self.screens[type(screen)] += 1
            self._antics.play(hands)
            self.events += hands.events - before
            hands.wait(dice.choice((0, 0, 1, 1, 2, 4, 4, 8)), dice.choice((0, 0.016, 0.1, 0.1, 0.1, 30)))
            if self.app.top is not screen or not dice.randrange(3):
                hands.draw()

    def check_that_the_run_is_saved(self) -> None:
        if session := self.app.session:
            (scribe := self.app.keeper.scribe).catch_up()
            while isinstance(scribe.failure, TimeoutError):
                time.sleep(0.1)  # a busy disk is no fault
            saved = msgspec.json.decode(self.app.keeper.files.run_of(session.catalog).path.read_bytes())
            assert saved["session"] == msgspec.json.decode(msgspec.json.encode(session.state())), "the save is behind"
            self.checks["the run is saved"] += 1

    def check_that_the_run_goes_on(self) -> None:
        """Clicking about in a run must come to an action, without giving up."""
        if (session := self.app.shown) is None:
            return
        before = session.state_hash()

        def choose(names: list[object]) -> object:
            if len(self.app.screens) > 1 and self._dice.randrange(2):
                return None
            return self._dice.choice([name for name in names if name not in _GIVING_UP] or names)

        self._click_until(lambda: self.app.shown is not session or session.state_hash() != before, choose, "an action")

    def check_that_the_title_is_reached(self) -> None:
        def choose(names: list[object]) -> object:
            return self._dice.choice(
                [name for name in names if name in _WAYS_OUT] * 100 + names + [None] * 2 * len(names)
            )

        self._click_until(lambda: isinstance(self.app.top, TitleScreen), choose, "the title")

    def _click_until(self, done: Callable[[], bool], choose: Callable[[list[object]], object], goal: str) -> None:
        """By mouse, which the monkey cannot have rebound. A choice of None is the right button."""
        hands = self.hands
        hands.send("on_deactivate")
        for _ in range(MOST_CLICKS):
            hands.wait(4)
            if done():
                self.checks[f"clicks lead to {goal}"] += 1
                return
            controls = {control.id: control for control in self.app.top.controls()}
            name = choose(list(controls))
            hands.click((0, 0), mouse.RIGHT) if name is None else hands.click(hands.place_of(controls[name]))
        screens = [type(screen).__name__ for screen in self.app.screens]
        raise DeadEndError(f"{MOST_CLICKS} clicks on {screens} did not lead to {goal}")

    def _meet_a_mishap(self) -> None:
        """The saved run and the replays are cut short, or one of the dialogs that no input leads to is opened."""
        app, files = self.app, self.app.keeper.files
        app.keeper.scribe.catch_up()
        if self._dice.randrange(2):
            for path in (*files.folder.glob("run.json"), *files.folder.glob("replays/*")):
                path.write_bytes(path.read_bytes()[:100])
            app.reload()
            app.show_title()
        else:
            app.open(self._dice.choice((SecondCopy(app), CrashReport(app, files.logs, run_is_safe=True))))

    def _resume_further_on(self) -> None:
        """A monkey seldom wins a fight, so it is handed the save of a better player."""
        app, dice = self.app, self._dice
        session = Session.begin(app.catalog, headlong.any_options(app.catalog, dice.randrange(10**6)))
        if not dice.randrange(6):
            session.set_core(dice.choice(list(app.catalog.extensions.cores)))
        stops, scene = dice.randrange(dice.choice((12, 50))), None
        while stops and not session.ending:
            headlong.step(session, patience=1)
            before, scene = scene, type(session.view().scene)
            stops -= scene is not before
        if self._into_battles:
            _fight_a_while(session, dice.randrange(40))
        app.keeper.save(session)
        app.reload()
        app.show_run(app.session)
