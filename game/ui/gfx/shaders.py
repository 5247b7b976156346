"""The fog that lies on every backdrop, and the flash of a blow."""

import random
from array import array
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription, Program, Texture2D
from PIL import Image, ImageChops

from game.ui.geometry import SCREEN, Box, Point, Viewport
from game.ui.gfx.pictures import ASSETS, has_picture, open_picture
from game.ui.theme import Colour

NOISE_SIZE = 256


class Flash(NamedTuple):
    box: Box
    colour: Colour
    age: float


def _noise() -> Image.Image:
    """Three octaves that tile. It is cosmetic, so it keeps clear of the game's random streams."""
    chance, total = random.Random(1), Image.new("L", (NOISE_SIZE, NOISE_SIZE))
    for cells, weight in ((8, 0.55), (16, 0.3), (32, 0.15)):
        grid = Image.frombytes("L", (cells, cells), bytes(int(value * weight) for value in chance.randbytes(cells**2)))
        tiled = Image.new("L", (cells * 3, cells * 3))
        for place in range(9):
            tiled.paste(grid, (place % 3 * cells, place // 3 * cells))
        middle = (cells, cells, cells * 2, cells * 2)
        total = ImageChops.add(total, tiled.resize(total.size, Image.Resampling.BICUBIC, middle))
    return total


class Shaders:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        corners = context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1)))
        self._quad = context.geometry([BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP)
        self._fog, self._flash = self._program("fog"), self._program("flash")
        self._noise = context.texture((NOISE_SIZE, NOISE_SIZE), components=1, data=_noise().tobytes())
        self._backdrop: tuple[str, Texture2D] | None = None

    def backdrop(self, viewport: Viewport, name: str, time: float, darkness: float) -> None:
        if self._backdrop is None or self._backdrop[0] != name:
            image = open_picture(file if has_picture(file := f"backdrops/{name}.jpg") else "backdrops/road.jpg")
            edge = self._context.CLAMP_TO_EDGE
            self._backdrop = name, self._context.texture(image.size, data=image.tobytes(), wrap_x=edge, wrap_y=edge)
        self._backdrop[1].use(0)
        self._fog["picture"], self._fog["time"], self._fog["darkness"] = 0, time, darkness
        with self._context.enabled_only():
            self._draw(self._fog, viewport, SCREEN)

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
