"""The one kind of thing that is drawn: a stamp, which is a `piece` of the atlas followed by a `placing`.

Both are packed floats, so a figure or a line of text is its cached pieces joined by one placing, and a frame is one
buffer. A piece is measured in its picture's own space, where the whole runs from -0.5 to 0.5.
"""

import re
import struct
from collections.abc import Iterator

Rect = tuple[float, float, float, float]

ATTRIBUTES = ["rect", "cell", "joint", "sine", "cosine", "sway", "frame", "tint", "state", "effect", "accent", "light"]
STAMP_BYTES = 16 * len(ATTRIBUTES)

pack_piece = struct.Struct("24f").pack
"""rect; cell in the atlas; joint, sine and cosine, each a complex factor and shift; pivot, sway and its phase."""
pack_placing = struct.Struct("19f?3x4f").pack
"""Centre and size; tint; angle, phase, glow, flicker; flash, mist, life, haste; accent; whether veiled; light, lean."""
pack_plain_placing = struct.Struct("12f48x").pack
"""The same, as far as flicker."""

_pack_plain_piece = struct.Struct("9f60x").pack
_VEILED_AT = 4 * (24 + 19)
_RUN = re.compile(b"(\1(?:\0{0,8}\1)*)|\0+")
"""A few plain stamps between veiled ones cost less to draw as veiled than by a call of their own."""


def plain_piece(rect: Rect, cell: Rect) -> bytes:
    return _pack_plain_piece(*rect, *cell, 1)


def runs(stamps: bytes) -> Iterator[tuple[bool, bytes]]:
    """In order, each with whether it is veiled: flashing, or turning to mist."""
    for run in _RUN.finditer(stamps[_VEILED_AT::STAMP_BYTES]):
        yield run[1] is not None, stamps[run.start() * STAMP_BYTES : run.end() * STAMP_BYTES]
