"""A rig's parts as pieces of the atlas, posed by turning their joints."""

import cmath
import functools
import math
from collections.abc import Callable

from game.ui.geometry import Box
from game.ui.gfx.atlas import SIDE
from game.ui.gfx.rigs import ROOT, ROOT_PIVOT, SHEET, Part, Rig, Turns
from game.ui.gfx.stamps import Rect, pack_piece

_LAG = 1.3
"""Radians by which each part rocks behind the one before, so that no two move as one."""


def pieces(rig: Rig, cell: Rect, turns: Turns) -> list[bytes]:
    """`cell` is where the rig's picture lies in the atlas. The last piece is empty, for `bytes.join`."""
    return _posed(rig, cell, turns) if turns else _at_rest(rig, cell)


@functools.lru_cache(maxsize=256)
def _at_rest(rig: Rig, cell: Rect) -> list[bytes]:
    return _posed(rig, cell, {})


def _posed(rig: Rig, cell: Rect, turns: Turns) -> list[bytes]:
    posed = []
    for chain, where, how in _fittings(rig, cell):
        factor, shift = 1 + 0j, 0j
        for name, pivot in chain:
            if turn := turns.get(name):
                spin = cmath.rect(1, math.radians(turn[0]))
                factor, shift = factor * spin, (shift - pivot) * spin + pivot + complex(turn[1], turn[2]) / SHEET
        posed.append(pack_piece(*where, factor.real, factor.imag, shift.real, shift.imag, *how))
    return [*posed, b""]


@functools.lru_cache(maxsize=256)
def _fittings(rig: Rig, cell: Rect) -> list[tuple[list[tuple[str, complex]], list[float], list[float]]]:
    """For each part: the joints from it up to the root, where it lies, and how it idles."""
    across, down, fittings = cell[2] / rig.size[0], cell[3] / rig.size[1], []
    trim = 0.5 / SIDE / min(across, down)  # half a texel, or the part's neighbour in the atlas shows as a hairline
    for index, part in enumerate(rig.parts):
        chain, corner = _chain(rig, part), _point(part.corner) + complex(trim, trim) / rig.side
        x, y, width, height = Box(*part.cell).grown(-trim)
        where = [corner.real, corner.imag, width / rig.side, height / rig.side]
        where += [cell[0] + x * across, cell[1] + y * down, width * across, height * down]
        pivot = _point(part.pivot)
        how = [*_rocking(rig, chain, math.cos), *_rocking(rig, chain, math.sin)]
        how += [pivot.real, pivot.imag, part.sway / SHEET, index]
        joints = [(link.name, _point(link.pivot)) for link in chain]
        fittings.append(([*joints, (ROOT, _point(ROOT_PIVOT))], where, how))
    return fittings


def _chain(rig: Rig, part: Part) -> list[Part]:
    by_name, chain = {each.name: each for each in rig.parts}, [part]
    while (parent := by_name.get(chain[-1].parent)) and parent not in chain:
        chain.append(parent)
    return chain


def _rocking(rig: Rig, chain: list[Part], share: Callable[[float], float]) -> Rect:
    """Idle turns are small enough to add up, so the shader needs only their sum at two points of the cycle."""
    factor = shift = 0j
    for link in chain:
        spin = 1j * math.radians(link.fidget) * share(-_LAG * rig.parts.index(link))
        factor, shift = factor + spin, shift - spin * _point(link.pivot)
    return factor.real, factor.imag, shift.real, shift.imag


def _point(on_sheet: tuple[float, float]) -> complex:
    return complex(*on_sheet) / SHEET - (0.5 + 0.5j)
