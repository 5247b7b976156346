"""A figure made of jointed parts, and its animation frames."""

from __future__ import annotations

import zlib
from dataclasses import dataclass

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas, Grade
from tools.art.brush.fields import Arr
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import XY

Pose = dict[str, tuple[float, float, float]]  # part name (or "root") -> degrees clockwise, dx, dy


@dataclass
class Part:
    canvas: Canvas
    pivot: XY
    parent: str
    sway: float  # how far the part ripples, growing with distance from its pivot


class Figure:
    """Named parts on a 1000 x 1000 sheet, painted once, back to front, facing right. Frames only warp them."""

    MARGIN = 200  # room on every side of a frame for lunges and swings

    def __init__(self, name: str, size: int, accent: str, strike: Pose) -> None:
        self.name, self.scale, self.accent, self.strike = name, size / 1000, accent, strike
        self.parts: dict[str, Part] = {}

    def part(self, name: str, pivot: XY = (500, 800), parent: str = "root", sway: float = 0) -> Canvas:
        canvas = Canvas(1000, 1000, self.scale, zlib.crc32(f"{self.name}/{name}".encode()))
        self.parts[name] = Part(canvas, pivot, parent, sway)
        return canvas

    def soak(self, gloom: float, grade: Grade, spare: tuple[str, ...] = ("fire",)) -> Figure:
        """Finish every part under one shadow, deepest where `grade` starts. Parts that give light are spared."""
        for name, part in self.parts.items():
            part.canvas.soak(gloom * (name not in spare), grade, name not in spare)
        return self

    def _matrix(self, name: str, pose: Pose) -> Arr:
        part, (turn, dx, dy) = self.parts.get(name), pose.get(name, (0, 0, 0))
        m = np.vstack([cv2.getRotationMatrix2D(part.pivot if part else (500, 800), -turn, 1), (0, 0, 1)])
        m[:2, 2] += dx, dy
        return np.asarray(self._matrix(part.parent, pose) @ m) if part else m

    def idle(self, t: float = 0) -> Arr:
        """A frame of the breathing loop, for t in 0..1."""
        beat = float(np.sin(2 * np.pi * t))
        return self._posed({"root": (0, 0, -9 * beat), "head": (2.5 * beat, 0, 0)}, t).px

    def attack(self, t: float) -> Arr:
        """A frame of the wind-up, blow and recovery, for t in 0..1."""
        swing = float(np.interp(t, (0, 0.3, 0.5, 0.65, 1), (0, -0.6, 1, 0.9, 0)))
        out = self._posed({k: (a * swing, dx * swing, dy * swing) for k, (a, dx, dy) in self.strike.items()}, t)
        if 0.4 < t < 0.85:
            out.stroke("840,170,4 1170,350,50 1280,690,110 1060,1130,10", 0, SUMI, min(1, swing * 1.2), 0.6, -0.5)
            out.stroke("900,200,2 1190,380,20 1290,710,44 1100,1090,4", 0, self.accent, swing, 0.4)
        return out.px

    def _posed(self, pose: Pose, t: float) -> Canvas:
        out = Canvas(1000 + 2 * self.MARGIN, 1000 + 2 * self.MARGIN, self.scale, 1)
        x, y = out.x - self.MARGIN, out.y - self.MARGIN
        for i, (name, part) in enumerate(self.parts.items()):
            m = np.linalg.inv(self._matrix(name, pose)).astype(np.float32)
            u, v = m[0, 0] * x + m[0, 1] * y + m[0, 2], m[1, 0] * x + m[1, 1] * y + m[1, 2]
            if part.sway:
                far = np.hypot(u - part.pivot[0], v - part.pivot[1]) / 400
                u = u + part.sway * far * np.sin(far * 4 - 2 * np.pi * t + i)
            layer = cv2.remap(part.canvas.px, u * self.scale, v * self.scale, cv2.INTER_LINEAR)
            out.px = layer + out.px * (1 - layer[..., 3:])
        return out
