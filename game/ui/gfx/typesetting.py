"""Measuring, wrapping and rasterising text.

Pillow draws each letter at its real pixel size. That keeps text sharp in any window, lets it lie between pictures
in one draw call, and lets a line with Japanese in it change font.
"""

import functools
import logging
import math
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

import pylopdf_fonts_jp
from PIL import Image, ImageDraw, ImageFont

from game.mods.problems import plain
from game.ui.gfx.pictures import ASSETS
from game.ui.theme import Face, Type

if TYPE_CHECKING:
    import budoux

_JAPANESE = re.compile("[\u2e80-\uffef]")
_IN_NO_FONT = "\U0010fffd"
_LONGEST_LINE = 300
_SMALLEST_SIZE, _SMALLEST_PROSE = 7, 11
_NO_LINE_START = "、。，．・：；？！）］｝〉》」』】〕”’ー〜…‥々%％!?),.:;]ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_NO_LINE_END = "（［｛〈《「『【〔“‘(["
_CUTS = (r"\S+\s*|\s+", r"[/\\]*[^/\\]+[/\\]*|[/\\]+", r"(?s).")
"""A phrase too wide for any line goes by the word, then by the folder of a path, then by the letter."""
_JAPANESE_SCALE = 0.88  # Noto's glyphs fill their square, and Garamond's do not
_MEASURING_SIZE = 256

log = logging.getLogger(__name__)


class Letter(NamedTuple):
    letter: str
    font: ImageFont.FreeTypeFont
    zoom: int
    """It is drawn this many times too large and reduced, which spaces small letters evenly."""
    nudge: int
    """How many of those fine pixels it starts past a real one."""
    drop: int | None
    """From the middle of the line to its foot, in fine pixels. None centres it."""


@functools.cache
def _font_file(face: Face) -> str:
    path = str(ASSETS / "fonts" / face.value)
    try:
        ImageFont.FreeTypeFont(path).getmask("a")
    except OSError as error:
        log.warning("the font %s cannot be read: %s", face.value, error)
        return str(pylopdf_fonts_jp.serif_path())
    return path


@functools.lru_cache(maxsize=256)
def _font(path: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, max(1, size), layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=8192)
def _has_letter(path: str, letter: str) -> bool:
    font = _font(path, 32)
    return letter == " " or bytes(font.getmask(letter)) != bytes(font.getmask(_IN_NO_FONT))


def _font_for(text: str, face: Face, size: float) -> ImageFont.FreeTypeFont:
    """A line with any letter that its own face lacks is set in Noto."""
    if (face is not Face.BRUSH and text.isascii()) or all(_has_letter(_font_file(face), letter) for letter in text):
        return _font(_font_file(face), size)
    return _font(str(pylopdf_fonts_jp.serif_path()), size * _JAPANESE_SCALE)


def missing_letters(text: str, face: Face) -> str:
    """Those that the font of this line cannot draw."""
    path = str(_font_for(text, face, _MEASURING_SIZE).path)
    return "".join(letter for letter in plain(text) if not _has_letter(path, letter))


def measure(text: str, style: Type) -> float:
    return _length(text, style.face) * style.height


@functools.lru_cache(maxsize=8192)
def _length(text: str, face: Face) -> float:
    """In heights of its type, so that one measurement serves every size."""
    text = plain(text)
    font = _font_for(text, face, _MEASURING_SIZE)
    return sum(_advance(font, letter, text[at + 1 : at + 2]) for at, letter in enumerate(text)) / _MEASURING_SIZE


def fitted(text: str, style: Type, width: float) -> Type:
    """The style, made smaller if the text would not fit on one line."""
    natural = measure(text, style)
    if natural <= width or not natural:
        return style
    return style.at_height(max(_SMALLEST_SIZE, int(style.height * width / natural * 2) / 2))


def fitted_block(text: str, style: Type, width: float, height: float) -> Type:
    """The style, made smaller if the text, once wrapped, would be taller than `height`."""
    while style.height > _SMALLEST_PROSE and len(wrap(text, style, width)) * style.leading > height + 0.5:
        style = style.at_height(math.ceil(style.height) - 1)
    return style


def clipped(text: str, style: Type, width: float) -> str:
    """For a name too long for even small type."""
    while len(text) > 2 and measure(text, style) > width:
        text = text[:-2] + "…"
    return text


@functools.cache
def _phrase_parser() -> "budoux.Parser":
    import budoux  # English never needs it

    return budoux.load_default_japanese_parser()


def _glued(parts: Iterable[str]) -> list[str]:
    """No line may start with a closing mark, nor end with an opening one."""
    pieces: list[str] = []
    for part in parts:
        if pieces and (part[0] in _NO_LINE_START or part[0].isspace() or pieces[-1][-1] in _NO_LINE_END):
            pieces[-1] += part
        else:
            pieces.append(part)
    return pieces


@functools.lru_cache(maxsize=2048)
def _phrases(text: str) -> list[str]:
    """What a line may end after: words, or phrases in Japanese."""
    return _glued(_phrase_parser().parse(text) if _JAPANESE.search(text) else re.findall(r"\S+\s*", text))


def wrap(text: str, style: Type, width: float) -> tuple[str, ...]:
    return _wrap(text, style.face, width / max(1, style.height))


def _pieces(phrase: str, face: Face, room: float, cuts: tuple[str, ...] = _CUTS) -> list[str]:
    if not cuts or _length(phrase.rstrip(), face) <= room:
        return [phrase]
    return [piece for part in _glued(re.findall(cuts[0], phrase)) for piece in _pieces(part, face, room, cuts[1:])]


@functools.lru_cache(maxsize=2048)
def _wrap(text: str, face: Face, room: float) -> tuple[str, ...]:
    lines = [""]
    for phrase in _phrases(text):
        for piece in _pieces(phrase, face, room):
            if lines[-1] and _length((lines[-1] + piece).rstrip(), face) > room:
                lines.append("")
            lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


@functools.lru_cache(maxsize=32768)
def _span(font: ImageFont.FreeTypeFont, letters: str) -> float:
    return font.getlength(letters)


def _advance(font: ImageFont.FreeTypeFont, letter: str, following: str) -> float:
    if "\u3000" <= letter <= "\u9fff":  # Japanese is not kerned
        return _span(font, letter)
    return _span(font, letter + following) - _span(font, following)


def lay_out(text: str, face: Face, pixel_size: float) -> tuple[list[tuple[int, Letter]], float]:
    """Each letter with the real pixel that it starts in, and the length of the line."""
    text = plain(text)[:_LONGEST_LINE]
    zoom = 3 if pixel_size < 40 else 1
    font = _font_for(text, face, pixel_size * zoom)
    # Kanji sit in the middle of their square; Latin is centred on its capitals and figures.
    drop = None if face is Face.BRUSH else round(pixel_size * 0.32) * zoom
    placed, pen = [], 0.0
    for index, letter in enumerate(text):
        if letter != " ":
            x, nudge = divmod(round(pen), zoom)
            placed.append((x, Letter(letter, font, zoom, nudge, drop)))
        pen += _advance(font, letter, text[index + 1 : index + 2])
    return placed, pen / zoom


@functools.lru_cache(maxsize=64)
def _drawn_large(letter: str, font: ImageFont.FreeTypeFont, anchor: str) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(int, font.getbbox(letter, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, anchor)
    return mask, left, top


def rasterise(letter: Letter) -> tuple[Image.Image, int, int]:
    """Its mask with a clear border, and the mask's corner from where the letter starts."""
    text, font, zoom, nudge, drop = letter
    large, left, top = _drawn_large(text, font, "lm" if drop is None else "ls")
    left, top = left + nudge, top + (drop or 0)
    x, y = left // zoom - 1, top // zoom - 1
    right, bottom = (left + large.width) // zoom + 2, (top + large.height) // zoom + 2
    framed = large.crop((x * zoom - left, y * zoom - top, right * zoom - left, bottom * zoom - top))
    mask = framed.reduce(zoom)
    return Image.frombytes("L", mask.size, mask.tobytes().translate(_WEIGHT)), x, y


_WEIGHT = bytes(round(255 * (level / 255) ** 0.8) for level in range(256))  # hairlines fade without this
