"""Plays the game in another process. It learns what has happened from the save, and where things are from a twin."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from components import board_actions as do
from components.definitions import Catalog
from components.run_actions import Verb
from components.terms import PLAYER
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.session import Session
from game.ui.app import App
from game.ui.board.layout import InHand, OnTile
from game.ui.geometry import Point
from game.ui.routes import screen_for
from tools.record import plan
from tools.record.desktop import PATIENCE, Desktop, RecordingError, came_true, wait_until

READING = 1.2
"""Seconds for which a new screen is left to be seen."""
_ANSWER_SECONDS, _ROAD_SECONDS = 1.0, 8.0


class Player:
    def __init__(self, catalog: Catalog, desktop: Desktop) -> None:
        self._catalog, self._desktop, self._files = catalog, desktop, PlayerFiles()
        self._twin = App(catalog, Keeper(PlayerFiles(), guest=True))
        """It has no window, and saves nothing."""
        self._seen = b""

    def play_to_a_clash(self, announce: Callable[[str], object]) -> None:
        """Returns once a clash has been fought and shown."""
        announce("title")
        time.sleep(READING * 1.5)
        self._insist(partial(self._desktop.click, self._place("begin")), self._saved())
        announce("introduction")
        self._walk_to_a_battle(announce)
        announce("battle")
        time.sleep(READING)
        while not isinstance(self._take_a_turn(), do.AttackSpirit):
            pass
        announce("clash")
        while self._look().battle.view(PLAYER).clash:
            self._take_a_turn()
        self._take_a_turn()  # the game takes no command until it has shown the clash

    def _walk_to_a_battle(self, announce: Callable[[str], object]) -> None:
        """Unhurried, since a click too many on the way would scroll the map."""
        pages = 0
        while self._look().battle is None:
            while came_true(lambda: self._saved() != self._seen, READING):  # skipping saves once for each page
                self._look()
            choice, pages = plan.next_choice(self._look()), pages + 1
            if choice.verb is Verb.TRAVEL:
                announce("map")
            skips = pages > 1 and any(control.id == "skip" for control in self._twin.top.controls())
            control = choice.index if choice.verb is Verb.TRAVEL else "skip" if skips else choice
            self._insist(partial(self._desktop.click, self._place(control)), self._seen, _ROAD_SECONDS)

    def _take_a_turn(self) -> Any:
        """Returns its action, or None after a wait for what the game does unasked."""
        session = self._look()
        if session.battle.outcome:
            raise RecordingError("the battle ended too soon")
        legal = session.battle.legal_actions()
        if session.battle.acting != PLAYER or (
            do.Pass() in legal and not any(isinstance(a, do.PlayItem) for a in legal)
        ):
            wait_until(lambda: self._saved() != self._seen, "the opponent has played")
            return None
        self._insist(self._gesture(action := plan.next_action(session)), self._seen)
        time.sleep(0.4)
        return action

    def _gesture(self, action: Any) -> Callable[[], None]:
        """Drags, since a drag that the game ignores leaves nothing selected."""
        match action:
            case do.Summon(card, tile):
                source, target = InHand(card), OnTile(tile)
            case do.Move(tile, to) | do.AttackSpirit(tile, to):
                source, target = OnTile(tile), OnTile(to)
            case do.PlayItem(card):
                return partial(self._desktop.click, self._place(InHand(card)))
            case _:
                return partial(self._desktop.click, self._place("main"))
        board, start, end = self._twin.top, self._place(source), self._place(target)
        board.pick_up(source)
        board.drop(source, target)
        answer = None if self._twin.top is board else self._place(action)

        def drag() -> None:
            self._desktop.drag(start, end)
            if answer:
                self._desktop.click(answer)

        return drag

    def _insist(self, gesture: Callable[[], object], before: bytes, seconds: float = _ANSWER_SECONDS) -> None:
        """The game ignores input while it animates, and only its save tells whether it has listened."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            gesture()
            if came_true(lambda: self._saved() != before, seconds):
                return
        raise RecordingError(f"the game did not answer on {type(self._twin.top).__name__}")

    def _saved(self) -> bytes:
        return self._files.run.path.read_bytes() if self._files.run.path.exists() else b""

    def _look(self) -> Any:
        """The saved run, which the twin then shows."""
        session: Session | None = None
        while session is None or self._seen != self._saved():
            self._seen = self._saved()
            session = self._files.resume(self._catalog)
        self._twin.show(screen_for(self._twin, session))
        return session

    def _place(self, control: Hashable) -> Point:
        return next(each.box.centre for each in self._twin.top.controls() if each.id == control)
