"""Spirits and leaders. One with no painting yet is a stand-in that bears its glyph."""

import re
from enum import Enum, auto
from typing import NamedTuple

from components.definitions import CardDef
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.mod_pictures import FIGURE_SIZE, ModPicture
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.pictures import has_picture

FRAME_MARGIN = 1.4
"""A frame is this much wider than its figure, to leave room for lunges."""
IDLE_FRAMES, ATTACK_FRAMES, IDLE_RATE = 8, 6, 5
IMPACT = 0.5
"""How far through an attack the blow lands."""
_KANJI = re.compile("[\u4e00-\u9fff]")
_VEIL = Point(0.036, -0.179)


class Motion(Enum):
    IDLE = auto()
    MOVE = auto()
    ATTACK = auto()
    HIT = auto()
    VANISH = auto()


class Pose(NamedTuple):
    flipped: bool = False
    alpha: float = 1
    shade: theme.Colour = theme.WHITE
    squeeze: float = 1
    motion: Motion = Motion.IDLE
    progress: float = 0
    """How far through its motion, from 0 to 1. Vanishing, played backwards, is an entrance."""
    phase: float | None = 0
    """Where in the idle loop it starts. None holds it still."""


def is_painted(figure: str) -> bool:
    return has_picture(f"figures/{figure}/still.png")


def glyph_of(card: CardDef) -> str:
    """Its own, or else the first kanji of its name, or else the first letter."""
    names = "".join(card.name.values())
    return card.glyph or (kanji[0] if (kanji := _KANJI.search(names)) else names[:1].upper() or "霊")


def draw_glyph(
    painter: Painter, glyph: str, at: Point, size: float, alpha: float = 1, ink: theme.Colour = theme.SUMI
) -> None:
    painter.text(glyph, at, theme.Type(round(size), theme.Face.BRUSH), ink, Align.CENTRE, alpha)


def draw_spirit(painter: Painter, card: CardDef, centre: Point, size: float, pose: Pose) -> None:
    frame = size * FRAME_MARGIN
    box = Box.around(centre, frame * pose.squeeze, frame)
    if card.picture:
        whole = Box.around(centre, size * pose.squeeze, size)
        painter.picture(ModPicture(card.picture, FIGURE_SIZE), whole, pose.shade, pose.alpha, flipped=pose.flipped)
        return
    if is_painted(card.figure):
        painter.picture(_frame(card.figure, pose, painter.time), box, pose.shade, pose.alpha, flipped=pose.flipped)
        return
    red, green, blue = (a * b // 255 for a, b in zip(theme.ELEMENT_TINT[card.element], pose.shade, strict=True))
    painter.picture("figures/effigy/still", box, (red, green, blue), pose.alpha, flipped=pose.flipped)
    if pose.squeeze > 0.7:
        draw_glyph(painter, glyph_of(card), centre, frame * 0.27, pose.alpha)


def draw_leader(painter: Painter, figure: str, glyph: str, centre: Point, size: float, pose: Pose) -> None:
    frame, painted = size * FRAME_MARGIN, is_painted(figure)
    name = f"figures/{figure if painted else 'stranger'}/still"
    painter.picture(name, Box.around(centre, frame), pose.shade, pose.alpha, flipped=pose.flipped)
    if not painted:
        veil = centre.moved(_VEIL.x * frame * (-1 if pose.flipped else 1), _VEIL.y * frame)
        draw_glyph(painter, glyph, veil, frame * 0.1, pose.alpha)


def _frame(figure: str, pose: Pose, time: float) -> str:
    if not has_picture(f"figures/{figure}/idle_0.png"):
        return f"figures/{figure}/still"
    if pose.motion is Motion.ATTACK:
        return f"figures/{figure}/attack_{min(ATTACK_FRAMES - 1, int(pose.progress * ATTACK_FRAMES))}"
    return f"figures/{figure}/idle_{0 if pose.phase is None else int(time * IDLE_RATE + pose.phase) % IDLE_FRAMES}"
