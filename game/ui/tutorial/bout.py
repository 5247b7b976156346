"""A chapter of the tutorial that is played on the board."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from components.base import Event
from components.board import Phase
from components.board_actions import BoardAction
from components.terms import OPPONENT, PLAYER
from game.session import Session
from game.tutorial.script import Subject
from game.ui.board.layout import OnKing, OnTile, tile_box
from game.ui.board.match import Leader, Match
from game.ui.board.screen import BoardScreen
from game.ui.controls import Control, Look
from game.ui.gfx.painter import Painter
from game.ui.screen import Screen
from game.ui.tutorial import paper
from game.ui.tutorial.dialogs import TutorialPause, ask_to_skip
from game.ui.tutorial.guide import describe_press, next_press

if TYPE_CHECKING:
    from game.ui.tutorial.course import Course

_SUBJECTS: dict[Subject, Hashable] = {
    Subject.OUR_KING: OnKing(PLAYER),
    Subject.THEIR_KING: OnKing(OPPONENT),
    Subject.DARKNESS: "darkness",
}
_UNFOLD_SECONDS = 0.2


class BoutMatch(Match):
    """Only what the step asks for is carried out, so the position is always the one that the script knows."""

    warns_of_unused_attacks = False

    def __init__(self, course: Course, session: Session) -> None:
        course.app.catalog = session.catalog
        super().__init__(course.app, session)
        self.course, self.lesson = course, course.lesson
        self.has_darkness = bool(self.run.darkness)

    def objection(self, action: BoardAction) -> str:
        return "" if self.lesson.wants(self.session, action) else self.app.tr("tutorial.not_yet")

    def act(self, action: BoardAction) -> list[Event]:
        return self.lesson.act(self.session, action)

    def undo_refusal(self) -> str:
        return self.app.tr("tutorial.no_undo")

    def play_opponent(self) -> list[Event]:
        return self.lesson.play_teacher(self.session)

    def save(self) -> None:
        pass

    def pause_screen(self, concede: Callable[[], None] | None) -> Screen:
        return TutorialPause(self.app)

    def leave(self) -> None:
        self.course.read_on()

    def leaders(self) -> tuple[Leader, Leader]:
        pupil, teacher, tr = self.lesson.script.pupil, self.lesson.script.teacher, self.app.tr
        return Leader(tr.pick(pupil.name), pupil.figure), Leader(tr.pick(teacher.name), teacher.figure)

    def heading(self, round_number: int) -> tuple[str, str]:
        return self.app.tr("menu.tutorial"), super().heading(round_number)[1]


class BoutScreen(BoardScreen):
    def __init__(self, course: Course, session: Session) -> None:
        super().__init__(course.app, session, BoutMatch(course, session))
        self.course, self.lesson = course, course.lesson
        self._unfolded = 0.0

    @property
    def is_teaching(self) -> bool:
        """The paper is put away while events play, so that they have the pupil's eyes."""
        director = self.director
        return director.awaits_player or (director.settled and director.seat.view.turn.phase is Phase.OVER)

    def controls(self) -> list[Control]:
        tr = self.app.tr
        board = [c for c in super().controls() if not self._is_under_the_paper(c.id)]
        skip = Control("skip", paper.SKIP, lambda: ask_to_skip(self.app), Look.LINK, tr("tutorial.skip"))
        go_on = Control("next", paper.NEXT, self.course.read_on, Look.PLAQUE, tr("tutorial.next"))
        return [*board, skip, *[go_on] * (self.is_teaching and self.lesson.step.do is None)]

    def _is_under_the_paper(self, thing: Hashable) -> bool:
        return isinstance(thing, OnTile) and paper.PAPER.holds(tile_box(thing.tile, self.director.stage.lanes).centre)

    def wanted(self) -> Control | None:
        """What the pupil is to press next. None if a selection or a menu must first be let go."""
        action, controls = self.lesson.step.do, self.app.top.controls() if self.menu_open else self.controls()
        name = next_press(action, self.selection, controls if self.menu_open else None) if action else "next"
        return next((control for control in controls if control.id == name), None)

    def instruction(self) -> str:
        return describe_press(self.app.tr, self.app.device, self.wanted(), self.app.top.focused().id)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_teaching and not self._unfolded and self.lesson.step.do is None:
            self.focus = "next"
        elif self.lesson.step.do and (self.focus == "next" or self._is_under_the_paper(self.focus)):
            self.focus = OnTile(len(self.director.stage.lands) // 2 - 1)  # else it would fall back on End Turn
        self._unfolded = min(1, self._unfolded + seconds / _UNFOLD_SECONDS) if self.is_teaching else 0

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if not self.is_teaching or not (self.app.top is self or self.menu_open):
            return
        step = self.lesson.step
        paper.draw_paper(painter, self.app.tr, self.lesson, self.instruction(), self._unfolded)
        if step.do is None:
            self.draw_buttons(painter)  # Next lies on the paper
        about = next((c for c in self.controls() if step.about and c.id == _SUBJECTS[step.about]), None)
        if marked := self.wanted() if step.do else about:
            paper.draw_pointer(painter, marked.box)
