"""Where everything is on the battle screen, and the ids of its controls."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from components.terms import PLAYER, RANKS, Seat, Tile
from game.saves.settings import SPEEDS, Speed
from game.ui.geometry import Box, Point
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH

SCROLL = Box(288, 56, 704, 504)
LEADERS = (Point(140, 280), Point(1140, 292))
KINGS = (Box(20, 130, 250, 400), Box(1010, 130, 250, 400))
CANDLES = (Point(40, 494), Point(1030, 494))
COMMANDS = Box(22, 394, 254, 34)
"""A row at the feet of the player's leader."""
MAIN_BUTTON = Box(1058, 564, 210, 58)
UNDO, THREATS = Box(1081, 629, 62, 27), Box(1164, 629, 78, 27)
DECK, DISCARDS = Box(956, 661, 94, 24), Box(956, 691, 94, 24)
MENU, LOG = Box(896, 14, 80, 28), Box(896, 43, 80, 25)
OVER_THE_HAND = Box(314, 560, 642, 155)
HIGH_ON_THE_BOARD, LOW_ON_THE_BOARD = Box(314, 80, 652, 146), Box(314, 386, 652, 144)
MANA = Point(1002, 592)
HINT = Point(640, 545)
DECK_TOP = Point(1002, 660)
FIELD = Box(303, 76, 674, 466)
LEADER_SIZE, SPOTLIT_SIZE = 335, 150
SHOWN_ZOOM = 1.6
SHOWN_CARD = Box.around(SCROLL.centre, CARD_WIDTH * SHOWN_ZOOM, CARD_HEIGHT * SHOWN_ZOOM)

_COLUMNS = (312, 472, 648, 808)
_TILE_WIDTH, _TOP, _HEIGHT = 160, 84, 450
_HAND = Box(322, 564, 628, CARD_HEIGHT)


@dataclass(frozen=True)
class OnTile:
    tile: Tile


@dataclass(frozen=True)
class InHand:
    place: int


@dataclass(frozen=True)
class OnKing:
    seat: Seat


class Anchor(NamedTuple):
    at: Point
    share: float
    """How much of a thing lies to the left of it."""


class Spot(NamedTuple):
    """Where a spirit and its marks stand on a tile. The opponent's is the player's, mirrored."""

    lanes: int
    centre: Point
    size: float
    plate: Box
    atk: Point
    hp: Point
    bar: Box
    seal: Box
    level: Point
    level_angle: float
    marks: tuple[Point, Point]
    """The ends of the line along which they are set, up from its feet."""
    mark_size: float
    badge: Anchor


@functools.cache
def tile_box(tile: Tile, lanes: int) -> Box:
    lane, rank = divmod(tile, RANKS)
    return Box(_COLUMNS[rank], _TOP + lane * _HEIGHT / lanes, _TILE_WIDTH, _HEIGHT / lanes)


def figure_size(lanes: int) -> float:
    return 134 if lanes <= 3 else 100


@functools.cache
def spot(tile: Tile, lanes: int, owner: Seat) -> Spot:
    """On three lanes the plate lies under the figure. Five leave no room there, so it stands behind it."""
    box, ours, size = tile_box(tile, lanes), owner == PLAYER, figure_size(lanes)

    def at(x: float, y: float) -> Point:
        return box.at(x if ours else box.width - x, y)

    if lanes <= 3:
        plate, inset = Box.around(at(80, 134), 154, 28), 0 if ours else 8
        atk, hp, bar = (
            plate.at(inset + 25, 14),
            plate.at(inset + 123, 14),
            Box(plate.left + inset + 47, plate.top + 9, 52, 10),
        )
        seal, marks = Box.around(at(16, 16), 22), (at(140, 99), at(140, 20))
        return Spot(
            lanes, at(82, 60), size, plate, atk, hp, bar, seal, at(16, 50), -90, marks, 32, Anchor(at(8, 105), not ours)
        )
    plate, bar = Box.around(at(33, 49), 58, 52), Box.around(at(32, 81), 53, 7)
    atk, hp = at(29, 38), at(29, 60)
    seal, marks = Box.around(at(13, 13), 18), (at(143, 70), at(143, 16))
    return Spot(
        lanes,
        at(108, 42),
        size,
        plate,
        atk,
        hp,
        bar,
        seal,
        at(44, 13),
        0 if ours else 180,
        marks,
        29,
        Anchor(at(67, 77), not ours),
    )


def item_box(tile: Tile, lanes: int, owner: Seat) -> Box:
    """Behind the spirit that holds it."""
    at = tile_box(tile, lanes).centre.moved(-128 if owner == PLAYER else 128, -8)
    return Box.around(at, CARD_WIDTH * 0.8, CARD_HEIGHT * 0.8)


@functools.cache
def hand_centre(place: int, count: int, lift: float) -> Point:
    return hand_box(place, count).centre.moved(0, -6 * lift)


def hand_box(place: int, count: int) -> Box:
    pitch = min(CARD_WIDTH + 10, (_HAND.width - CARD_WIDTH) / max(1, count - 1))
    return Box(_HAND.centre.x - CARD_WIDTH / 2 + (place - (count - 1) / 2) * pitch, _HAND.top, CARD_WIDTH, CARD_HEIGHT)


def command_box(seat: Seat, index: int = 0, count: int = 1) -> Box:
    """One of those that share the row under the seat's own leader."""
    row, gap = COMMANDS.moved(KINGS[seat].left - KINGS[PLAYER].left), 20
    width = (row.width - gap * (count - 1)) / count
    return row._replace(width=width).moved(index * (width + gap))


@functools.cache
def arrow_ends(tile: Tile, target: OnTile | OnKing, lanes: int) -> tuple[Point, Point]:
    """On five lanes, one that passes a plate is raised clear of its figures."""
    start = tile_box(tile, lanes).centre
    if isinstance(target, OnKing):
        end = start.moved(-190 if target.seat == PLAYER else 190)
    else:
        end = tile_box(target.tile, lanes).centre
    rise = -40 if lanes > 3 and start.y == end.y else 0
    return start.moved(0, rise), end.moved(0, rise)


def speed_box(speed: Speed) -> Box:
    return Box.around(Point(1096 + SPEEDS.index(speed) * 66, 682), 44, 30)
