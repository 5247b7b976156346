"""The tutorial from its start to its end: which screen shows each chapter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.mods.problems import ContentError
from game.tutorial.lesson import Lesson
from game.tutorial.script import Bout, Grave, load_tutorial
from game.ui.tutorial.bout import BoutScreen
from game.ui.tutorial.dialogs import Farewell
from game.ui.tutorial.grave import GraveScreen

if TYPE_CHECKING:
    from game.ui.app import App


class Course:
    def __init__(self, app: App) -> None:
        self.app, self.lesson = app, Lesson(*load_tutorial(app.base))

    def begin(self) -> None:
        self.app.keeper.note_tutorial()
        self._show_chapter()

    def read_on(self) -> None:
        """Past a step that asks for nothing on the board. Every chapter ends with one."""
        lesson, chapter = self.lesson, self.lesson.chapter
        self.app.sounds.effect("page")
        self.app.turn_deaf()
        if lesson.done == lesson.length - 1:
            self.app.open(Farewell(self.app))
            return
        lesson.go_on()
        if lesson.chapter is not chapter:
            self._show_chapter()

    def _show_chapter(self) -> None:
        app, chapter = self.app, self.lesson.chapter
        app.step_aside(self.lesson.catalog, chapter.darkness)
        match chapter:
            case Bout():
                app.sounds.music("battle")
                app.show(BoutScreen(self, self.lesson.lay_out(chapter)))
            case Grave():
                app.sounds.music("map")
                app.show(GraveScreen(self, chapter))


def begin_tutorial(app: App) -> None:
    try:
        course = Course(app)
    except ContentError as error:
        app.notice.show(str(error.problems[0]))
    else:
        course.begin()
