"""Picture files as textures, each near the size at which it is drawn."""

import functools
import itertools
import logging
from pathlib import Path

import arcade
from PIL import Image

import assets
from game.ui.gfx.mod_pictures import ModPicture, fit

ASSETS = Path(assets.__file__).parent
SOLID = "solid"
"""Not a file: plain white, for rectangles."""
Picture = str | ModPicture

log = logging.getLogger(__name__)
_serials = itertools.count()


def as_texture(image: Image.Image) -> arcade.Texture:
    """Naming the hash and the hit box spares arcade from working either out of the pixels."""
    return arcade.Texture(image, hash=str(next(_serials)), hit_box_algorithm=arcade.hitbox.algo_bounding_box)


@functools.cache
def _shipped() -> frozenset[str]:
    folder = ASSETS / "pictures"
    return frozenset(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def has_picture(file: str) -> bool:
    """By a list of what ships, since the name may come from a mod and must not lead anywhere else."""
    return file in _shipped()


def _placeholder() -> Image.Image:
    return Image.new("RGBA", (8, 8), (43, 48, 56, 160))


def open_picture(file: str) -> Image.Image:
    try:
        with Image.open(ASSETS / "pictures" / file) as image:
            picture: Image.Image = image.convert("RGBA")
            return picture
    except OSError as error:
        log.warning("the picture %s cannot be read: %s", file, error)
        return _placeholder()


class Pictures:
    def __init__(self) -> None:
        self._widths: dict[Picture, int] = {}
        self._textures: dict[tuple[Picture, int, bool], arcade.Texture] = {}

    def texture(self, name: Picture, real_width: float, flipped: bool) -> arcade.Texture:
        """The atlas has no mipmaps, so a picture drawn at under half its size is reduced here, once."""
        image = None
        if name not in self._widths:
            self._widths[name] = (image := self._load(name)).width
        reduction = 1
        while reduction < 8 and self._widths[name] >= real_width * reduction * 2 and name != SOLID:
            reduction *= 2
        key = (name, reduction, flipped)
        if key not in self._textures:
            if flipped:
                self._textures[key] = self.texture(name, real_width, flipped=False).flip_left_right()
            else:
                reduced = (image or self._load(name)).convert("RGBa").reduce(reduction)
                self._textures[key] = as_texture(reduced.convert("RGBA"))
        return self._textures[key]

    def forget_mods(self) -> None:
        self._widths = {name: width for name, width in self._widths.items() if isinstance(name, str)}
        self._textures = {key: texture for key, texture in self._textures.items() if isinstance(key[0], str)}

    def _load(self, name: Picture) -> Image.Image:
        if isinstance(name, ModPicture):
            return fit(name) or _placeholder()
        return Image.new("RGBA", (8, 8), "white") if name == SOLID else open_picture(f"{name}.png")
