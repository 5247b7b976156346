"""The painted place behind everything, with the fog that lies on it."""

from array import array

import arcade
from arcade.gl import BufferDescription, Texture2D

from game.ui.geometry import HEIGHT, WIDTH, Point, Viewport
from game.ui.gfx.noise import noise_texture
from game.ui.gfx.pictures import ASSETS, has_picture, open_picture


class Backdrops:
    """It is told what to show while the frame is described, and drawn once, under the sprites."""

    def __init__(self, window: arcade.Window) -> None:
        self._context = context = window.ctx
        corners = context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1)))
        self._quad = context.geometry([BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP)
        folder = ASSETS / "shaders"
        self._fog = context.load_program(vertex_shader=folder / "quad.vert", fragment_shader=folder / "fog.frag")
        self._noise = noise_texture(context)
        self._wanted: tuple[str, float] | None = None
        self._loaded: tuple[str, Texture2D] | None = None

    def show(self, name: str, darkness: float) -> None:
        self._wanted = name, darkness

    def draw(self, viewport: Viewport, time: float, low_effects: bool) -> None:
        if self._wanted is None:
            return
        (name, darkness), self._wanted = self._wanted, None
        if self._loaded is None or self._loaded[0] != name:
            image = open_picture(file if has_picture(file := f"backdrops/{name}.jpg") else "backdrops/road.jpg")
            edge = self._context.CLAMP_TO_EDGE
            self._loaded = name, self._context.texture(image.size, data=image.tobytes(), wrap_x=edge, wrap_y=edge)
        self._loaded[1].use(0)
        self._noise.use(1)
        corners = (viewport.to_real(Point(0, 0)), viewport.to_real(Point(WIDTH, HEIGHT)))
        fog = self._fog
        fog["area"] = tuple(2 * v / size - 1 for corner in corners for v, size in zip(corner, viewport, strict=True))
        fog["picture"], fog["noise"], fog["time"], fog["darkness"] = 0, 1, 0 if low_effects else time, darkness
        with self._context.enabled_only():
            self._quad.render(fog)
