"""Measuring, wrapping and rasterising text.

Pillow draws each line at its real pixel size into a texture. That keeps text sharp in any window, lets it
lie between pictures in one draw call, and lets a line with Japanese in it change font.
"""

import functools
import re
from typing import NamedTuple

import budoux
import pylopdf_fonts_jp
from PIL import Image, ImageDraw, ImageFont

from game.mods.problems import plain
from game.ui.gfx.pictures import ASSETS
from game.ui.theme import Face, Type

_JAPANESE = re.compile("[\u2e80-\uffef]")
_IN_NO_FONT = "\U0010fffd"
_LONGEST_LINE = 300
_SMALLEST_SIZE = 7
_NO_LINE_START = "、。，．・：；？！）」』】ー…%％"
_JAPANESE_SCALE = 0.88  # Noto's glyphs fill their square, and Garamond's do not
_MEASURING_ZOOM = 4


class Line(NamedTuple):
    image: Image.Image
    left: int
    top: int
    """From the start of the line, on its middle, to the image's corner."""
    advance: float


@functools.lru_cache(maxsize=128)
def _font(path: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, max(1, size), layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=1024)
def _has_letter(face: Face, letter: str) -> bool:
    font = _font(str(ASSETS / "fonts" / face.value), 32)
    return letter == " " or bytes(font.getmask(letter)) != bytes(font.getmask(_IN_NO_FONT))


def _font_for(text: str, face: Face, size: float) -> ImageFont.FreeTypeFont:
    """A line with any letter that its own face lacks is set in Noto."""
    if (face is not Face.BRUSH and text.isascii()) or all(_has_letter(face, letter) for letter in text):
        return _font(str(ASSETS / "fonts" / face.value), size)
    return _font(str(pylopdf_fonts_jp.serif_path()), size * _JAPANESE_SCALE)


@functools.lru_cache(maxsize=4096)
def measure(text: str, style: Type) -> float:
    text = plain(text)
    return _font_for(text, style.face, style.size * _MEASURING_ZOOM).getlength(text) / _MEASURING_ZOOM


def fitted(text: str, style: Type, width: float) -> Type:
    """The style, made smaller if the text would not fit on one line."""
    natural = measure(text, style)
    return (
        style if natural <= width else Type(max(_SMALLEST_SIZE, int(style.size * width / natural * 2) / 2), style.face)
    )


def clipped(text: str, style: Type, width: float) -> str:
    """For a name too long for even small type."""
    while len(text) > 2 and measure(text, style) > width:
        text = text[:-2] + "…"
    return text


@functools.cache
def _phrase_parser() -> budoux.Parser:
    return budoux.load_default_japanese_parser()


def _pieces(text: str, style: Type, width: float) -> list[str]:
    """What a line may end after: words, or phrases in Japanese. One too wide for any line goes by the letter."""
    pieces: list[str] = []
    for piece in _phrase_parser().parse(text) if _JAPANESE.search(text) else re.findall(r"\S+\s*", text):
        for part in [piece] if measure(piece.rstrip(), style) <= width else list(piece):
            if pieces and part[0] in _NO_LINE_START:
                pieces[-1] += part
            else:
                pieces.append(part)
    return pieces


@functools.lru_cache(maxsize=1024)
def wrap(text: str, style: Type, width: float) -> tuple[str, ...]:
    lines = [""]
    for piece in _pieces(text, style, width):
        if lines[-1] and measure((lines[-1] + piece).rstrip(), style) > width:
            lines.append("")
        lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def rasterise(text: str, face: Face, pixel_size: float) -> Line:
    """White, to be tinted. It is drawn large and reduced, which spaces small letters evenly."""
    text, zoom = plain(text)[:_LONGEST_LINE], 3 if pixel_size < 40 else 1
    font = _font_for(text, face, pixel_size * zoom)
    # Kanji sit in the middle of their square; Latin is centred on its capitals and figures.
    anchor, drop = ("lm", 0.0) if face is Face.BRUSH else ("ls", round(pixel_size * 0.32) * zoom)
    left, top, right, bottom = font.getbbox(text, anchor=anchor)
    x, y = int(left // zoom) - 1, int((top + drop) // zoom) - 1
    size = (int(right // zoom) + 2 - x, int((bottom + drop) // zoom) + 2 - y)
    mask = Image.new("L", (size[0] * zoom, size[1] * zoom))
    ImageDraw.Draw(mask).text((-x * zoom, drop - y * zoom), text, 255, font, anchor)
    image = Image.new("RGBA", size, "white")
    image.putalpha(mask.reduce(zoom).point(_WEIGHT))
    return Line(image, x, y, font.getlength(text) / zoom)


_WEIGHT = [round(255 * (level / 255) ** 0.8) for level in range(256)]  # hairlines fade without this
