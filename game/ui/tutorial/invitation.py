"""On the title, the teacher offers the tutorial to a player who has neither played nor answered."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.casting import CASTING
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.parts.figures import Pose, draw_leader
from game.ui.tutorial.course import begin_tutorial

if TYPE_CHECKING:
    from game.ui.app import App

_PAPER = Box(760, 520, 340, 178)
_ACCEPT, _DECLINE = Box(786, 644, 168, 38), Box(974, 644, 102, 38)
_TEACHER = Point(1170, 570)


def invitation_controls(app: App) -> list[Control]:
    if not _is_new(app):
        return []
    return [
        Control("accept", _ACCEPT, partial(begin_tutorial, app), Look.PLAQUE, app.tr("tutorial.accept")),
        Control("decline", _DECLINE, app.keeper.note_tutorial, Look.PLAQUE, app.tr("tutorial.decline")),
    ]


def draw_invitation(painter: Painter, app: App) -> None:
    if _is_new(app):
        painter.picture("ui/glow", Box.around(_TEACHER, 420), theme.EMBER, 0.35, glow=0.7, flicker=0.12)
        draw_leader(painter, CASTING["menu.tutorial"], "", _TEACHER, 290, Pose(flipped=True))
        painter.picture("ui/paper", _PAPER)
        painter.text(app.tr("tutorial.offer"), _PAPER.at(22, 30), theme.MENU, theme.BLOOD)
        words = Box(_PAPER.left + 22, _PAPER.top + 50, _PAPER.width - 44, 66)
        painter.paragraph(app.tr("tutorial.offer.text"), words, theme.BODY, theme.SUMI)


def _is_new(app: App) -> bool:
    profile = app.keeper.profile
    return not (profile.tutorial_answered or profile.codex)
