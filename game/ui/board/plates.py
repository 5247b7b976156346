"""A spirit's numbers and marks. Its plate points at the enemy, and is pale if it is the player's and black if not."""

import math
from dataclasses import replace

from components.definitions import Catalog
from components.foresight import Fate
from components.terms import PLAYER
from game.text.translator import Translator
from game.ui import theme
from game.ui.board.layout import Spot
from game.ui.board.stage import Figure
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import clipped, fitted, measure
from game.ui.parts.statuses import draw_status

HP_PER_CELL = 10
LAYER_INK = {"resonance": (140, 196, 140), "land": (222, 172, 70), "item": theme.GOFUN, "spell": theme.VIOLET}
"""In the order in which they are lost."""
BASE_INK = ((196, 66, 42), (92, 160, 184))  # by seat
_WIDEST_CELL = 10
_LOST_INK = (58, 58, 64)
_NUMBER = theme.Type(21)
_ATK_INK, _HP_INK = (theme.LACQUER, theme.CORAL), (theme.SUMI, theme.GOFUN)
_SHIELDED_INK = ((22, 74, 44), theme.LAMPLIGHT)


def draw_plate(painter: Painter, spot: Spot, figure: Figure, fate: Fate | None = None) -> None:
    """In a forecast it shows the figures of that clash, with what would be lost hatched."""
    if fate:
        figure = replace(figure, atk=fate.atk, layers=fate.layers)
    owner, side = figure.owner, "ours" if figure.owner == PLAYER else "theirs"
    painter.picture(f"board/plate_{side}_{spot.lanes}", spot.plate)
    if figure.card is None:
        painter.text("?", spot.plate.centre, theme.Type(24), _HP_INK[owner], Align.CENTRE)
        return
    total = max(0, figure.hp + sum(getattr(figure.layers, name) for name in LAYER_INK))
    _draw_number(painter, "board/blade", figure.atk, spot.atk, _ATK_INK[owner])
    _draw_number(painter, "board/heart", total, spot.hp, (_SHIELDED_INK if total > figure.hp else _HP_INK)[owner])
    _draw_cells(painter, spot.bar, figure, fate.hp_after if fate else None)


def draw_marks(painter: Painter, tr: Translator, catalog: Catalog, spot: Spot, figure: Figure) -> None:
    """That it is down, the statuses that it bears, and the name of one that lies face down."""
    if figure.face_down and figure.card:
        name, width = tr.pick(catalog.cards[figure.card.id].name), spot.size * 0.88
        style = fitted(name, theme.SMALL if spot.size > 100 else theme.TINY, width)
        name, at = clipped(name, style, width + 4), spot.centre.moved(0, spot.size * -0.27)
        painter.picture("ui/plaque", Box.around(at, measure(name, style) + 18, style.size + 5), theme.SUMI, 0.9)
        painter.text(name, at, style, theme.WASHI, Align.CENTRE)
    (first, last), count = spot.marks, len(figure.statuses) + figure.slumped
    pitch = min((spot.mark_size + 6) / math.dist(first, last), 1 / max(1, count - 1))
    if figure.slumped:
        painter.picture("board/down", Box.around(first, spot.mark_size * 0.8))
    for index, borne in enumerate(figure.statuses, start=figure.slumped):
        draw_status(painter, catalog, borne, Box.around(first.towards(last, pitch * index), spot.mark_size))


def _draw_number(painter: Painter, sign: str, value: int, at: Point, ink: theme.Colour) -> None:
    painter.picture(sign, Box.around(at.moved(-15), 10.5, 14), ink, 0.85)
    for weight in (0, 0.7):  # the face has no bold
        painter.text(str(value), at.moved(4 + weight), fitted(str(value), _NUMBER, 27), ink, Align.CENTRE)


def _draw_cells(painter: Painter, bar: Box, figure: Figure, hp_after: int | None) -> None:
    """Base HP first, then the layers that shield it, so that it is always lost from the right."""
    shields = [(getattr(figure.layers, name), ink) for name, ink in reversed(LAYER_INK.items())]
    spans = [(figure.hp, BASE_INK[figure.owner]), *shields]
    standing = sum(max(0, hp) for hp, _ in spans)
    whole = max(1, standing + max(0, figure.most_hp - max(0, figure.hp)))
    per_hp, x = min(_WIDEST_CELL / HP_PER_CELL, bar.width / whole), bar.left
    bar = bar._replace(width=per_hp * whole)
    painter.rectangle(bar.grown(1.5), theme.SUMI)
    painter.rectangle(bar, _LOST_INK)
    for hp, ink in spans:
        if hp > 0:
            painter.rectangle(Box(x, bar.top, hp * per_hp, bar.height), ink)
            x += hp * per_hp
    cell = HP_PER_CELL * math.ceil(4 / (per_hp * HP_PER_CELL))
    for hp in range(cell, whole, cell):
        painter.rectangle(Box(round(bar.left + hp * per_hp) - 1, bar.top, 1, bar.height), theme.SUMI, 0.85)
    if hp_after is not None and hp_after < figure.hp:
        _hatch(painter, Box(bar.left + hp_after * per_hp, bar.top, (standing - hp_after) * per_hp, bar.height))


def _hatch(painter: Painter, box: Box) -> None:
    count = max(1, round(box.width / box.height))
    painter.rectangle(box, theme.GOFUN, 0.6)
    for index in range(count):
        painter.picture(
            "board/hatching", box._replace(width=box.width / count).moved(index * box.width / count), theme.SUMI
        )
