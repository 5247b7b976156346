"""What screens draw with. They describe each frame afresh, and the painter draws it from one buffer."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple

import arcade

from game.ui.geometry import HEIGHT, WIDTH, Box, Point, Viewport
from game.ui.gfx import puppets, typesetting
from game.ui.gfx.atlas import Atlas
from game.ui.gfx.backdrops import Backdrops
from game.ui.gfx.gallery import Gallery
from game.ui.gfx.lettering import Lettering
from game.ui.gfx.passes import wipe
from game.ui.gfx.pictures import SOLID, Picture
from game.ui.gfx.press import Lens, Press
from game.ui.gfx.rigs import Rig, Turns
from game.ui.gfx.stamps import pack_placing, pack_plain_placing
from game.ui.theme import BLACK, BODY, GHOST_FIRE, GOFUN, WHITE, Colour, Type, blend

KEPT_FRAMES = 120
"""What `keep` has not been asked for in about this long is let go."""
_RADIANS = math.pi / 180
_NO_SHAKE = Point(0, 0)


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Finish(NamedTuple):
    """What the shader does to a figure."""

    shade: Colour = WHITE
    alpha: float = 1
    flash: float = 0
    mist: float = 0
    """How much of it has dissolved."""
    phase: float = 0
    life: float = 1
    """How much it breathes, rocks and ripples."""
    haste: float = 1
    """Of the ripple."""
    light: tuple[Colour, float] = (BLACK, 0)
    """Candle light from below, and its strength."""
    glow: float = 0
    lean: float = 0
    """Degrees forwards."""


class Warp(NamedTuple):
    """Scales, turns, moves and fades a group of things as one."""

    about: Point
    to: Point | None = None
    zoom: float = 1
    squeeze: float = 1
    angle: float = 0
    alpha: float = 1
    mist: float = 0


class Painter:
    def __init__(self, window: arcade.Window) -> None:
        self.time = 0.0
        self.low_effects = False
        self.shakes = self.flashes = self.reddens = True
        self.backdrops = Backdrops(window)
        self._press = Press(window.ctx)
        self._atlas = Atlas(window.ctx, self._make_room)
        self._gallery, self._lettering = Gallery(self._atlas), Lettering(self._atlas)
        self._stamps: list[bytes] = []
        self._kept: dict[Hashable, bytes] = {}
        self._older: dict[Hashable, bytes] = {}
        self._frames = 0
        self._place = ("", 0.0)
        self._last: tuple[bytes, tuple[str, float]] | None = None
        self._repeating = False
        self._warp: Warp | None = None
        self._shake = _NO_SHAKE
        self._fit(Viewport(WIDTH, HEIGHT))

    def begin(self, viewport: Viewport, time: float) -> None:
        if self._manner(viewport) != self._kept_for:
            self._fit(viewport)
        self._frames += 1
        if self._frames % KEPT_FRAMES == 0:
            self._kept, self._older = {}, self._kept
        self.time, self._stamps, self._shake = time, [], _NO_SHAKE
        wipe()

    def end(self) -> None:
        self._letterbox()
        stamps = self._flush()
        if not self._repeating:
            self._last = stamps, self._place
        self._repeating = False

    def repeat(self) -> bool:
        """Describes the last frame again, so that a screen that has gone can fade out. False if it is lost."""
        if self._last:
            self._repeating = True
            self._stamps.append(self._last[0])
            self.backdrops.show(*self._last[1])
        return self._repeating

    def forget(self) -> None:
        """Drops every picture and all that was kept, as when the mods have been read again."""
        for store in (self._atlas, self._gallery, self._lettering, self._kept, self._older):
            store.clear()
        self._last = None

    def redraw(self) -> None:
        """Drops all that was kept, when something has changed that no key holds."""
        self._kept.clear()
        self._older.clear()

    def tidy(self) -> None:
        """Empties a crowded atlas now, under a fade, so that it does not run out in the middle of play."""
        if self._atlas.fullness > 0.45:
            self._make_room()

    def backdrop(self, name: str, darkness: float = 0) -> None:
        if name != self._place[0]:
            self.tidy()
        self._place = name, darkness
        self.backdrops.show(name, darkness)

    def picture(
        self,
        name: Picture,
        box: Box,
        colour: Colour = WHITE,
        alpha: float = 1,
        *,
        flipped: bool = False,
        angle: float = 0,
        glow: float = 0,
        flicker: float = 0,
        mist: float = 0,
    ) -> None:
        """With `glow` 1 it is light, added to what lies beneath. `flicker` makes it waver as a flame does."""
        left, top, width, height = box
        piece = self._gallery.find(name, width * self._scale).piece
        x, y, width = left + width / 2, top + height / 2, -width if flipped else width
        if self._warp or mist:
            self._stamp(
                [piece, b""], x, y, width, height, angle, Finish(colour, alpha, 0, mist, 0, 0, glow=glow), colour
            )
        elif alpha > 0:
            placing = pack_plain_placing(x, y, width, height, *colour, alpha, angle * _RADIANS, x, glow, flicker)
            self._stamps.append(piece + placing)

    def figure(self, name: Picture, rig: Rig, box: Box, turns: Turns, finish: Finish, *, flipped: bool = False) -> None:
        """`box` holds the rig's whole sheet."""
        left, top, width, height = box
        cell = self._gallery.find(name, height * self._scale * rig.size[0] / rig.side).cell
        x, y = left + width / 2, top + height / 2
        self._stamp(puppets.pieces(rig, cell, turns), x, y, -width if flipped else width, height, 0, finish, rig.accent)

    def prepare_letters(self, letters: str, style: Type) -> None:
        """Draws them into the atlas now, so that the frame that first shows them need not."""
        self._lettering.learn(letters, style.face, round(style.height * self._scale, 1))

    def rectangle(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self.picture(SOLID, box, colour, alpha)

    def text(
        self,
        words: str,
        at: Point,
        style: Type,
        colour: Colour = GOFUN,
        align: Align = Align.LEFT,
        alpha: float = 1,
        *,
        width: float | None = None,
    ) -> None:
        """One line, with its middle at the height of `at`, and set smaller if it would be longer than `width`."""
        if words and alpha > 0:
            self._line(words, at, typesetting.fitted(words, style, width) if width else style, colour, align, alpha)

    def paragraph(
        self, words: str, box: Box, style: Type, colour: Colour = GOFUN, align: Align = Align.LEFT, alpha: float = 1
    ) -> float:
        """Wrapped to the box's width from its top, and set smaller if it has a height to keep to. Returns its end."""
        if box.height > 0:
            style = typesetting.fitted_block(words, style, box.width, box.height)
        lines = typesetting.wrap(words, style, box.width)
        for number, line in enumerate(lines):
            self.text(
                line, box.at(box.width * align.value, style.leading * (number + 0.5)), style, colour, align, alpha
            )
        return box.top + style.leading * len(lines)

    def flash(self, box: Box, colour: Colour, age: float) -> None:
        """A core of light that dies at once, and a ring that runs out to the edge of `box`."""
        left, ring = 1 - age, box.width * (1 - 0.7 * (1 - age) ** 3) * 0.7
        if age < 0.6 and self.flashes:
            core = blend(colour, WHITE, 0.6 * left**3)
            self.picture("effects/burst", box, core, (1 - age / 0.6) ** 2, glow=0.85)
        if not self.low_effects:
            self.picture("effects/shock", Box.around(box.centre, ring), colour, 0.7 * left**2, glow=0.7)

    def shake(self, offset: Point) -> None:
        """Displaces all of this frame but its backdrop."""
        self._shake = offset if self.shakes else _NO_SHAKE

    def keep(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Calls `draw` only if `key` is new, and else repeats what it drew. `key` must hold all that it depends on."""
        if self._warp:
            draw()
        elif (kept := self._kept.get(key)) is not None:
            self._stamps.append(kept)
        elif (kept := self._older.get(key)) is not None:
            self._kept[key] = kept
            self._stamps.append(kept)
        else:
            stamps, start = self._stamps, len(self._stamps)
            draw()
            if stamps is self._stamps:  # or else the atlas was emptied halfway
                self._kept[key] = b"".join(stamps[start:])

    @contextmanager
    def warped(self, warp: Warp) -> Iterator[None]:
        outer, self._warp = self._warp, warp
        try:
            yield
        finally:
            self._warp = outer

    def _line(self, words: str, at: Point, style: Type, colour: Colour, align: Align, alpha: float) -> None:
        """It lands on whole pixels, to stay sharp."""
        scale = self._scale
        pieces, advance = self._lettering.line(words, style.face, round(style.height * scale, 1))
        x, y, pixel = round(at.x * scale - advance * align.value) / scale, round(at.y * scale) / scale, 1 / scale
        if self._warp:
            self._stamp(pieces, x, y, pixel, pixel, 0, Finish(colour, alpha * max(0, 1 - 3 * self._warp.mist), life=0))
        else:
            self._stamps.append(pack_plain_placing(x, y, pixel, pixel, *colour, alpha, 0, 0, 0, 0).join(pieces))

    def _stamp(
        self,
        pieces: list[bytes],
        x: float,
        y: float,
        width: float,
        height: float,
        angle: float,
        finish: Finish,
        accent: Colour = GHOST_FIRE,
    ) -> None:
        shade, alpha, flash, mist, phase, life, haste, ((red, green, blue), lit), glow, lean = finish
        flash *= self.flashes
        if self._warp:
            about, to, zoom, squeeze, turn, fade, melt = self._warp
            dx, dy, (x, y) = (x - about.x) * zoom * squeeze, (y - about.y) * zoom, to or about
            cos, sin = math.cos(turn * _RADIANS), math.sin(turn * _RADIANS)
            x, y, width, height = (
                x + dx * cos - dy * sin,
                y + dx * sin + dy * cos,
                width * zoom * squeeze,
                height * zoom,
            )
            angle, alpha, mist = angle + turn, alpha * fade, max(mist, melt)
        placing = pack_placing(
            *(x, y, width, height, *shade, alpha, angle * _RADIANS, phase, glow, 0),
            *(flash, mist, life, haste, *accent, flash + mist > 0, red * lit, green * lit, blue * lit, lean * _RADIANS),
        )
        self._stamps.append(placing.join(pieces))

    def _manner(self, viewport: Viewport) -> Hashable:
        """What every kept stamp depends on."""
        return viewport, self.low_effects, self.flashes, BODY.height

    def _fit(self, viewport: Viewport) -> None:
        self._viewport, self._scale = viewport, viewport.scale
        self._kept_for = self._manner(viewport)
        self.redraw()

    def _make_room(self) -> None:
        self._flush()
        self.forget()

    def _flush(self) -> bytes:
        viewport, scale = self._viewport, self._scale
        left, top = viewport.to_real(self._shake)
        across, down = 2 / viewport.width, 2 / viewport.height
        lens = Lens(scale * across, -scale * down, round(left) * across - 1, round(top) * down - 1)
        self.backdrops.draw(viewport, self.time, self.low_effects, self.reddens)
        stamps, self._stamps = b"".join(self._stamps), []
        self._press.draw(
            stamps,
            self._atlas.texture,
            lens,
            self.time,
            self._place[1],
            rippling=not self.low_effects,
            red=self.reddens,
        )
        return stamps

    def _letterbox(self) -> None:
        side, cap = ((margin + 1) / self._scale if margin else 0 for margin in self._viewport.margin)
        across, down = WIDTH + 2 * side, HEIGHT + 2 * cap
        bars = (
            Box(-side, -cap, side, down),
            Box(WIDTH, -cap, side, down),
            Box(-side, -cap, across, cap),
            Box(-side, HEIGHT, across, cap),
        )
        for bar in bars:
            if bar.width and bar.height:
                self.rectangle(bar.moved(-self._shake.x, -self._shake.y), BLACK)
