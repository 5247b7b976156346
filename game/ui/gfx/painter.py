"""What screens draw with. They describe each frame afresh; the painter reuses sprites and changes only what differs."""

import functools
from enum import Enum
from typing import NamedTuple

import arcade
from pyglet.math import Mat4

from game.ui.geometry import HEIGHT, WIDTH, Box, Point, Viewport
from game.ui.gfx import typesetting
from game.ui.gfx.backdrops import Backdrops
from game.ui.gfx.pictures import SOLID, Picture, Pictures, as_texture
from game.ui.gfx.shaders import Flash, Shaders
from game.ui.theme import BLACK, GOFUN, WHITE, Colour, Face, Type

ATLAS_SIZE = (4096, 4096)
KEPT_LINES = 800


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class _Stamp(NamedTuple):
    texture: arcade.Texture
    position: tuple[float, float]
    size: tuple[float, float]
    colour: tuple[int, int, int, int]
    angle: float


class Painter:
    def __init__(self, window: arcade.Window) -> None:
        self.time = 0.0
        self.low_effects = False
        self.low_effects = False
        self._window = window
        self._fit(Viewport(WIDTH, HEIGHT))
        self.pictures = Pictures()
        self.backdrops = Backdrops(window)
        self._shaders = Shaders(window.ctx)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
            atlas=arcade.DefaultTextureAtlas(ATLAS_SIZE)
        )
        self._line = functools.lru_cache(KEPT_LINES)(self._rasterise)
        self._shown: list[_Stamp] = []
        self._stamps: list[_Stamp] = []
        self._flashes: list[Flash] = []

    def begin(self, viewport: Viewport, time: float) -> None:
        self._fit(viewport)
        self.time, self._stamps, self._flashes = time, [], []
        self._shake = Point(0, 0)
        self._window.clear()

    def backdrop(self, name: str, darkness: float = 0) -> None:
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
    ) -> None:
        scale, (left, top, width, height) = self._scale, box
        position = (self._left + (left + width / 2) * scale, self._top - (top + height / 2) * scale)
        texture = self.pictures.texture(name, width * scale, flipped)
        self._stamps.append(_Stamp(texture, position, (width * scale, height * scale), _tint(colour, alpha), angle))

    def rectangle(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self.picture(SOLID, box, colour, alpha)

    def text(
        self, words: str, at: Point, style: Type, colour: Colour = GOFUN, align: Align = Align.LEFT, alpha: float = 1
    ) -> None:
        """One line, with its middle at the height of `at`. It lands on whole pixels, to stay sharp."""
        if words:
            texture, line = self._line(words, style.face, round(style.size * self._scale, 1))
            width, height = texture.size
            left = round(self._left + at.x * self._scale - line.advance * align.value) + line.left
            top = round(self._top - at.y * self._scale) - line.top
            self._stamps.append(
                _Stamp(texture, (left + width / 2, top - height / 2), (width, height), _tint(colour, alpha), 0)
            )

    def paragraph(
        self, words: str, box: Box, style: Type, colour: Colour = GOFUN, align: Align = Align.LEFT, alpha: float = 1
    ) -> float:
        """Wrapped to the box's width, from its top. Returns where the text ends."""
        lines = typesetting.wrap(words, style, box.width)
        for number, line in enumerate(lines):
            self.text(
                line, box.at(box.width * align.value, style.leading * (number + 0.5)), style, colour, align, alpha
            )
        return box.top + style.leading * len(lines)

    def flash(self, box: Box, colour: Colour, age: float) -> None:
        self._flashes.append(Flash(box, colour, age))

    def shake(self, offset: Point) -> None:
        """Displaces all of this frame but its backdrop."""
        self._shake = offset

    def end(self) -> None:
        self.backdrops.draw(self._viewport, self.time, self.low_effects)
        self._letterbox()
        self._reconcile()
        x, y = self._shake
        self._window.ctx.projection_matrix = Mat4.orthogonal_projection(
            -x, self._viewport.width - x, y, self._viewport.height + y, -1, 1
        )
        self._sprites.draw()
        for flash in self._flashes:
            self._shaders.flash(self._viewport, flash)

    def _fit(self, viewport: Viewport) -> None:
        self._viewport, self._scale = viewport, viewport.scale
        self._left, self._top = viewport.to_real(Point(0, 0))

    def _rasterise(self, words: str, face: Face, pixel_size: float) -> tuple[arcade.Texture, typesetting.Line]:
        line = typesetting.rasterise(words, face, pixel_size)
        return as_texture(line.image), line

    def _letterbox(self) -> None:
        side, cap = ((margin + 1) / self._scale if margin else 0 for margin in self._viewport.margin)
        bars = (
            Box(-side, 0, side, HEIGHT),
            Box(WIDTH, 0, side, HEIGHT),
            Box(0, -cap, WIDTH, cap),
            Box(0, HEIGHT, WIDTH, cap),
        )
        for bar in bars:
            if bar.width and bar.height:
                self.rectangle(bar, BLACK)

    def _reconcile(self) -> None:
        while len(self._sprites) < len(self._stamps):
            self._sprites.append(arcade.Sprite(self._stamps[len(self._sprites)].texture))
        shown = self._shown
        for index, (sprite, stamp) in enumerate(zip(self._sprites, self._stamps, strict=False)):
            if index >= len(shown) or stamp != shown[index]:
                sprite.texture, sprite.position, sprite.size, sprite.color, sprite.angle = stamp
        for index in range(len(self._stamps), len(shown)):
            self._sprites[index].size = (0, 0)
        self._shown = self._stamps


def _tint(colour: Colour, alpha: float) -> tuple[int, int, int, int]:
    return (*colour, 255 if alpha >= 1 else max(0, int(alpha * 255)))
