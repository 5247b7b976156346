"""The summoners as they stand in a row, and the chosen one's deck."""

from collections.abc import Mapping

from components.definitions import Catalog, SummonerDef
from components.terms import CardCopy
from game.text.curse_text import describe_unlock
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import clipped, fitted, wrap
from game.ui.parts.cards import draw_card
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screens.choosing.layout import ABOUT, OnCard, card_box

_FEET = 34
"""Above the foot of its box, where a figure stands."""
_DIM: theme.Colour = (146, 150, 160)


def draw_summoner(
    painter: Painter, tr: Translator, summoner: SummonerDef, box: Box, warmth: float, pose: Pose, *, focused: bool
) -> None:
    """`warmth` runs up to 1 as it is chosen."""
    size, name = 284 + 62 * warmth, tr.pick(summoner.name)
    centre = _stand(painter, box, size)
    painter.picture("ui/glow", Box.around(centre, 460), theme.EMBER, 0.3 * warmth, glow=0.8, flicker=0.12)
    shade = theme.blend(_DIM, theme.WHITE, max(warmth, 0.6 * focused))
    draw_leader(painter, summoner.figure, name[:1], centre, size, pose._replace(shade=shade))
    ink = theme.blend(theme.WASHI, theme.GOFUN, max(warmth, focused))
    _draw_name(painter, name, box, theme.blend(theme.SUMI, theme.LACQUER, warmth), ink, focused=focused)
    if warmth:
        coins = Point(box.centre.x - 14, box.bottom + 4)
        painter.picture("ui/coin", Box.around(coins, 18), alpha=warmth)
        painter.text(str(summoner.coins), coins.moved(14), theme.BODY, theme.LAMPLIGHT, alpha=warmth)


def draw_silhouette(painter: Painter, tr: Translator, summoner: SummonerDef, box: Box, *, focused: bool) -> None:
    centre = _stand(painter, box, 284)
    painter.picture("ui/glow", Box.around(centre, 380), theme.MIST, 0.5 if focused else 0.32, glow=0.4)
    draw_leader(painter, summoner.figure, "", centre, 284, Pose(shade=theme.BLACK, phase=box.left))
    painter.picture("board/talisman", Box.around(centre.moved(0, 6), 58, 74), theme.WASHI, angle=-6)
    _draw_name(painter, "", box, theme.SUMI, theme.MIST, focused=focused)
    how, width = describe_unlock(tr, summoner), box.width - 64
    style = theme.BODY if len(wrap(how, theme.BODY, width)) == 1 else theme.Type(14)
    lines = _even_lines(how, style, width)
    for number, line in enumerate(lines[:2] if len(lines) <= 2 else (lines[0], "…")):
        at = _plate(box).centre.moved(0, (number - (min(2, len(lines)) - 1) / 2) * style.height * 1.1)
        painter.text(line, at, style, theme.GOFUN if focused else theme.MIST, Align.CENTRE)


def draw_about(painter: Painter, words: str) -> None:
    style = next((s for s in (theme.PROSE, theme.BODY) if len(wrap(words, s, ABOUT.width)) <= 2), theme.SMALL)
    lines = _even_lines(words, style, ABOUT.width)[:3]
    for number, line in enumerate(lines):
        at = ABOUT.centre.moved(0, (number - (len(lines) - 1) / 2) * style.leading)
        painter.text(line, at, style, theme.GOFUN, Align.CENTRE)


def draw_deck(
    painter: Painter, tr: Translator, catalog: Catalog, copies: Mapping[str, int], slots: int, focus: object
) -> None:
    for place, (card, count) in enumerate(copies.items()):
        box = card_box(place, slots).moved(0, -6 if focus == OnCard(card) else 0)
        if count > 1:
            painter.picture("ui/card_back", box.moved(3, -4), theme.WASHI, angle=2.5)
        draw_card(painter, tr, catalog, CardCopy(card), box, lit=focus == OnCard(card))
        if count > 1:
            badge = Box.around(Point(box.right - 13, box.top + box.height * 0.6), 27)
            painter.picture("ui/disc", badge, theme.SUMI)
            painter.text(tr("choosing.copies", count=count), badge.centre, theme.SMALL, theme.LAMPLIGHT, Align.CENTRE)


def _even_lines(words: str, style: theme.Type, width: float) -> tuple[str, ...]:
    """No more lines than it needs, and of much the same length, so that no word is left alone."""
    tries = [wrap(words, style, width * share / 10) for share in range(10, 4, -1)]
    return next(lines for lines in reversed(tries) if len(lines) == len(tries[0]))


def _stand(painter: Painter, box: Box, size: float) -> Point:
    """Lays its shadow, and returns its centre."""
    feet = Point(box.centre.x, box.bottom - _FEET)
    painter.picture("ui/glow", Box.around(feet.moved(0, -6), size * 0.95, 56), theme.BLACK, 0.8)
    return feet.moved(0, -size * 0.47)


def _plate(box: Box) -> Box:
    return Box(box.left + 14, box.bottom - 52, box.width - 28, 42)


def _draw_name(painter: Painter, name: str, box: Box, paint: theme.Colour, ink: theme.Colour, *, focused: bool) -> None:
    plate = _plate(box)
    if focused:
        painter.picture("ui/plaque", plate.grown(3, 2.5), theme.GOLD)
    painter.picture("ui/plaque", plate, paint)
    style = fitted(name, theme.MENU, plate.width - 40)
    painter.text(clipped(name, style, plate.width - 36), plate.centre, style, ink, Align.CENTRE)
