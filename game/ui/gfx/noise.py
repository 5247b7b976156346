"""The cloudy texture that shaders read their raggedness from."""

import functools
import random

import arcade
from arcade.gl import Texture2D
from PIL import Image, ImageChops

NOISE_SIZE = 256


@functools.cache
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


def noise_texture(context: arcade.ArcadeContext) -> Texture2D:
    return context.texture((NOISE_SIZE, NOISE_SIZE), components=1, data=_noise().tobytes())
