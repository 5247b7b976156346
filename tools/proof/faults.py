"""What can be wrong with the text of one frame."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box
from game.ui.gfx.typesetting import missing_letters
from game.ui.theme import Face
from tools.proof.galley import Line, Proof, Surface

CLOSING = "、。，．・：；？！）］｝〉》」』】〕ー〜々％ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
SMALLEST = 9
"""The height of type, in pixels of the smallest window, below which a word cannot be read. A figure can."""
_SLACK, _LEAST_GAP = 1, 3


def faults_in(proof: Proof, controls: Sequence[Control] = ()) -> Iterator[str]:
    lines = [(place, mark) for place, mark in enumerate(proof.marks) if isinstance(mark, Line)]
    surfaces = [(place, mark) for place, mark in enumerate(proof.marks) if isinstance(mark, Surface)]
    if not lines:
        yield "there is nothing to read: is it still fading in?"
    for _, line in lines:
        yield from _of_itself(line)
    prose = [(place, line) for place, line in lines if line.style.face is not Face.BRUSH]
    yield from _spills(prose, surfaces, {line for _, wrapped in proof.wrappings for line in wrapped[1:]})
    yield from _collisions(prose, surfaces)
    yield from _under_buttons(prose, surfaces, controls)
    yield from _wrapping(proof, {line.words for _, line in lines})


def _meet(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > _SLACK and min(one.bottom, other.bottom) - max(one.top, other.top) > _SLACK


def _within(box: Box, room: Box) -> bool:
    room = room.grown(_SLACK)
    return room.left <= box.left and box.right <= room.right and room.top <= box.top and box.bottom <= room.bottom


def _of_itself(line: Line) -> Iterator[str]:
    if missing := missing_letters(line.words, line.style.face):
        yield f"'{line.words}' has no glyph for {missing!a}"
    if not _within(line.box, SCREEN):
        yield f"'{line.words}' leaves the screen"
    if line.style.height < SMALLEST and len(line.words) > 3:
        yield f"'{line.words}' is too small to read"


def _spills(lines: list[tuple[int, Line]], surfaces: list[tuple[int, Surface]], run_on: set[str]) -> Iterator[str]:
    """A line belongs to the last surface under its middle, or else to that of the line which it continues."""
    before, home = None, None
    for place, line in lines:
        follows = line.words in run_on and before and before[0] == place - 1 and _is_next(before[1], line)
        under = [surface for drawn, surface in surfaces if drawn < place and surface.box.holds(line.box.centre)]
        before, home = (place, line), home if follows and home else under[-1] if under else None
        if home and not _within(line.box, home.box):
            yield f"'{line.words}' runs off its {home.name}"


def _is_next(upper: Line, lower: Line) -> bool:
    alike = (upper.at.x, upper.style) == (lower.at.x, lower.style)
    return alike and 0 < lower.at.y - upper.at.y < 1.3 * upper.style.leading


def _collisions(lines: list[tuple[int, Line]], surfaces: list[tuple[int, Surface]]) -> Iterator[str]:
    """Unless the later lies on a sheet that covers the earlier, or is the same words again, as a shadow is."""
    for (first, lower), (last, upper) in combinations(lines, 2):
        if (
            _meet(lower.box.grown(_LEAST_GAP, 0), upper.box)
            and lower.words != upper.words
            and not any(first < drawn < last and surface.box.holds(upper.box.centre) for drawn, surface in surfaces)
        ):
            yield f"'{lower.words}' runs into '{upper.words}'"


def _under_buttons(
    lines: list[tuple[int, Line]], surfaces: list[tuple[int, Surface]], controls: Sequence[Control]
) -> Iterator[str]:
    """A button hides no words but on a sheet of its own, as a menu over the board has."""
    for button in (control for control in controls if control.look in (Look.PLAQUE, Look.GRAND)):
        sheets = [drawn for drawn, surface in surfaces if _within(button.box.grown(14), surface.box)]
        badges = {drawn + 1 for drawn, surface in surfaces if surface.name == "ui/disc"}
        own = max((drawn for drawn, surface in surfaces if _meet(surface.box, button.box)), default=0)
        for place, line in lines:
            if (
                max(sheets, default=-1) < place < own - 1
                and place not in badges
                and _meet(line.box, button.box)
                and line.words not in button.label + button.note
            ):
                yield f"'{line.words}' runs under the button '{button.label}'"


def _wrapping(proof: Proof, drawn: set[str]) -> Iterator[str]:
    """A text may have been tried in several sizes. If it is begun at all, one of them must be there whole."""
    whole = {text for text, lines in proof.wrappings if drawn.issuperset(filter(str.strip, lines))}
    for text, lines in proof.wrappings:
        if lines[0] in drawn and text not in whole:
            yield f"'{text}' is cut short"
        yield from bad_breaks(lines)


def bad_breaks(lines: Sequence[str]) -> Iterator[str]:
    return (f"the line '{line}' starts with a closing mark" for line in lines[1:] if line.startswith(tuple(CLOSING)))
