"""The flash of a blow."""

from array import array
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription, Program

from game.ui.geometry import Box, Point, Viewport
from game.ui.gfx.noise import noise_texture
from game.ui.gfx.pictures import ASSETS
from game.ui.theme import Colour


class Flash(NamedTuple):
    box: Box
    colour: Colour
    age: float


class Shaders:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        corners = context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1)))
        self._quad = context.geometry([BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP)
        self._flash = self._program("flash")
        self._noise = noise_texture(context)

    def flash(self, viewport: Viewport, flash: Flash) -> None:
        self._flash["tint"], self._flash["age"] = tuple(part / 255 for part in flash.colour), flash.age
        with self._context.enabled_only(self._context.BLEND):
            self._context.blend_func = self._context.SRC_ALPHA, self._context.ONE
            self._draw(self._flash, viewport, flash.box)
            self._context.blend_func = self._context.BLEND_DEFAULT

    def _program(self, name: str) -> Program:
        folder = ASSETS / "shaders"
        return self._context.load_program(vertex_shader=folder / "quad.vert", fragment_shader=folder / f"{name}.frag")

    def _draw(self, program: Program, viewport: Viewport, box: Box) -> None:
        corners = (viewport.to_real(Point(box.left, box.top)), viewport.to_real(Point(box.right, box.bottom)))
        program["area"] = tuple(
            2 * v / size - 1 for corner in corners for v, size in zip(corner, viewport, strict=True)
        )
        program["noise"] = 1
        self._noise.use(1)
        self._quad.render(program)
