"""How each kind of screen is made to show steps that it did not take. None of them is given input, or acts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components import board_actions as do
from components.base import Event
from components.board_actions import BoardAction
from game.battle.board_core import BoardBattle
from game.replays.log import Acted, Chose, Step
from game.replays.playback import Playback
from game.ui.battle.party_screen import PartyScreen
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.match import Match
from game.ui.board.screen import BoardScreen
from game.ui.routes import screen_for
from game.ui.screen import Screen
from game.ui.screens.road import RoadScreen

if TYPE_CHECKING:
    from game.ui.app import App


class Showing:
    """A still picture, made anew after each step. So is a code mod's screen shown, which might act if it ran."""

    rest = 0.7
    """Seconds between one step and the next."""

    def __init__(self, screen: Screen, playback: Playback) -> None:
        self.screen, self._playback = screen, playback
        screen.watched = True

    @property
    def settled(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        pass

    def play(self, step: Step) -> bool:
        """Plays the next step. False if another screen must show what came of it."""
        self._playback.advance()
        return False


class _Road(Showing):
    rest = 1.8

    def __init__(self, screen: RoadScreen, playback: Playback) -> None:
        super().__init__(screen, playback)
        if isinstance(step := playback.next_step, Chose):
            screen.point_at(step.choice)

    def update(self, seconds: float) -> None:
        self.screen.update(seconds)


class _Party(Showing):
    rest = 0.35
    screen: PartyScreen

    @property
    def settled(self) -> bool:
        return self.screen.settled

    def update(self, seconds: float) -> None:
        self.screen.animate(seconds)

    def play(self, step: Step) -> bool:
        events = self._playback.advance()
        if isinstance(step, Acted):
            self.screen.present(events)
        return isinstance(step, Acted)


class _RecordedMatch(Match):
    """Whatever it is asked to play, it plays the next step of the file."""

    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app, playback.session)
        self._playback = playback

    @property
    def opponent_is_due(self) -> bool:
        return False

    def act(self, action: BoardAction) -> list[Event]:
        return self._playback.advance()

    def forced_action(self, seat: SeatKnowledge) -> None:
        return None

    def save(self) -> None:
        pass


class _Board(Showing):
    screen: BoardScreen

    @property
    def rest(self) -> float:  # type: ignore[override]
        step = self._playback.next_step
        return 1.2 if not isinstance(step, Acted) else 0.05 if step.action == do.Pass() else 0.4

    @property
    def settled(self) -> bool:
        return self.screen.director.settled

    def update(self, seconds: float) -> None:
        self.screen.director.update(seconds)

    def play(self, step: Step) -> bool:
        if isinstance(step, Acted) and isinstance(step.action, BoardAction):
            return self.screen.director.act(step.action)
        return super().play(step)


def showing_of(app: App, playback: Playback) -> Showing:
    session = playback.session
    if isinstance(session.battle, BoardBattle):
        return _Board(BoardScreen(app, session, _RecordedMatch(app, playback)), playback)
    screen = screen_for(app, session)
    if isinstance(screen, RoadScreen):
        return _Road(screen, playback)
    return _Party(screen, playback) if isinstance(screen, PartyScreen) else Showing(screen, playback)
