"""Draws the scroll: land, spirits, and the marks that guide a choice."""

import math
from collections.abc import Mapping
from functools import partial

from components.board import MAX_LAND_LEVEL, Land
from components.foresight import Fate
from components.terms import OPPONENT, PLAYER, RANKS, Element, Role, Seat, Tile
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.plates import draw_marks, draw_plate
from game.ui.board.stage import STILL, Stage
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter, Warp
from game.ui.motion.acting import Motion, swing
from game.ui.motion.easing import ease, overshoot
from game.ui.parts.cards import draw_card
from game.ui.parts.figures import Pose, draw_spirit

_RESTING, _MIST = (196, 198, 212), (222, 212, 186)


def draw_ground(painter: Painter, stage: Stage, washes: Mapping[Tile, theme.Colour]) -> None:
    painter.keep(("ground", *stage.lands), lambda: _draw_lands(painter, stage))
    for tile, colour in washes.items():
        box = layout.tile_box(tile, stage.lanes).grown(-6)
        painter.rectangle(box, colour, 0.2 + 0.06 * math.sin(painter.time * 4))
        painter.picture("board/frame", box, colour, 0.55)


def draw_spirits(painter: Painter, tr: Translator, stage: Stage, fates: Mapping[Tile, Fate]) -> None:
    """Plates come after figures, so that none hides a neighbour's numbers. A clash is drawn over all the rest."""
    idle, busy, fighting = list[Tile](), list[Tile](), list[Tile]()
    for tile, figure in sorted(stage.figures.items()):
        (fighting if figure.spotlit else idle if figure.actor.motion is Motion.IDLE else busy).append(tile)
    _draw_figures(painter, stage, idle)
    owners = [(tile, figure.owner) for tile, figure in stage.figures.items()]
    painter.keep(("seals", *stage.lands, *owners), lambda: _draw_seals(painter, stage))
    for tile in idle + busy:
        _draw_labels(painter, tr, stage, tile, fates.get(tile))
    _draw_figures(painter, stage, busy)
    if stage.spotlight and not painter.low_effects:
        painter.rectangle(layout.FIELD, theme.SUMI, 0.5 * stage.spotlight)
    fighting.sort(key=lambda tile: stage.figures[tile].actor.motion is Motion.ATTACK)
    _draw_figures(painter, stage, fighting)
    for tile in fighting:
        _draw_labels(painter, tr, stage, tile, fates.get(tile))
        _draw_item(painter, tr, stage, tile)
    if stage.fighters and stage.view.clash and not stage.caption:
        attacker, defender = (stage.fighters[role] for role in Role)
        draw_arrow(painter, *layout.arrow_ends(attacker, layout.OnTile(defender), stage.lanes), theme.CORAL)


def draw_studs(painter: Painter, box: Box) -> None:
    """At the corners of the focused tile, which would otherwise differ from a lit one only in hue."""
    for corner in (Point(x, y) for x in (box.left + 2, box.right - 2) for y in (box.top + 2, box.bottom - 2)):
        painter.picture("board/pip", Box.around(corner, 26), theme.SUMI)
        painter.picture("board/pip", Box.around(corner, 18), theme.LAMPLIGHT)


def draw_arrow(painter: Painter, start: Point, end: Point, colour: theme.Colour) -> None:
    angle, beckon = math.degrees(math.atan2(end.y - start.y, end.x - start.x)), 0.025 * math.sin(painter.time * 6)
    box = Box.around(start.towards(end, 0.5 + beckon), 56, 27).moved(0, 12)
    painter.picture("board/arrow", box.moved(1, 2), theme.SUMI, 0.7, angle=angle)
    painter.picture("board/arrow", box, colour, angle=angle)


def _draw_lands(painter: Painter, stage: Stage) -> None:
    painter.picture(f"board/scroll_{stage.lanes}", layout.SCROLL)
    for tile, land in enumerate(stage.lands):
        box = layout.tile_box(tile, stage.lanes)
        if land.element is not Element.NEUTRAL:
            painter.picture(
                f"board/land_{land.element}_{stage.lanes}", box, alpha=0.68 + 0.32 * land.level / MAX_LAND_LEVEL
            )


def _draw_seals(painter: Painter, stage: Stage) -> None:
    """Each stands behind its spirit, or with none on the side nearer the king of that half."""
    for tile, land in enumerate(stage.lands):
        if land != Land():
            half: Seat = PLAYER if tile % RANKS < RANKS // 2 else OPPONENT
            spot = layout.spot(tile, stage.lanes, figure.owner if (figure := stage.figures.get(tile)) else half)
            painter.picture(f"ui/element_{land.element}", spot.seal)
            painter.picture(f"board/level_{land.level}", Box.around(spot.level, 42, 11.5), angle=spot.level_angle)


def _draw_figures(painter: Painter, stage: Stage, tiles: list[Tile]) -> None:
    for tile in tiles:
        figure = stage.figures[tile]
        if figure.actor.motion is Motion.IDLE:
            look = figure.owner, figure.card, figure.face_down, figure.enchanted
            pose = figure.sunk, figure.spotlit, figure.offset, figure.squeeze
            painter.keep((tile, stage.lanes, look, pose), partial(_draw_figure, painter, stage, tile))
        else:
            _draw_figure(painter, stage, tile)


def _draw_figure(painter: Painter, stage: Stage, tile: Tile) -> None:
    figure = stage.figures[tile]
    spot, motion, progress = layout.spot(tile, stage.lanes, figure.owner), figure.actor.motion, figure.actor.progress
    size = spot.size + (layout.SPOTLIT_SIZE - spot.size) * 0.55 * ease(figure.spotlit)
    lunge = max(swing(progress), 0.25 * swing(progress)) if motion is Motion.ATTACK else 0
    dx, dy = figure.offset.x + figure.reach.x * lunge, figure.offset.y + figure.reach.y * lunge
    centre, present = spot.centre.moved(dx, dy - (size - spot.size) * 0.36), 1 - progress * (motion is Motion.VANISH)
    feet = Box.around(spot.centre.moved(dx, dy + spot.size * 0.37), size * 0.92, size * 0.2)
    if figure.spotlit:
        painter.picture("ui/glow", Box.around(centre, size * 1.7), theme.WASHI, 0.5 * figure.spotlit * present)
    elif not figure.face_down:  # most figures are dark, and need mist behind them
        painter.picture("ui/glow", Box.around(centre, size * 1.3), _MIST, (0.55 - 0.35 * figure.sunk) * present)
    if figure.enchanted:
        painter.picture("ui/ring", Box.around(centre, size * 0.96), theme.VIOLET, 0.7 * present, flicker=0.25)
    painter.picture("board/base", feet, theme.SEAT_LIGHT[figure.owner], present * (1 - 0.5 * figure.sunk - 2 * lunge))
    shade = theme.blend(theme.WHITE, _RESTING, figure.sunk)
    if figure.face_down or figure.card is None:
        talisman = Box.around(centre, size * 0.62 * figure.squeeze, size * 0.8)
        painter.picture("board/talisman", talisman, shade, mist=1 - present)
        return
    if motion is Motion.IDLE and figure.sunk:
        motion, progress = Motion.SLUMP, figure.sunk
    pose = Pose(figure.owner == OPPONENT, 1, shade, figure.squeeze, motion, progress, phase=tile * 2.4)
    draw_spirit(painter, stage.catalog.cards[figure.card.id], centre, size, pose)


def _draw_labels(painter: Painter, tr: Translator, stage: Stage, tile: Tile, fate: Fate | None) -> None:
    figure = stage.figures[tile]

    def draw() -> None:
        spot = layout.spot(tile, stage.lanes, figure.owner)
        draw_plate(painter, spot, figure, fate)
        draw_marks(painter, tr, stage.catalog, spot, figure)

    gone = figure.actor.progress if figure.actor.motion is Motion.VANISH else 0
    if gone or figure.offset != STILL:
        with painter.warped(Warp(STILL, figure.offset, alpha=1 - 1.5 * gone)):
            draw()
    else:
        numbers = figure.atk, figure.hp, figure.most_hp, figure.layers, fate
        marks = figure.owner, figure.card, figure.face_down, figure.slumped, figure.statuses
        painter.keep((tr, tile, stage.lanes, numbers, marks), draw)


def _draw_item(painter: Painter, tr: Translator, stage: Stage, tile: Tile) -> None:
    figure = stage.figures[tile]
    if figure.held:
        box = layout.item_box(tile, stage.lanes, figure.owner)
        if figure.held_shown < 1:
            with painter.warped(Warp(box.centre, squeeze=overshoot(figure.held_shown))):
                draw_card(painter, tr, stage.catalog, figure.held, box)
        else:
            draw_card(painter, tr, stage.catalog, figure.held, box)
