"""Draws what surrounds the scroll: the kings, mana, and passing words and flashes."""

import math
from typing import NamedTuple

from components.terms import OPPONENT, PLAYER, Seat
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.stage import Stage
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.parts.figures import Pose, draw_leader
from game.ui.parts.gauges import draw_candles


class Leader(NamedTuple):
    name: str
    figure: str
    glyph: str = ""


def draw_king(
    painter: Painter, tr: Translator, stage: Stage, seat: Seat, leader: Leader, halo: theme.Colour | None
) -> None:
    side, hurt, foot = stage.view.sides[seat], stage.king_hurt[seat], layout.CANDLES[seat]
    lit = max(0, stage.candles[seat])
    centre = layout.LEADERS[seat].moved(
        hurt * 9 * math.sin(painter.time * 60), 3 * math.sin(painter.time * 1.3 + seat * 2)
    )
    if halo:
        painter.picture("ui/glow", Box.around(centre, 420), halo, 0.55 + 0.12 * math.sin(painter.time * 4))
    pose = Pose(seat == OPPONENT, 1 if lit else 0.45, theme.blend(theme.WHITE, theme.VERMILION, hurt))
    draw_leader(painter, leader.figure, leader.glyph, centre, 335, pose)
    draw_candles(painter, foot, lit, side.candles.maximum, theme.SEAT_LIGHT[seat])
    painter.text(leader.name, foot.moved(-8, 27), fitted(leader.name, theme.Type(20), 164))
    painter.text(
        f"{lit}/{side.candles.maximum}", foot.moved(220, 27), theme.Type(20), theme.SEAT_LIGHT[seat], Align.RIGHT
    )
    if seat == OPPONENT:
        means = tr("hud.means", mana=stage.mana[seat], income=side.mana.income, hand=side.hand_size)
        painter.text(means, foot.moved(-8, 50), theme.SMALL, theme.WASHI)


def draw_mana(painter: Painter, tr: Translator, stage: Stage) -> None:
    income = stage.view.sides[PLAYER].mana.income
    painter.picture("ui/soulfire", Box.around(layout.MANA.moved(0, -8 + 1.5 * math.sin(painter.time * 2)), 32, 52))
    painter.text(str(stage.mana[PLAYER]), layout.MANA.moved(0, 32), theme.Type(28), theme.GHOST_FIRE, Align.CENTRE)
    painter.text(tr("hud.mana", income=income), layout.MANA.moved(0, 56), theme.SMALL, theme.WASHI, Align.CENTRE)


def draw_hint(painter: Painter, words: str) -> None:
    if words:
        style = fitted(words, theme.Type(16), 620)
        painter.picture(
            "ui/plaque", Box.around(layout.HINT.moved(0, -4), measure(words, style) * 1.05 + 40, 25), theme.SUMI, 0.92
        )
        painter.text(words, layout.HINT.moved(0, -4), style, theme.GOFUN, Align.CENTRE)


def draw_banner(painter: Painter, words: str, alpha: float = 1) -> None:
    painter.picture("ui/plaque", Box.around(layout.SCROLL.centre, 560, 88), theme.SUMI, 0.92 * alpha)
    painter.text(words, layout.SCROLL.centre, theme.HEADING, theme.GOFUN, Align.CENTRE, alpha)


def draw_sparks(painter: Painter, stage: Stage) -> None:
    stage.sparks.draw(painter)
    if stage.banner:
        words, progress = stage.banner
        draw_banner(painter, words, min(1, 5 * progress, 5 * (1 - progress)))
