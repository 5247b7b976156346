"""Turns premultiplied paint into the files under assets/pictures."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import distance_transform_edt

from tools.art.brush.fields import Arr

ASSETS = Path(__file__).resolve().parents[2] / "assets"
BLEED = 8  # real pixels; enough for the texture filter at a quarter of the size


def save_plane(file: str, px: Arr) -> None:
    """A plane of a backdrop. JPEG, which decodes faster, is for an opaque one; WebP keeps premultiplied alpha."""
    path = _path(f"backdrops/{file}")
    if path.suffix == ".jpg":
        Image.fromarray(_bytes(px[..., :3])).save(path, quality=84, optimize=True)
    else:
        Image.fromarray(_bytes(px)).save(path, quality=84, alpha_quality=76, exact=True)


def save_part(name: str, px: Arr) -> None:
    _straight(px).save(_path(f"{name}.png"), optimize=True)


def save_webp(name: str, px: Arr) -> None:
    """For paintings, which PNG would keep at four times the size."""
    _straight(px).save(_path(f"{name}.webp"), quality=86, alpha_quality=76, method=4)


def save_white(name: str, px: Arr) -> None:
    """A mark for the game to tint. Brightness becomes opacity, so black paint cuts holes."""
    alpha = _bytes(px[..., 0])
    Image.fromarray(np.dstack([np.full((*alpha.shape, 3), 255, np.uint8), alpha])).save(
        _path(f"{name}.png"), optimize=True
    )


def _straight(px: Arr) -> Image.Image:
    """Straight alpha, with the nearest colour bled into clear pixels so that filtering leaves no dark fringe."""
    alpha = _bytes(px[..., 3])
    distance, nearest = distance_transform_edt(alpha == 0, return_indices=True)
    colour = _bytes(px[..., :3] / np.maximum(px[..., 3:], 1e-4))[tuple(nearest)]
    colour[distance > BLEED] = colour[alpha > 0].mean(0)
    return Image.fromarray(np.dstack([colour, alpha]))


def _bytes(values: Arr) -> Arr:
    return (np.clip(values, 0, 1) * 255 + 0.5).astype(np.uint8)


def _path(name: str) -> Path:
    path = ASSETS / "pictures" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
