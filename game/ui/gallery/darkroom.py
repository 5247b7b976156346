"""Draws to a framebuffer of any size, whatever the display's, and hands back the picture."""

from collections.abc import Callable

import arcade
from PIL import Image

from game.ui.geometry import Box, Viewport
from game.ui.gfx.painter import Painter


class Darkroom:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._window = arcade.Window(64, 64, "Spiritboard", visible=False, antialiasing=False)
        context = self._window.ctx
        self._film = context.framebuffer(color_attachments=[context.texture(viewport)])
        self.painter = Painter(self._window)

    def develop(self, draw: Callable[[Painter], object], time: float = 0) -> Image.Image:
        with self._film.activate():
            self._film.clear(color=(0, 0, 0, 255))
            self.painter.begin(self._viewport, time)
            draw(self.painter)
            self.painter.end()
            pixels = self._film.read(components=4)
        return Image.frombytes("RGB", self._viewport, pixels, "raw", "RGBX", 0, -1)

    def cut(self, picture: Image.Image, box: Box) -> Image.Image:
        """The part that shows a box of the virtual screen."""
        scale, margin = self._viewport.scale, self._viewport.margin
        left, top = round(margin.x + box.left * scale), round(margin.y + box.top * scale)
        return picture.crop((left, top, left + int(box.width * scale), top + int(box.height * scale)))

    def close(self) -> None:
        self._window.close()
