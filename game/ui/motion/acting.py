"""How a figure moves. Every motion is made from the one pose that its painter gave it: the strike."""

import math
from enum import Enum, auto
from itertools import pairwise

from game.ui.gfx.rigs import ROOT, Rig, Turn, Turns
from game.ui.motion.easing import arch, ease, ease_out

IMPACT = 0.5
"""How far through an attack the blow lands."""
_SWING = ((0.0, 0.0), (0.3, -0.6), (0.36, -0.62), (IMPACT, 1.05), (0.68, 0.9), (1.0, 0.0))
_TRAIL = 0.035
"""How far behind the body its limbs swing."""
_PLAIN_STRIKE: Turn = (8, 30, 0)
_THRUST = 12
"""Degrees added to the painter's lean, without which a strike is lost at the size of a tile."""


class Motion(Enum):
    IDLE = auto()
    MOVE = auto()
    ATTACK = auto()
    HIT = auto()
    VANISH = auto()
    SLUMP = auto()
    """Sinks and stays there: a spirit that is down, or a leader who is beaten."""


def turns_for(rig: Rig, motion: Motion, progress: float) -> Turns:
    """Idling is the shader's work, and goes on under every other motion."""
    match motion:
        case Motion.ATTACK:
            degrees, dx, dy = rig.strike.get(ROOT, _PLAIN_STRIKE)
            body = _scaled((degrees + _THRUST, dx, dy), swing(progress))
            return _limbs(rig, swing(progress - _TRAIL * arch(progress)), 8 * swing(progress)) | {ROOT: body}
        case Motion.MOVE:
            going, stride = arch(progress), math.sin(progress * 2 * math.tau)
            body = (7 * going, 0, -34 * going * abs(stride))
            return _limbs(rig, going * (0.4 * stride - 0.12), going * (3 * stride - 4)) | {ROOT: body}
        case Motion.HIT:
            reel = min(1, 0.6 + progress * 5) * (1 - ease(progress)) if progress > 0 else 0
            flail = math.cos(progress * 9) * reel
            return _limbs(rig, -0.6 * flail, -13 * flail) | {ROOT: (-21 * reel, -40 * reel, 0)}
        case Motion.VANISH:
            gone = ease_out(progress)
            return _limbs(rig, -0.55 * gone, -12 * gone) | {ROOT: (-5 * gone, -14 * gone, -50 * progress**2)}
        case Motion.SLUMP:
            sunk = ease(progress)
            return _limbs(rig, -0.16 * sunk, 13 * sunk) | {ROOT: (5 * sunk, 0, 26 * sunk)}
    return {}


def swing(progress: float) -> float:
    """How far out an attack is: behind 0 in the wind-up, and about 1 at the blow."""
    for (start, before), (end, after) in pairwise(_SWING):
        if progress <= end:
            return before + (after - before) * ease(max(0, progress - start) / (end - start))
    return 0


def _limbs(rig: Rig, strike: float, nod: float) -> dict[str, Turn]:
    """That share of the strike. Parts that the strike leaves alone follow the head's nod as far as they can."""
    turns: dict[str, Turn] = {part.name: (nod * part.fidget / 4, 0, 0) for part in rig.parts if part.fidget}
    return turns | {name: _scaled(turn, strike) for name, turn in rig.strike.items()}


def _scaled(turn: Turn, share: float) -> Turn:
    return turn[0] * share, turn[1] * share, turn[2] * share
