"""Draws what surrounds the scroll: the kings, mana, and the line of advice."""

import math
from enum import Enum, auto

from components.terms import OPPONENT, Seat
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.badges import draw_cross, draw_warning
from game.ui.board.match import Leader
from game.ui.board.stage import Stage
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.motion.acting import Motion
from game.ui.motion.easing import span
from game.ui.motion.words import draw_banner
from game.ui.parts.figures import Pose, draw_leader
from game.ui.parts.gauges import draw_candles

_UNLIT = (150, 152, 170)


class Tone(Enum):
    PLAIN = auto()
    WARNING = auto()
    REFUSAL = auto()


def draw_king(
    painter: Painter,
    tr: Translator,
    stage: Stage,
    seat: Seat,
    leader: Leader,
    halo: theme.Colour | None,
    alpha: float = 1,
) -> None:
    """A leader is lit by its own candles, and sinks into the dark as they go out."""
    side, actor, centre = stage.view.sides[seat], stage.leaders[seat], layout.LEADERS[seat]
    lit, most, light = max(0, stage.candles[seat]), side.candles.maximum, theme.SEAT_LIGHT[seat]
    if halo:
        painter.picture("ui/glow", Box.around(centre, 420), halo, 0.55 + 0.12 * math.sin(painter.time * 4))

    def draw_figure() -> None:
        share = min(1, lit / max(1, most))
        shade = theme.WHITE if actor.motion is Motion.HIT else theme.blend(_UNLIT, theme.WHITE, share**0.5)
        pose = Pose(seat == OPPONENT, alpha, shade, 1, actor.motion, actor.progress, seat * 2, (light, 0.9 * share))
        draw_leader(painter, leader.figure, leader.glyph, centre, layout.LEADER_SIZE, pose)

    def draw_shelf() -> None:
        foot = layout.CANDLES[seat]
        draw_candles(painter, foot, lit, most, light)
        painter.text(leader.name, foot.moved(-8, 27), fitted(leader.name, theme.Type(20), 164))
        painter.text(f"{lit}/{most}", foot.moved(220, 27), theme.Type(20), light, Align.RIGHT)
        if seat != stage.view.seat:
            means = tr("hud.means", mana=mana, income=side.mana.income, hand=side.hand_size)
            painter.text(means, foot.moved(-8, 50), theme.SMALL, theme.WASHI)

    if actor.motion is Motion.IDLE:
        painter.keep((leader, seat, lit, most, alpha), draw_figure)
    else:
        draw_figure()
    mana = stage.mana_shown[seat].value if seat != stage.view.seat else None
    painter.keep((tr, leader, seat, lit, most, mana, side.mana.income, side.hand_size), draw_shelf)


def draw_mana(painter: Painter, tr: Translator, stage: Stage) -> None:
    mana, income = stage.mana_shown[stage.view.seat], stage.view.sides[stage.view.seat].mana.income
    painter.picture("ui/soulfire", Box.around(layout.MANA.moved(0, -8 + 1.5 * math.sin(painter.time * 2)), 32, 52))

    def draw() -> None:
        ink = theme.GOFUN if mana.counting else theme.GHOST_FIRE
        painter.text(str(mana.value), layout.MANA.moved(0, 32), theme.Type(28), ink, Align.CENTRE)
        painter.text(tr("hud.mana", income=income), layout.MANA.moved(0, 56), theme.SMALL, theme.WASHI, Align.CENTRE)

    painter.keep(("mana", tr, mana.value, mana.counting, income), draw)


def draw_hint(painter: Painter, words: str, tone: Tone = Tone.PLAIN) -> None:
    if not words:
        return
    lead = 0 if tone is Tone.PLAIN else 26
    style = fitted(words, theme.Type(16), 620 - lead)
    width, ink = measure(words, style) + lead, theme.CORAL if tone is Tone.REFUSAL else theme.GOFUN
    painter.picture("ui/plaque", Box.around(layout.HINT, width * 1.05 + 40, 25), theme.SUMI, 0.92)
    painter.text(words, layout.HINT.moved(lead / 2), style, ink, Align.CENTRE)
    if tone is Tone.WARNING:
        draw_warning(painter, layout.HINT.moved(8 - width / 2))
    elif tone is Tone.REFUSAL:
        draw_cross(painter, layout.HINT.moved(9 - width / 2), 15, theme.CORAL)


def draw_verdict(painter: Painter, stage: Stage, words: str, won: bool) -> None:
    middle, drawn = layout.SCROLL.centre, span(stage.over_for, 0, 0.4)
    painter.rectangle(layout.FIELD, theme.SUMI, (0.45 if won else 0.65) * drawn)
    if won:
        painter.picture(
            "effects/rays", Box.around(middle, 560), theme.GOLD, 0.4 * drawn, angle=painter.time * 6, glow=0.9
        )
    draw_banner(painter, middle, words, theme.LACQUER if won else theme.NIGHT, drawn)
