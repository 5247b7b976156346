"""Where everything is on the battle screen, and the ids of its controls."""

from dataclasses import dataclass

from components.terms import RANKS, Seat, Tile
from game.saves.formats import SPEEDS, Speed
from game.ui.geometry import Box, Point
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH

SCROLL = Box(288, 56, 704, 504)
LEADERS = (Point(140, 280), Point(1140, 292))
KINGS = (Box(20, 130, 250, 400), Box(1010, 130, 250, 400))
CANDLES = (Point(40, 494), Point(1030, 494))
COMMANDS = Box(40, 310, 220, 38)
MAIN_BUTTON = Box(1058, 570, 210, 68)
DECK = Box(960, 676, 84, 28)
MENU = Box(896, 14, 80, 28)
MANA = Point(1002, 596)
HINT = Point(640, 549)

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


def tile_box(tile: Tile, lanes: int) -> Box:
    lane, rank = divmod(tile, RANKS)
    return Box(_COLUMNS[rank], _TOP + lane * _HEIGHT / lanes, _TILE_WIDTH, _HEIGHT / lanes)


def figure_size(lanes: int) -> float:
    return min(138, _HEIGHT / lanes + 2)


def figure_centre(tile: Tile, lanes: int) -> Point:
    box = tile_box(tile, lanes)
    return Point(box.centre.x + 4, box.bottom - figure_size(lanes) / 2 - box.height / 11)


def hand_box(place: int, count: int) -> Box:
    pitch = min(CARD_WIDTH + 10, (_HAND.width - CARD_WIDTH) / max(1, count - 1))
    return Box(_HAND.centre.x - CARD_WIDTH / 2 + (place - (count - 1) / 2) * pitch, _HAND.top, CARD_WIDTH, CARD_HEIGHT)


def speed_box(speed: Speed) -> Box:
    return Box.around(Point(1096 + SPEEDS.index(speed) * 66, 682), 44, 30)
