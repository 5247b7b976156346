"""An entrance as data: pictures moved by keyframes, and cues. `assets/entrances/README.md` describes the files."""

import logging
from collections.abc import Callable
from itertools import pairwise
from typing import Literal, NamedTuple

import msgspec

from game.ui.geometry import SCREEN, Point
from game.ui.gfx.pictures import ASSETS
from game.ui.motion.easing import ease, ease_out, overshoot
from game.ui.motion.particles import Particles
from game.ui.theme import WHITE, Colour

FOLDER = ASSETS / "entrances"
FIGURE = "figure"
"""In place of a picture: whoever is entering."""

Curve = Literal["smooth", "linear", "in", "out", "back"]
_CURVES: dict[Curve, Callable[[float], float]] = {
    "smooth": ease,
    "linear": lambda progress: progress,
    "in": lambda progress: progress**3,
    "out": ease_out,
    "back": overshoot,
}

log = logging.getLogger(__name__)


class Placing(NamedTuple):
    x: float = SCREEN.centre.x
    y: float = SCREEN.centre.y
    zoom: float = 1
    squeeze: float = 1
    angle: float = 0
    alpha: float = 1
    mist: float = 0
    light: float = 1
    """At 0 it is a silhouette."""
    attack: float = 0


class Keyframe(msgspec.Struct, array_like=True, frozen=True):
    """What it does not change stays as the keyframe before left it."""

    time: float
    changes: dict[str, float] = {}
    curve: Curve = "smooth"

    def __post_init__(self) -> None:
        Placing()._replace(**self.changes)


class Track(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    picture: str
    size: tuple[float, float]
    keys: tuple[Keyframe, ...]
    pivot: tuple[float, float] = (0.5, 0.5)
    colour: Colour = WHITE
    glow: float = 0
    flicker: float = 0
    flipped: bool = False
    copies: tuple[tuple[float, float, float], ...] = ((0, 0, 0),)
    """Each is a delay and an offset."""
    lavish: bool = False
    """Left out when effects are low."""


class Cue(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    time: float
    sound: str = ""
    shake: float = 0
    burst: str = ""
    at: Point = SCREEN.centre
    colour: Colour = WHITE

    def __post_init__(self) -> None:
        if self.burst and self.burst.upper() not in Particles.__members__:
            raise ValueError(f"no particles are called {self.burst!r}")


class Script(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seconds: float
    titles_at: float
    tracks: tuple[Track, ...]
    cues: tuple[Cue, ...] = ()
    camera: tuple[Keyframe, ...] = (Keyframe(0),)
    backdrop: str = ""
    """With none, that of whoever is entering."""
    glyph: str = ""


def placing_at(keys: tuple[Keyframe, ...], time: float) -> Placing | None:
    """Nothing before the first keyframe, and the last one for ever after it."""
    if not keys or time < keys[0].time:
        return None
    placing = Placing()._replace(**keys[0].changes)
    for earlier, key in pairwise(keys):
        goal = placing._replace(**key.changes)
        if time < key.time:
            share = _CURVES[key.curve]((time - earlier.time) / (key.time - earlier.time))
            return Placing(*(start + (end - start) * share for start, end in zip(placing, goal, strict=True)))
        placing = goal
    return placing


def read_script(*names: str) -> Script | None:
    """The first that ships and can be read. A name may come from a mod, so it never becomes a path."""
    shipped = {path.stem: path for path in FOLDER.glob("*.json")}
    for path in (shipped[name] for name in names if name in shipped):
        try:
            return msgspec.json.decode(path.read_bytes(), type=Script)
        except (OSError, msgspec.DecodeError) as error:
            log.warning("the entrance %s cannot be read: %s", path.name, error)
    return None
