"""The palette and the type."""

from enum import Enum
from typing import NamedTuple

from components.terms import Element

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SUMI: Colour = (12, 11, 14)
NIGHT: Colour = (16, 18, 23)
SLATE: Colour = (43, 48, 56)
ASH: Colour = (111, 108, 104)
MIST: Colour = (141, 151, 155)
WASHI: Colour = (185, 173, 148)
GOFUN: Colour = (236, 229, 211)
VERMILION: Colour = (191, 58, 38)
CORAL: Colour = (232, 132, 106)
BLOOD: Colour = (110, 21, 18)
LACQUER: Colour = (142, 36, 24)
GOLD: Colour = (195, 154, 72)
LAMPLIGHT: Colour = (255, 217, 138)
EMBER: Colour = (242, 165, 68)
GHOST_FIRE: Colour = (124, 196, 207)
VIOLET: Colour = (176, 140, 206)
JADE: Colour = (150, 212, 150)
INDIGO: Colour = (39, 80, 107)

SEAT_LIGHT = (EMBER, GHOST_FIRE)
SEAT_SEAL = (LACQUER, INDIGO)
ELEMENT_TINT: dict[Element, Colour] = {
    Element.FIRE: (255, 190, 160),
    Element.WATER: (176, 212, 240),
    Element.EARTH: (236, 206, 146),
    Element.WIND: (184, 230, 196),
    Element.NEUTRAL: WHITE,
}
ELEMENT_LIGHT: dict[Element, Colour] = {
    Element.FIRE: (255, 128, 52),
    Element.WATER: (128, 194, 226),
    Element.EARTH: (232, 182, 92),
    Element.WIND: (184, 226, 190),
    Element.NEUTRAL: GOFUN,
}


class Face(Enum):
    TEXT = "text.otf"
    ITALIC = "italic.otf"
    BRUSH = "brush.ttf"


_FULLY_ENLARGED = 17
"""Type up to this size grows by the whole of the setting. Larger type gains only as many pixels as this does."""
_enlargement = 0.0


def set_text_size(per_cent: int) -> None:
    global _enlargement
    _enlargement = per_cent / 100 - 1


class Type(NamedTuple):
    size: float
    """At the usual text size. Lay out by `height` and `leading`, which follow the player's setting."""
    face: Face = Face.TEXT

    @property
    def height(self) -> float:
        """What the brush writes is a picture, and keeps its size."""
        if not _enlargement or self.face is Face.BRUSH:
            return self.size
        return round(self.size + min(self.size, _FULLY_ENLARGED) * _enlargement, 1)

    @property
    def leading(self) -> float:
        return self.height * 1.28

    def at_height(self, height: float) -> "Type":
        """The same face, set this high whatever the player's setting."""
        if self.face is Face.BRUSH:
            return Type(height, self.face)
        return Type(max(height / (1 + _enlargement), height - _FULLY_ENLARGED * _enlargement), self.face)


TINY = Type(13)
SMALL = Type(15)
BODY = Type(17)
NAME = Type(21)
MENU = Type(24)
BUTTON = Type(30)
HEADING = Type(42)
SPEECH = Type(20, Face.ITALIC)
PROSE = Type(21, Face.ITALIC)


def blend(one: Colour, another: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, another, strict=True))
    return red, green, blue
