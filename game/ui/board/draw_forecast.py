"""Draws a forecast: at a glance on the paper and the board, and step by step on a sheet of its own."""

from collections.abc import Collection, Sequence

from components.definitions import Catalog
from components.terms import OPPONENT, Tile
from game.text.chronicle import Entry
from game.text.translator import Translator, signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.badges import draw_badge, draw_doomed_candles
from game.ui.board.reading import Reading, Row, Verdict
from game.ui.board.stage import Stage
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.parts.details import PANEL
from game.ui.parts.entries import draw_entry, flow
from game.ui.parts.figures import draw_glyph
from game.ui.parts.portraits import draw_portrait

_PINE, _UMBER = (24, 84, 52), (104, 66, 16)
_SEALS: dict[Verdict, tuple[str, theme.Colour]] = {
    Verdict.WIN: ("勝", _PINE),
    Verdict.VICTORY: ("勝", _PINE),
    Verdict.KING: ("王", _PINE),
    Verdict.LOSS: ("負", theme.LACQUER),
    Verdict.DEFEAT: ("負", theme.LACQUER),
    Verdict.BOTH_FALL: ("相", _UMBER),
    Verdict.STANDOFF: ("分", theme.INDIGO),
    Verdict.UNKNOWN: ("謎", theme.SLATE),
}
_PAPER = PANEL.grown(-14, -7)
_ROW_HEIGHT, _SMALLEST = 27, 10


def draw_glance(painter: Painter, tr: Translator, catalog: Catalog, reading: Reading) -> None:
    (glyph, ink), words = _SEALS[reading.verdict], tr(f"forecast.verdict.{reading.verdict}")
    painter.picture("ui/paper", PANEL)
    seal = Box(_PAPER.left, _PAPER.top + 3, 28, 28)
    painter.picture("ui/panel", seal, ink)
    draw_glyph(painter, glyph, seal.centre, 22, ink=theme.GOFUN)
    corner = fitted(reading.corner, theme.SMALL, 92)
    painter.text(reading.corner, Point(_PAPER.right, seal.centre.y), corner, theme.INDIGO, Align.RIGHT)
    room = _PAPER.width - 42 - measure(reading.corner, corner)
    painter.text(words, Point(seal.right + 8, seal.centre.y), theme.MENU, ink, width=room)
    y = seal.bottom + 4
    for row in reading.rows:
        _draw_row(painter, catalog, row, Box(_PAPER.left, y, _PAPER.width, _ROW_HEIGHT - 2))
        y += _ROW_HEIGHT
    notes = Box(_PAPER.left, y, _PAPER.width, _PAPER.bottom - y + 2)
    painter.paragraph(tr.join(reading.notes, "space"), notes, theme.SMALL, theme.SUMI)


def draw_stakes(painter: Painter, tr: Translator, stage: Stage, reading: Reading) -> None:
    """On the fighters and the candles themselves."""
    for tile, fate in reading.fates.items():
        change = fate.hp_after - fate.hp
        words = tr("badge.falls") if not fate.hp_after else signed(change) if change else tr("badge.unhurt")
        spot = layout.spot(tile, stage.lanes, stage.figures[tile].owner)
        draw_badge(painter, spot.badge, words, grave=not fate.hp_after)
    for seat, count in reading.candles_out.items():
        if count > 0:
            draw_doomed_candles(painter, seat, stage.candles[seat], count, signed(-count))


def steps_sheet(fighters: Collection[Tile], lanes: int) -> Box:
    """Over the hand, unless an item is being chosen from it: then over lanes where nobody is fighting."""
    boxes = [layout.tile_box(tile, lanes) for tile in fighters]
    if not boxes:
        return layout.OVER_THE_HAND
    low = max(box.bottom for box in boxes) > layout.LOW_ON_THE_BOARD.top + 1
    return layout.HIGH_ON_THE_BOARD if low else layout.LOW_ON_THE_BOARD


def draw_steps(painter: Painter, steps: Sequence[Entry], sheet: Box) -> None:
    """As large as lets them all fit."""
    style, room = theme.Type(16), sheet.grown(-16, -9)
    while len(pages := list(flow(steps, room, 2, style))) > 1 and style.height > _SMALLEST:
        style = style.at_height(round(style.height) - 1)
    painter.picture("ui/panel", sheet.grown(1.5), theme.GOLD, 0.5)
    painter.picture("ui/panel", sheet, theme.SUMI)
    for placed in pages[0]:
        draw_entry(painter, placed, style)


def _draw_row(painter: Painter, catalog: Catalog, row: Row, box: Box) -> None:
    """Pale or black, as the plates on the board are."""
    theirs, y = row.owner == OPPONENT, box.centre.y
    ink, red = (theme.GOFUN, theme.CORAL) if theirs else (theme.SUMI, theme.LACQUER)
    painter.picture("ui/panel", box, theme.NIGHT if theirs else theme.GOFUN, 0.92 if theirs else 0.55)
    face = Box(box.left + 2, box.top + 1, box.height - 2, box.height - 2)
    if row.card:
        draw_portrait(painter, catalog.cards[row.card.id], face)
    else:
        painter.picture("board/talisman" if row.atk else "board/flame", face.grown(-3, 0))
    painter.text(row.name, Point(face.right + 5, y), theme.Type(16), ink, width=88 if row.atk else 130)
    if row.atk:
        painter.picture("board/blade", Box.around(box.at(126, box.height / 2), 9, 12), red)
        painter.text(row.atk, Point(box.left + 133, y), theme.BODY, red, width=28)
    if row.life:
        style = fitted(row.life, theme.BODY, 84)
        painter.text(row.life, Point(box.right - 5, y), style, ink, Align.RIGHT)
        if row.atk:
            painter.picture("board/heart", Box.around(Point(box.right - 13 - measure(row.life, style), y), 9, 12), ink)
