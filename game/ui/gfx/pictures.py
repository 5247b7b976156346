"""Picture files as textures, each near the size at which it is drawn."""

import functools
import logging
from pathlib import Path

import arcade
from PIL import Image

import assets

ASSETS = Path(assets.__file__).parent
SOLID = "solid"
"""Not a file: plain white, for rectangles."""

log = logging.getLogger(__name__)


def as_texture(image: Image.Image, name: str) -> arcade.Texture:
    """Naming the hash and the hit box spares arcade from working either out of the pixels."""
    return arcade.Texture(image, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


@functools.cache
def has_picture(name: str) -> bool:
    return (ASSETS / "pictures" / f"{name}.png").is_file()


def open_picture(file: str) -> Image.Image:
    try:
        with Image.open(ASSETS / "pictures" / file) as image:
            picture: Image.Image = image.convert("RGBA")
            return picture
    except OSError as error:
        log.warning("the picture %s cannot be read: %s", file, error)
        return Image.new("RGBA", (8, 8), (43, 48, 56, 160))


class Pictures:
    def __init__(self) -> None:
        self._widths: dict[str, int] = {}
        self._textures: dict[tuple[str, int, bool], arcade.Texture] = {}

    def texture(self, name: str, real_width: float, flipped: bool) -> arcade.Texture:
        """The atlas has no mipmaps, so a picture drawn at under half its size is reduced here, once."""
        if name not in self._widths:
            self._widths[name] = self._load(name).width
        reduction = 1
        while reduction < 8 and self._widths[name] >= real_width * reduction * 2 and name != SOLID:
            reduction *= 2
        key = (name, reduction, flipped)
        if key not in self._textures:
            if flipped:
                self._textures[key] = self.texture(name, real_width, flipped=False).flip_left_right()
            else:
                image = self._load(name).convert("RGBa").reduce(reduction).convert("RGBA")
                self._textures[key] = as_texture(image, f"{name}/{reduction}")
        return self._textures[key]

    def _load(self, name: str) -> Image.Image:
        return Image.new("RGBA", (8, 8), "white") if name == SOLID else open_picture(f"{name}.png")
