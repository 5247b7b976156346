"""The three planes of a backdrop, the air between them, and the last coats that they share."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

from tools.art.brush.fields import noise, rgb, step
from tools.art.brush.palette import MIST
from tools.art.brush.screen import ALL, BACKDROP_DENSITY, Screen
from tools.art.output import ASSETS, save_plane

WIDTH, HEIGHT = 1280, 720
WIDEST_TEXTURE = 4096

Band = tuple[float, float, float]  # the height at which fog is thickest, its depth and its strength


class Stage:
    """`far` is paper; `middle` and `near` are clear sheets. Paint whatever a nearer plane hides, since it moves."""

    def __init__(self, seed: int, paper: str = "#1c2027", widths: tuple[int, int, int] = (WIDTH,) * 3) -> None:
        self.far, self.middle, self.near = self.planes = tuple(
            Screen(width, HEIGHT, seed + 100 * depth, min(BACKDROP_DENSITY, WIDEST_TEXTURE / width))
            for depth, width in enumerate(widths)
        )
        self.far.paper(paper)
        self.logo: Screen | None = None
        self._scene: dict[str, Any] = {"lights": []}

    def air(self, far_fog: Band, near_fog: Band, mist: str = MIST) -> None:
        """The fog that drifts in play, behind the middle plane and before it."""
        self._scene |= {"mist": _channels(mist), "far_fog": far_fog, "near_fog": near_fog}

    def light(self, x: float, y: float, radius: float, strength: float = 1) -> None:
        """What is painted here flickers, and holds off the darkness."""
        self._scene["lights"].append((round(x), round(y), round(radius), strength))

    def motes(self, count: int, colour: str, size: float, velocity: tuple[float, float], length: float = 1) -> None:
        motes = {"count": count, "colour": _channels(colour), "size": size, "velocity": velocity, "length": length}
        self._scene["motes"] = motes

    def finish_for_text(self, shadow: str = "#0e1015") -> Stage:
        """Sink all but the left third, because text, cards and buttons go there."""
        for c in self.planes:
            reach = np.hypot(c.x / 2 - 150, (c.y / 2 - 400) * 0.5) + 16 * noise(c.x / 300, c.y / 110, 3, True)
            c.lay(ALL, step(200, 560, reach) * 0.72, shadow, True)
        self._scene["clear_right"] = 0.75
        return self.finish(0.5)

    def finish_for_battle(self) -> Stage:
        """Sink the foot for the hand of cards and the top strip for the meter."""
        for c in self.planes:
            c.dim((640, 620, 640, 400), 0.74)
            c.dim((640, 10, 640, 150), 0.62)
        return self.finish(0.45)

    def finish(self, vignette: float) -> Stage:
        for c in self.planes:
            c.vignette(vignette)
            c.tooth()
        return self

    def save(self, name: str) -> None:
        sheets = {"far.jpg": self.far, "middle.webp": self.middle, "near.webp": self.near, "logo.webp": self.logo}
        planes = {file.split(".")[0]: _save(name, file, sheet) for file, sheet in sheets.items() if sheet}
        lines = ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in (planes | self._scene).items())
        (ASSETS / "pictures" / "backdrops" / name / "scene.json").write_text(f"{{\n{lines}\n}}\n")


def _save(name: str, file: str, sheet: Screen) -> dict[str, Any]:
    """Cropped to its paint, with a clear rim for the game to smear over the rest."""
    rows, columns = (np.flatnonzero(sheet.px[..., 3].max(axis) > 0.002) for axis in (1, 0))
    top, left = max(rows[0] - 4, 0), max(columns[0] - 4, 0)
    px = sheet.px[top : rows[-1] + 5, left : columns[-1] + 5]
    save_plane(f"{name}/{file}", px)
    box = [round(float(side) / sheet.density, 2) for side in (left, top, px.shape[1], px.shape[0])]
    return {"file": file, "box": box, "travel": sheet.w - WIDTH}


def _channels(colour: str) -> list[int]:
    return [round(float(share) * 255) for share in rgb(colour)]
