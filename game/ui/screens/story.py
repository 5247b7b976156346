"""The introduction and the endings, a passage at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from components.run import Ending
from components.run_actions import Choose, Verb
from components.terms import Text
from game.session import Session
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import wrap
from game.ui.screen import Screen
from game.ui.screens.result import ResultScreen

if TYPE_CHECKING:
    from game.ui.app import App

_TEXT_WIDTH = 640
_FADE_SECONDS = 0.6


class StoryScreen(Screen):
    def __init__(self, app: App, backdrop: str, passages: Sequence[Text], finish: Callable[[], None]) -> None:
        super().__init__(app)
        self.backdrop = backdrop
        self._passages, self._finish = passages, finish
        self._passage, self._age = 0, 0.0

    def controls(self) -> list[Control]:
        tr = self.app.tr
        return [
            Control("next", Box(1010, 610, 210, 68), self._next, Look.GRAND, tr("verb.proceed")),
            Control("skip", Box(880, 630, 100, 30), self._finish, Look.LINK, tr("story.skip")),
        ]

    def update(self, seconds: float) -> None:
        self._age += seconds

    def cancel(self) -> None:
        self.focus = "skip"

    def draw(self, painter: Painter) -> None:
        words = self.app.tr.pick(self._passages[self._passage])
        height = len(wrap(words, theme.STORY, _TEXT_WIDTH)) * theme.STORY.leading
        box = Box(560, 320 - height / 2, _TEXT_WIDTH, height)
        painter.paragraph(words, box, theme.STORY, alpha=min(1, self._age / _FADE_SECONDS))
        for index in range(len(self._passages)):
            painter.picture(
                "board/pip", Box(562 + index * 20, 640, 11, 11), theme.GOLD if index <= self._passage else theme.SLATE
            )
        self.draw_buttons(painter)

    def _next(self) -> None:
        if self._passage + 1 < len(self._passages):
            self._passage, self._age = self._passage + 1, 0
        else:
            self._finish()


def introduction_screen(app: App, session: Session) -> StoryScreen:
    return StoryScreen(
        app, "graveyard", app.catalog.story.introduction, lambda: app.choose(session, Choose(Verb.PROCEED))
    )


def ending_screen(app: App, session: Session, ending: Ending) -> StoryScreen:
    return StoryScreen(
        app, ending, getattr(app.catalog.story, ending), lambda: app.show(ResultScreen(app, session, ending))
    )
