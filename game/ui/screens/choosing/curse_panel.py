"""The row of seals, the chosen curse, and the rules of those beneath it."""

from collections.abc import Sequence

from components.definitions import Catalog, CurseDef
from game.text.curse_text import describe_curse, name_level
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import clipped, fitted, wrap
from game.ui.parts.curses import draw_seal, rules_of
from game.ui.screens.choosing.layout import CURSES, OnCurse, seal_box
from systems.run.curses import curse_levels, curses_at

_FLAVOUR, _RULES = theme.Type(17, theme.Face.ITALIC), theme.Type(16)
_SIZES_BELOW = (15, 14, 13, 12)
_INDENT, _GAP, _LEAST_FOR_A_WATERMARK = 26, 4, 120


def describe_seal(tr: Translator, catalog: Catalog, level: int) -> str:
    """How a level that is not open is opened."""
    below = max((each for each in curse_levels(catalog) if each < level), default=0)
    return tr("curse.locked", level=below) if below else tr("curse.locked.first")


def draw_curse_panel(
    painter: Painter,
    tr: Translator,
    catalog: Catalog,
    shown: Sequence[int],
    opened: Sequence[int],
    chosen: int,
    focus: object,
) -> None:
    """The words are of the level that has the focus, or else of the chosen one."""
    level = focus.level if isinstance(focus, OnCurse) else chosen
    painter.picture("ui/panel", CURSES.grown(26, 22), theme.LACQUER if chosen else theme.GOLD, 0.6)
    painter.picture("ui/panel", CURSES.grown(24, 20), theme.NIGHT)
    painter.text(name_level(tr, level), CURSES.at(0, 20), theme.BUTTON, theme.GOFUN if level in opened else theme.ASH)
    for place, each in enumerate(shown):
        box = seal_box(place).grown(1.5 if each == chosen else -2.5)
        if each == chosen:
            painter.picture("ui/glow", box.grown(22), theme.VERMILION, 0.6, glow=0.6, flicker=0.25)
        draw_seal(painter, each, box, lit=each == chosen or 0 < each < chosen, sealed=each not in opened)
        if focus == OnCurse(each):
            painter.picture("board/frame", box.grown(3), theme.LAMPLIGHT)
    words = CURSES.moved(0, 96)
    if level not in opened:
        _draw_emptiness(painter, describe_seal(tr, catalog, level), "封", words)
    elif not (curses := curses_at(catalog, level)):
        _draw_emptiness(painter, tr("curse.none.about"), "夜", words)
    else:
        painter.keep(("curses", tr, level), lambda: _draw_rules(painter, tr, catalog, curses, words))


def _draw_emptiness(painter: Painter, words: str, glyph: str, box: Box) -> None:
    painter.paragraph(words, box, _FLAVOUR, theme.WASHI)
    _draw_watermark(painter, glyph, Box.around(Point(box.centre.x, CURSES.centre.y + 76), 270), theme.SLATE)


def _draw_watermark(painter: Painter, glyph: str, ring: Box, ink: theme.Colour) -> None:
    painter.picture("ui/ring", ring, ink, 0.55)
    painter.text(glyph, ring.centre, theme.Type(round(ring.width * 0.55), theme.Face.BRUSH), ink, Align.CENTRE, 0.8)


def _draw_rules(painter: Painter, tr: Translator, catalog: Catalog, curses: list[CurseDef], box: Box) -> None:
    """The newest first. What does not fit is left to the page that has them all."""
    newest, *below = reversed(curses)
    style = fitted(name := tr.pick(newest.name), theme.MENU, box.width)
    painter.text(clipped(name, style, box.width), box.at(0, 12), style, theme.CORAL)
    y = _draw_lines(painter, tr.pick(newest.flavour or {}), box.moved(0, 28), _FLAVOUR, theme.WASHI)
    for rule in describe_curse(tr, catalog, newest):
        y = _draw_lines(painter, rule, box._replace(top=y + 3), _RULES, theme.LAMPLIGHT)
    y += 16
    if below:
        painter.picture("ui/rule", Box(box.left, y - 9, box.width, 3), theme.ASH, 0.7)
    rules, width = [rules_of(tr, catalog, curse) for curse in below], box.width - _INDENT
    for size in _SIZES_BELOW:
        style = theme.Type(size)
        heights = [len(wrap(words, style, width)) * style.leading + _GAP for words in rules]
        if y + sum(heights) <= CURSES.bottom:
            break
    for curse, words, height in zip(below, rules, heights, strict=True):
        if y + height > CURSES.bottom:
            break
        draw_seal(painter, curse.level, Box.around(Point(box.left + 9, y + style.leading / 2), 17))
        y = painter.paragraph(words, Box(box.left + _INDENT, y, width, height), style, theme.WASHI) + _GAP
    if (spare := CURSES.bottom - y) > _LEAST_FOR_A_WATERMARK:
        ring = Box.around(Point(box.centre.x, y + spare / 2), min(270, spare - 30))
        _draw_watermark(painter, "呪", ring, theme.BLOOD)


def _draw_lines(painter: Painter, words: str, box: Box, style: theme.Type, ink: theme.Colour) -> float:
    """As a paragraph, but never past the foot of the panel."""
    y = box.top
    for line in wrap(words, style, box.width) if words else ():
        if y + style.leading <= CURSES.bottom:
            painter.text(line, Point(box.left, y + style.leading / 2), style, ink)
            y += style.leading
    return y
