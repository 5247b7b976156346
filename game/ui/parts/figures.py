"""Spirits and leaders. One with no painting is a stand-in that bears its glyph."""

import re
from typing import NamedTuple

from components.definitions import CardDef
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.mod_pictures import FIGURE_SIZE, ModPicture
from game.ui.gfx.painter import Align, Finish, Painter
from game.ui.gfx.pictures import Picture
from game.ui.gfx.rigs import ROOT, SHEET, Rig, has_rig, rig_of, whole
from game.ui.motion.acting import IMPACT as IMPACT
from game.ui.motion.acting import Motion as Motion
from game.ui.motion.acting import turns_for

_KANJI = re.compile("[\u4e00-\u9fff]")
_ONE_PIECE = whole(FIGURE_SIZE[0])
_CHEST, _VEIL = Point(500, 500), Point(550, 250)
"""Where on their sheets the effigy and the stranger bear a glyph."""
_FULL_LEAN_SIZE = 170
"""A larger figure leans less, since its head would travel too far."""
_FEET = 920
_FLASH_SHARE = 0.55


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
    light: tuple[theme.Colour, float] = (theme.BLACK, 0)
    """Candle light from below, and its strength."""


def is_painted(figure: str) -> bool:
    return has_rig(figure) and rig_of(figure) is not None


def glyph_of(card: CardDef) -> str:
    """Its own, or else the first kanji of its name, or else the first letter."""
    names = "".join(card.name.values())
    return card.glyph or (kanji[0] if (kanji := _KANJI.search(names)) else names[:1].upper() or "霊")


def draw_glyph(
    painter: Painter, glyph: str, at: Point, size: float, alpha: float = 1, ink: theme.Colour = theme.SUMI
) -> None:
    painter.text(glyph, at, theme.Type(round(size), theme.Face.BRUSH), ink, Align.CENTRE, alpha)


def draw_spirit(painter: Painter, card: CardDef, centre: Point, size: float, pose: Pose) -> None:
    if card.picture:
        _draw(painter, ModPicture(card.picture, FIGURE_SIZE), _ONE_PIECE, centre, size, pose)
    elif is_painted(card.figure):
        _draw_painted(painter, card.figure, centre, size, pose)
    else:
        red, green, blue = (a * b // 255 for a, b in zip(theme.ELEMENT_TINT[card.element], pose.shade, strict=True))
        rig = _draw_painted(painter, "effigy", centre, size, pose._replace(shade=(red, green, blue)))
        _bear_glyph(painter, rig, glyph_of(card), _CHEST, 0.38, centre, size, pose)


def draw_leader(painter: Painter, figure: str, glyph: str, centre: Point, size: float, pose: Pose) -> None:
    if is_painted(figure):
        _draw_painted(painter, figure, centre, size, pose)
    else:
        rig = _draw_painted(painter, "stranger", centre, size, pose)
        _bear_glyph(painter, rig, glyph, _VEIL, 0.14, centre, size, pose)


def _draw_painted(painter: Painter, figure: str, centre: Point, size: float, pose: Pose) -> Rig:
    rig = rig_of(figure)
    _draw(painter, f"figures/{figure}/parts" if rig else "ui/glow", rig or _ONE_PIECE, centre, size, pose)
    return rig or _ONE_PIECE


def _draw(painter: Painter, picture: Picture, rig: Rig, centre: Point, size: float, pose: Pose) -> None:
    motion, progress = pose.motion, pose.progress
    flash = max(0, 1 - progress / _FLASH_SHARE) if motion is Motion.HIT else 0
    mist = progress if motion is Motion.VANISH else 0
    life = 0 if pose.phase is None else 1 - 0.6 * progress if motion is Motion.SLUMP else 1
    turns = turns_for(rig, motion, progress)
    lean, dx, dy = turns.get(ROOT, (0, 0, 0))
    lean *= min(1, _FULL_LEAN_SIZE / size)
    finish = Finish(pose.shade, pose.alpha, flash, mist, pose.phase or 0, life, light=pose.light, lean=lean)
    box = Box.around(centre, size * pose.squeeze, size)
    painter.figure(picture, rig, box, {**turns, ROOT: (0, dx, dy)} if turns else turns, finish, flipped=pose.flipped)


def _bear_glyph(
    painter: Painter, rig: Rig, glyph: str, spot: Point, share: float, centre: Point, size: float, pose: Pose
) -> None:
    """It goes where the body goes."""
    if pose.squeeze > 0.7:
        degrees, dx, dy = turns_for(rig, pose.motion, pose.progress).get(ROOT, (0, 0, 0))
        x, y = spot.x + dx + (_FEET - spot.y) * degrees / 57, spot.y + dy
        at = centre.moved((x / SHEET - 0.5) * size * (-1 if pose.flipped else 1), (y / SHEET - 0.5) * size)
        left = 1 - 2 * pose.progress if pose.motion is Motion.VANISH else 1
        draw_glyph(painter, glyph, at, size * share, pose.alpha * left)
