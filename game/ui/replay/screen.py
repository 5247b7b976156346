"""The controls of a replay, over the screen that it has reached."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from game.replays.playback import Playback
from game.replays.replay import ReplayError
from game.saves.settings import SPEEDS
from game.text.replay_text import describe_replay_error
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Intent
from game.ui.replay.showings import showing_of
from game.ui.screen import Screen
from game.ui.screens.dialog import Dialog, Row
from game.ui.screens.settings import after

if TYPE_CHECKING:
    from game.ui.app import App

_PANEL = Box(1062, 562, 212, 152)
_BUTTON = Box(_PANEL.left + 7, _PANEL.top + 48, 99, 32)
_FADE_SECONDS = 0.3


class ReplayScreen(Screen):
    def __init__(self, app: App, playback: Playback, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.playback, self._leave = playback, leave
        self.playing, self.speed = True, SPEEDS[0]
        self._rested = self._fade = 0.0
        self._show()
        if not playback.has_its_content:
            app.notice.show(app.tr("replay.other_content"), seconds=5)

    @property
    def ended(self) -> bool:
        return self.playback.next_step is None

    def controls(self) -> list[Control]:
        tr = self.app.tr
        buttons: dict[str, tuple[str, Callable[[], object]]] = {
            "play": (
                tr("replay.again" if self.ended else "replay.pause" if self.playing else "replay.play"),
                self._play,
            ),
            "step": (tr("replay.step"), self._step),
            "earlier": (tr("replay.earlier"), partial(self._wind, -1)),
            "later": (tr("replay.later"), partial(self._wind, 1)),
            "speed": (f"×{self.speed}", self._change_speed),
            "leave": (tr("replay.leave"), self.cancel),
        }
        return [
            Control(
                name,
                _BUTTON.moved(place % 2 * _BUTTON.width, place // 2 * _BUTTON.height),
                press,
                Look.LINK,
                label,
                dimmed=self.ended and name in ("step", "later"),
            )
            for place, (name, (label, press)) in enumerate(buttons.items())
        ]

    def shortcut(self, intent: Intent) -> None:
        match intent:
            case Intent.SPEED:
                self._change_speed()
            case Intent.END_TURN:
                self._step()
            case Intent.MENU:
                self._play()
            case Intent.NEXT | Intent.PREVIOUS:
                self._wind(1 if intent is Intent.NEXT else -1)

    def cancel(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        """A pause lets the step that has begun play out."""
        self._fade = max(0, self._fade - seconds * self.speed)
        self.showing.update(seconds * self.speed / self.app.settings.speed)  # screens multiply by the setting
        if self.playing and self.showing.settled and not self.ended:
            self._rested += seconds * self.speed
            if self._rested >= self.showing.rest:
                self._advance()

    def draw(self, painter: Painter) -> None:
        self.showing.screen.draw(painter)
        painter.rectangle(SCREEN, theme.SUMI, self._fade / _FADE_SECONDS)
        done, steps = self.playback.done, len(self.playback.replay.steps)
        painter.picture("ui/panel", _PANEL.grown(2), theme.GOLD, 0.7)
        painter.picture("ui/panel", _PANEL, theme.NIGHT)
        painter.text(self.app.tr("replay.title"), _PANEL.at(14, 21), theme.BODY, theme.GOLD, width=80)
        painter.text(f"{done}/{steps}", _PANEL.at(198, 21), theme.SMALL, theme.WASHI, Align.RIGHT, width=78)
        bar = Box(_PANEL.left + 14, _PANEL.top + 38, _PANEL.width - 28, 4)
        painter.rectangle(bar, theme.SLATE)
        painter.rectangle(bar._replace(width=bar.width * done / max(1, steps)), theme.GOLD)
        self.draw_buttons(painter)

    def _play(self) -> None:
        if self.ended:
            self.playback, self.playing = self.playback.rewound(), True
            self._show()
        else:
            self.playing = not self.playing

    def _step(self) -> None:
        self.playing = False
        self._advance()

    def _change_speed(self) -> None:
        self.speed = after(self.speed, SPEEDS)

    def _advance(self) -> None:
        self._rested = 0
        if (step := self.playback.next_step) is None:
            self.app.notice.show(self.app.tr("replay.ended"))
            return
        if not self.showing.settled:
            self._show()
        with self._told_if_astray():
            if not self.showing.play(step):
                self._show()

    def _wind(self, floors: int) -> None:
        if self.ended and floors > 0:
            self.app.notice.show(self.app.tr("replay.ended"))
            return
        floor = self.playback.session.view().floor + floors
        self.playback = self.playback.rewound() if floors < 0 else self.playback
        with self._told_if_astray():
            self.playback.wind_to(floor)
            self._show()

    @contextmanager
    def _told_if_astray(self) -> Iterator[None]:
        try:
            yield
            if self.ended:
                self.playback.check_end()
        except ReplayError as error:
            self.playing = False
            self.app.open(AstrayDialog(self.app, error, self._leave))

    def _show(self) -> None:
        self.app.dress_for(self.playback.session)
        self.showing, self._rested = showing_of(self.app, self.playback), 0
        if self.backdrop != self.showing.screen.backdrop:
            self.backdrop, self._fade = self.showing.screen.backdrop, _FADE_SECONDS


class AstrayDialog(Dialog):
    """The replay no longer leads where it did."""

    def __init__(self, app: App, error: ReplayError, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self._error, self._leave = error, leave

    def title(self) -> str:
        return self.app.tr("replay.astray")

    def text(self) -> str:
        return describe_replay_error(self.app.tr, self._error)

    def rows(self) -> list[Row]:
        return [Row("leave", self.app.tr("replay.leave"), self.cancel)]

    def cancel(self) -> None:
        self._leave()
