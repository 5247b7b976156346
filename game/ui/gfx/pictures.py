"""Finds and opens picture files. One that is missing or damaged is logged, and a grey patch stands in."""

import functools
import logging
import os
from pathlib import Path

from PIL import Image, WebPImagePlugin  # noqa: F401 (or Pillow would load every format to find that one)

import assets
from game.ui.gfx.mod_pictures import ModPicture, fit

ASSETS = Path(assets.__file__).parent
SOLID = "solid"
"""Not a file: plain white, for rectangles."""
Picture = str | ModPicture
"""A name under assets/pictures, without its ending, or a mod's picture."""

log = logging.getLogger(__name__)


@functools.cache
def _shipped() -> frozenset[str]:
    top = str(ASSETS / "pictures")  # pathlib would take ten times as long, at start-up
    return frozenset(
        f"{folder}/{file}"[len(top) + 1 :].replace(os.sep, "/") for folder, _, files in os.walk(top) for file in files
    )


def has_picture(file: str) -> bool:
    """By a list of what ships, since the name may come from a mod and must not lead anywhere else."""
    return file in _shipped()


def pictures_in(folder: str) -> list[str]:
    return sorted(file.rpartition(".")[0] for file in _shipped() if file.startswith(f"{folder}/"))


def _placeholder() -> Image.Image:
    return Image.new("RGBA", (8, 8), (43, 48, 56, 160))


def as_rgba(image: Image.Image) -> Image.Image:
    """Decoded, and copied only if it has to be."""
    image.load()
    return image if image.mode == "RGBA" else image.convert("RGBA")


def open_picture(file: str) -> Image.Image:
    try:
        with Image.open(ASSETS / "pictures" / file) as image:
            return as_rgba(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        log.warning("the picture %s cannot be read: %s", file, error)
        return _placeholder()


def load(name: Picture) -> Image.Image:
    if isinstance(name, ModPicture):
        return fit(name) or _placeholder()
    if name == SOLID:
        return Image.new("RGBA", (8, 8), "white")
    return open_picture(next((file for file in (f"{name}.webp", f"{name}.jpg") if has_picture(file)), f"{name}.png"))
