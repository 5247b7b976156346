"""Where things stand on the choosing screen, and what its controls are called."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.ui.geometry import Box
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH

T = TypeVar("T")
MOST_FIGURES, MOST_SEALS, MOST_CARDS = 3, 11, 8
STAGE = Box(44, 92, 780, 372)
ABOUT = Box(74, 488, 720, 60)
CURSES = Box(872, 34, 374, 500)
DECK = Box(322, 572, 690, 132)
BEGIN, BACK = Box(1032, 574, 228, 68), Box(1046, 660, 200, 40)
EARLIER, LATER = Box(6, 250, 36, 60), Box(822, 250, 36, 60)
READ_ALL = Box(CURSES.right - 124, CURSES.top + 10, 130, 24)


@dataclass(frozen=True)
class OnSummoner:
    id: str


@dataclass(frozen=True)
class OnCurse:
    level: int


@dataclass(frozen=True)
class OnCard:
    id: str


def window(items: Sequence[T], about: T, most: int) -> Sequence[T]:
    """As many as there is room for, with one of them as near the middle as it can be."""
    start = max(0, min(items.index(about) - most // 2, len(items) - most))
    return items[start : start + most]


def figure_box(place: int, count: int) -> Box:
    width = STAGE.width / MOST_FIGURES
    return STAGE._replace(left=STAGE.centre.x + (place - count / 2) * width, width=width)


def seal_box(place: int) -> Box:
    pitch = CURSES.width / MOST_SEALS
    return Box(CURSES.left + place * pitch, CURSES.top + 46, pitch, pitch)


def card_box(place: int, count: int) -> Box:
    pitch = min(DECK.height * CARD_WIDTH / CARD_HEIGHT + 8, DECK.width / count)
    width = pitch - 8
    return Box.around(DECK.at((place + 0.5) * pitch, DECK.height / 2), width, width * CARD_HEIGHT / CARD_WIDTH)
