"""The teacher's words, and the mark on what they are about."""

import math

from game.text.translator import Translator
from game.tutorial.lesson import Lesson
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted

PAPER = Box(306, 76, 668, 156)
"""Over the top lane, which the lesson leaves empty."""
NEXT = Box(PAPER.right - 150, PAPER.bottom - 41, 124, 30)
SKIP = Box(1090, 14, 170, 30)
WORDS = Box(PAPER.left + 128, PAPER.top + 42, PAPER.width - 154, 72)
_FOOT_OF_THE_BOARD, _ARROW = 500, 64
_FACE = Box(PAPER.left + 20, PAPER.top + 20, 94, 91)


def draw_paper(painter: Painter, tr: Translator, lesson: Lesson, instruction: str, alpha: float = 1) -> None:
    step, teacher = lesson.step, lesson.script.teacher
    painter.picture("ui/panel", PAPER.grown(3).moved(2, 4), theme.SUMI, 0.7 * alpha)
    painter.picture("ui/paper", PAPER, alpha=alpha)
    painter.picture("ui/panel", _FACE.grown(3), theme.SUMI, alpha)
    painter.picture(f"figures/{teacher.figure}/portrait", _FACE, alpha=alpha)
    count = tr("tutorial.count", step=lesson.done + 1, steps=lesson.length)
    painter.text(count, Point(_FACE.centre.x, NEXT.centre.y), theme.SMALL, theme.SLATE, Align.CENTRE, alpha)
    painter.text(tr.pick(step.title), Point(WORDS.left, PAPER.top + 26), theme.MENU, theme.BLOOD, alpha=alpha)
    painter.paragraph(tr.pick(step.say), WORDS, theme.Type(18), theme.SUMI, alpha=alpha)
    room = (WORDS.right if step.do else NEXT.left - 16) - WORDS.left
    at = Point(WORDS.left, NEXT.centre.y)
    painter.text(instruction, at, fitted(instruction, theme.Type(18), room), theme.INDIGO, alpha=alpha)


def draw_pointer(painter: Painter, box: Box) -> None:
    """Corners that breathe, and an arrow, so that it is not told from the focus by colour alone."""
    beat = math.sin(painter.time * 5)
    frame, arm = box.grown(6 + 2 * beat), min(30, box.height / 2)
    for x, dx in ((frame.left, 1), (frame.right, -1)):
        for y, dy in ((frame.top, 1), (frame.bottom, -1)):
            across, down = Point(x + dx * arm / 2, y), Point(x, y + dy * arm / 2)
            for ink, thick in ((theme.SUMI, 8), (theme.GHOST_FIRE, 4)):
                painter.rectangle(Box.around(across, arm + thick, thick), ink)
                painter.rectangle(Box.around(down, thick, arm + thick), ink)
    is_card = box.top > _FOOT_OF_THE_BOARD and box.height > box.width  # from above, the arrow would cover the hint
    if box.top > _FOOT_OF_THE_BOARD and not is_card:
        at, angle = Point(box.centre.x, box.top - 24 - 6 * beat), 90
    elif box.left < _ARROW or (is_card and box.centre.x > PAPER.centre.x):
        at, angle = Point(box.right + 12 + 6 * beat, box.centre.y), 180
    else:
        at, angle = Point(box.left - 12 - 6 * beat, box.centre.y), 0
    painter.picture("ui/glow", Box.around(at, 110), theme.SUMI, 0.9)
    painter.picture("board/arrow", Box.around(at, _ARROW, _ARROW * 0.7), theme.GHOST_FIRE, angle=angle)
