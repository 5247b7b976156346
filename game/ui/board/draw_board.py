"""Draws the scroll: land, spirits, their bars, and the marks that guide a choice."""

import math
from collections.abc import Mapping

from components.board import MAX_LAND_LEVEL, Land
from components.terms import OPPONENT, PLAYER, Element, Role, Tile
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.stage import Figure, Stage
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import clipped, fitted, measure
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.figures import Motion, Pose, draw_spirit, is_painted

HP_PER_CELL = 10
_LAYER_INK = {"spell": theme.VIOLET, "item": theme.GOFUN, "land": (214, 166, 72), "resonance": (140, 196, 140)}
_BASE_INK = ((184, 69, 46), (84, 150, 190))  # by seat
_LOST_INK = (58, 58, 64)
_RESTING = (176, 176, 188)


def draw_ground(painter: Painter, stage: Stage, washes: Mapping[Tile, theme.Colour]) -> None:
    painter.picture("board/scroll", layout.SCROLL)
    for tile, land in enumerate(stage.lands):
        if land.element is not Element.NEUTRAL:
            strength = 0.6 + 0.4 * land.level / MAX_LAND_LEVEL
            painter.picture(
                f"board/land_{land.element}_{stage.lanes}", layout.tile_box(tile, stage.lanes), alpha=strength
            )
    painter.picture(f"board/grid_{stage.lanes}", layout.SCROLL)
    for tile, colour in washes.items():
        box = layout.tile_box(tile, stage.lanes).grown(-6)
        painter.rectangle(box, colour, 0.2 + 0.06 * math.sin(painter.time * 4))
        painter.picture("board/frame", box, colour, 0.8)


def draw_spirits(painter: Painter, tr: Translator, stage: Stage) -> None:
    """Bars come after all figures, so that no figure hides a neighbour's numbers."""
    for tile, figure in sorted(stage.figures.items(), key=lambda entry: (entry[1].attack is not None, entry[0])):
        _draw_figure(painter, stage, tile, figure)
    for tile, land in enumerate(stage.lands):
        _draw_land_seal(painter, layout.tile_box(tile, stage.lanes), land)
    for tile, figure in stage.figures.items():
        _draw_labels(painter, tr, stage, layout.tile_box(tile, stage.lanes), figure)
    if stage.fighters and not any(figure.attack for figure in stage.figures.values()):
        start, end = (layout.tile_box(stage.fighters[role], stage.lanes).centre for role in Role)
        draw_arrow(painter, start, end, theme.CORAL)
    for tile, figure in stage.figures.items():
        if figure.held:
            at = layout.tile_box(tile, stage.lanes).centre.moved(-104 if figure.owner == PLAYER else 104, -8)
            draw_card(painter, tr, stage.catalog, figure.held, Box.around(at, CARD_WIDTH * 0.8, CARD_HEIGHT * 0.8))


def draw_arrow(painter: Painter, start: Point, end: Point, colour: theme.Colour) -> None:
    angle = math.degrees(math.atan2(end.y - start.y, end.x - start.x))
    box = Box.around(start.towards(end, 0.5), 66, 32)
    painter.picture("board/arrow", box.moved(1, 2), theme.SUMI, 0.7, angle=angle)
    painter.picture("board/arrow", box, colour, angle=angle)


def _draw_figure(painter: Painter, stage: Stage, tile: Tile, figure: Figure) -> None:
    size, shake = layout.figure_size(stage.lanes), figure.hurt * 6 * math.sin(painter.time * 70)
    centre = layout.figure_centre(tile, stage.lanes).moved(figure.offset.x + shake, figure.offset.y)
    shade = theme.blend(_RESTING if figure.resting else theme.WHITE, theme.VERMILION, figure.hurt)
    painter.picture("ui/glow", Box.around(centre, size * 1.35), theme.SUMI, 0.45 * figure.alpha)
    if figure.enchanted:
        halo = Box.around(centre, size * 1.02)
        painter.picture("ui/ring", halo, theme.VIOLET, 0.8 * figure.alpha, angle=painter.time * 20 % 360)
    ring = Box.around(centre.moved(0, size * 0.3), size * 0.95, size * 0.24)
    painter.picture("board/base", ring, theme.SEAT_LIGHT[figure.owner], figure.alpha)
    if figure.face_down or figure.card is None:
        painter.picture(
            "board/talisman", Box.around(centre, size * 0.66 * figure.squeeze, size * 0.86), shade, figure.alpha
        )
        return
    card = stage.catalog.cards[figure.card.id]
    if not figure.resting and not is_painted(card.figure):
        centre = centre.moved(0, 2.5 * math.sin(painter.time * 2 + tile))
    pose = Pose(
        figure.owner == OPPONENT,
        figure.alpha,
        shade,
        figure.squeeze,
        Motion.IDLE if figure.attack is None else Motion.ATTACK,
        figure.attack or 0,
        None if figure.resting else tile * 3,
    )
    draw_spirit(painter, card, centre, size, pose)


def _draw_land_seal(painter: Painter, box: Box, land: Land) -> None:
    if land != Land():
        painter.picture(f"ui/element_{land.element}", Box.around(box.at(18, 17), 22))
        for level in range(land.level):
            pip = Box.around(box.at(13 + level % 2 * 10 if land.level > 1 else 18, 35 + level // 2 * 10), 10)
            painter.picture("board/pip", pip.grown(1.5), theme.SUMI)
            painter.picture("board/pip", pip, theme.GOFUN)


def _draw_labels(painter: Painter, tr: Translator, stage: Stage, box: Box, figure: Figure) -> None:
    if figure.alpha < 0.6:
        return
    if figure.attack is None:
        box = box.moved(*figure.offset)
    if figure.resting:
        badge = Box.around(Point(box.right - 18, box.top + 17), 22)
        painter.picture("ui/disc", badge.grown(2), theme.SUMI, 0.9)
        painter.text("休", badge.centre, theme.Type(19, theme.Face.BRUSH), theme.MIST, Align.CENTRE)
    if figure.card is None:
        return
    bar = Box(box.left + 10, box.bottom - 28, 140, 24)
    card = stage.catalog.cards[figure.card.id]
    if figure.face_down:
        # Five lanes leave no room above the bar, so there the name goes on top.
        name, tall = tr.pick(card.name), box.height > 100
        at, width = (bar.centre.moved(0, -22), 120) if tall else (box.at(box.width / 2 + 4, 12), 92)
        style = fitted(name, theme.SMALL if tall else theme.TINY, width)
        name = clipped(name, style, width + 4)
        painter.picture("ui/plaque", Box.around(at, measure(name, style) + 18, style.size + 5), theme.SUMI, 0.9)
        painter.text(name, at, style, theme.WASHI, Align.CENTRE)
    _draw_bar(painter, bar, figure)


def _draw_bar(painter: Painter, bar: Box, figure: Figure) -> None:
    """ATK on a seal of its owner's colour, then HP in cells: base first, and the layers that shield it after."""
    seal = Box(bar.left - 2, bar.top - 2, 31, 27)
    painter.picture("board/bar", bar)
    painter.picture("ui/seal", seal, theme.SEAT_SEAL[figure.owner])
    painter.text(str(figure.atk), seal.centre, fitted(str(figure.atk), theme.Type(20), 27), theme.GOFUN, Align.CENTRE)
    shields = [(getattr(figure.layers, name), ink) for name, ink in _LAYER_INK.items()]
    spans = [(figure.hp, _BASE_INK[figure.owner]), *shields, (figure.most_hp - figure.hp, _LOST_INK)]
    total, whole = figure.hp + sum(hp for hp, _ in shields), sum(max(0, hp) for hp, _ in spans)
    x, top, per_hp = seal.right + 4, bar.centre.y - 5, min(1.2, 72 / max(1, whole))
    for hp, ink in spans:
        cell = max(HP_PER_CELL, math.ceil(3 / per_hp))
        for start in range(0, hp, cell):
            width = min(cell, hp - start) * per_hp
            painter.rectangle(Box(x, top, max(1, width - 1.2), 10), ink)
            x += width
    ink = theme.LAMPLIGHT if total > figure.hp else theme.CORAL if figure.hp < figure.most_hp else theme.GOFUN
    painter.text(
        str(max(0, total)), Point(bar.right - 7, bar.centre.y), fitted(str(total), theme.Type(20), 27), ink, Align.RIGHT
    )
