"""The sheet and the marks that a brush can make on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
from scipy.spatial import cKDTree

from tools.art.brush.fields import Arr, blur, noise, rgb, step
from tools.art.brush.palette import GOFUN, SLATE, SUMI, WASHI
from tools.art.brush.paths import XY, Path, curves, even, normals, run_lengths, tube

Grade = tuple[float, float, float, float]  # full strength at (x0, y0), gone at (x1, y1)


class Canvas:
    """Premultiplied RGBA, measured in units; `scale` is pixels per unit. `inside` clips a mark to earlier paint."""

    def __init__(self, width: float, height: float, scale: float = 1, seed: int = 0) -> None:
        self.px: Arr = np.zeros((round(height * scale), round(width * scale), 4), np.float32)
        self.y, self.x = np.indices(self.px.shape[:2], np.float32) / scale
        self.scale, self.rng, self.frame, self.zoom = scale, np.random.default_rng(seed), np.eye(3), 1.0

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, zoom: float = 1, flip: bool = False) -> Iterator[None]:
        """Draw in a local frame: design a head upright, then tilt it into place."""
        old, f = (self.frame, self.zoom), -1 if flip else 1
        c, s = np.cos(np.radians(turn)) * zoom, np.sin(np.radians(turn)) * zoom
        self.frame, self.zoom = self.frame @ np.array([[c * f, -s, x], [s * f, c, y], [0, 0, 1]]), self.zoom * zoom
        yield
        self.frame, self.zoom = old

    def place(self, p: Any) -> Arr:
        """Points of the local frame on the sheet."""
        return np.asarray(np.asarray(p)[..., :2] @ self.frame[:2, :2].T + self.frame[:2, 2])

    def _patch(self, pts: Arr, pad: float) -> tuple[Any, Arr, Arr]:
        """The pixel box round some placed points, a blank mask for it, and its origin."""
        size = np.array(self.px.shape[1::-1])
        lo = np.clip((pts.min(0) - pad) * self.scale - 2, 0, size - 1).astype(int)
        hi = np.clip((pts.max(0) + pad) * self.scale + 3, lo + 1, size).astype(int)
        return np.s_[lo[1] : hi[1], lo[0] : hi[0]], np.zeros((hi - lo)[::-1], np.uint8), lo

    def mask(self, shapes: list[Arr], pad: float, tones: Any = None) -> tuple[Any, Arr]:
        """The pixel box round some outlines and their cover within it, as `lay` takes them."""
        box, m, lo = self._patch(self.place(np.vstack(shapes)), pad)
        big = np.zeros((m.shape[0] * 3, m.shape[1] * 3), np.uint8)
        for i, p in enumerate(shapes):
            points = ((self.place(p) * self.scale - lo) * 3 + 1.5).astype(np.int32)
            cv2.fillPoly(big, [points], (255 if tones is None else int(tones[i] * 255),))
        return box, cv2.resize(big, m.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32) / 255

    def ramp(self, box: Any, grade: Grade) -> Arr:
        """Over a pixel box: 0 where `grade` starts and 1 where it ends."""
        a, b = self.place(np.reshape(grade, (2, 2)))
        d = (b - a) / ((b - a) ** 2).sum()
        return np.asarray((self.x[box] - a[0]) * d[0] + (self.y[box] - a[1]) * d[1], np.float32)

    def lay(self, box: Any, cover: Arr, colour: str, inside: bool = False) -> None:
        a, px = np.clip(cover, 0, 1)[..., None].astype(np.float32), self.px[box]
        px += a * (np.append(rgb(colour), np.float32(1)) * (px[..., 3:] if inside else 1) - px)

    def fill(self, path: Path, colour: str = SUMI, alpha: float = 1, inside: bool = False) -> None:
        """Flat colour with a clean edge, for shapes too small or too straight to survive a wash."""
        area, mask = self.mask([p[:, :2] for p in curves(path, True)], 2)
        self.lay(area, mask * alpha, colour, inside)

    def stroke(
        self,
        path: Path,
        width: float = 6,
        colour: str = SUMI,
        alpha: float = 1,
        dry: float = 0.3,
        side: float = 0,
        inside: bool = False,
    ) -> None:
        """A bristle stroke that presses, swells and lifts. `dry` is kasure; `side` (-1..1) loads one edge only."""
        for raw in curves(path):
            seed, length = self.rng.uniform(0, 99), run_lengths(raw)[-1] * self.zoom
            raw = even(raw, int(length) + 8)
            p, t = self.place(raw), np.linspace(0, 1, len(raw))
            press = np.interp(t, (0, 0.04, 0.14, 0.4, 0.7, 0.9, 1), (0.3, 0.85, 1.05, 0.9, 0.75, 0.36, 0.05))
            press *= 1 + 0.28 * noise(t * length / (50 + 4 * width), t * 0, seed)
            half = np.abs(raw[:, 2] if raw.shape[1] > 2 else press * width) * self.zoom / 2 + 0.05
            box, m, lo = self._patch(p, half.max() * 1.3)
            cv2.polylines(
                m, [(p * self.scale - lo).astype(np.int32)], False, (1,), int(half.max() * 2.6 * self.scale) + 4
            )
            if not m.any():
                continue
            x, y = self.x[box][m > 0], self.y[box][m > 0]
            dist, i = cKDTree(p).query(np.c_[x, y])
            h, s, across = half[i], t[i] * length, ((np.c_[x, y] - p[i]) * normals(p)[i]).sum(1)
            v, tooth, wide = across / h, noise(x / 2.2, y / 2.2), half.max()
            lane = v * (wide + 2)  # bristles converge as the brush lifts
            hair = 0.75 * noise(s / 110, lane / 2.2, seed) + 0.6 * noise(s / 170, lane / (3 + wide / 4), seed + 1)
            rough = min(wide * 0.1, 1.2) * noise(x / 7, y / 7, seed, True) + dry * h * 0.22 * hair
            body = np.clip((h + rough - dist) * self.scale + 0.5, 0, 1) * np.minimum(h * 2.5 * self.scale, 1)
            load = 2.3 + 2.5 * max(0, 1 - dry * 5) - dry * (1.3 + 3.0 * t[i] ** 1.3 + 1.1 * v * v) + hair + 0.38 * tooth
            tone = (1 - abs(side) * step(-0.9, 1, v * np.sign(side))) * (0.95 + 0.06 * hair)
            cover = np.zeros(m.shape, np.float32)
            cover[m > 0] = body * step(-0.3, 0.45, load) * tone * alpha
            self.lay(box, cover + blur(cover, 2.2 * self.scale) * 0.22 * (1 - cover), colour, inside)

    def wash(
        self,
        path: Path,
        colour: str = SUMI,
        alpha: float = 0.5,
        bleed: float = 4,
        mottle: float = 1,
        grade: Grade | None = None,
        inside: bool = False,
    ) -> None:
        """A wet pool: dark rim where it dried, feathered where it bled (nijimi), with blooms and grain."""
        box, m = self.mask([p[:, :2] for p in curves(path, True)], bleed * 3 + 4)
        x, y, seed = self.x[box], self.y[box], self.rng.uniform(0, 99)
        cloud, soft = noise(x / 70, y / 70, seed, True), 0.07 + 0.4 * step(-0.6, 1, noise(x / 110, y / 110, seed))
        m, soft = blur(m, bleed * self.scale), np.maximum(soft, 0.5 / (1 + (bleed * self.scale) ** 2))
        fringe = noise(x / (8 + bleed * 1.6), y / (8 + bleed * 1.6), seed + 2, True) * 0.55 * m * (1 - m)
        m = step(0.5 - soft, 0.5 + soft, m + fringe)
        bloom = step(0.55, 0.68, cloud) * np.exp(-np.abs(cloud - 0.6) * 2.5) - 0.6 * step(0.62, 0.5, cloud) + 0.3
        tone = 1 + mottle * (0.1 * cloud + 0.11 * bloom + 0.055 * noise(x / 2.2, y / 2.2))
        tone += mottle * 1.1 * np.clip(m - blur(m, 3 * self.scale), 0, 1)
        if grade:
            tone *= step(1, 0, self.ramp(box, grade) + 0.08 * cloud)
        self.lay(box, m * tone * alpha, colour, inside)

    def form(
        self,
        path: Path,
        colour: str = GOFUN,
        line: float = 5,
        shade: float = 0.4,
        depth: float = 18,
        tint: str = SLATE,
        ink: str = SUMI,
    ) -> None:
        """An opaque shape: body colour, a wet shadow away from the moon, and a contour of separate strokes."""
        for outline in curves(path, True):
            box, m = self.mask([outline], depth * 2 + 4)
            x, y, d = self.x[box], self.y[box], depth * self.scale * self.zoom
            self.lay(box, m, colour)
            lit = cv2.warpAffine(blur(m, d * 0.6), np.array([[1, 0, d * 0.55], [0, 1, -d * 0.6]]), m.shape[::-1])
            cloud = noise(x / 36, y / 48, self.rng.uniform(0, 99), True)
            dark = 1 - lit + 0.1 * cloud
            dark = 0.25 * step(0.3, 0.4, dark) + 0.9 * step(-0.1, 1, dark) + 0.07 * cloud + 0.08
            self.lay(box, m * dark * shade * (1 + 0.13 * noise(x / 2.2, y / 2.2)), tint)
            ring = even(np.vstack([outline, outline[:1]]), 240)
            count = int(np.clip(run_lengths(ring)[-1] / 210, 2, 9))
            cuts = np.r_[0, (np.arange(1, count) + self.rng.uniform(-0.3, 0.3, count - 1)) * 240 / count, 240]
            for a, b in pairwise(cuts.astype(int)) if line else ():
                arc = ring[max(a - 3, 0) : b + 3] + self.rng.normal(0, line * 0.2, 2)
                self.stroke(
                    arc if arc[0, 1] < arc[-1, 1] else arc[::-1], line * self.rng.uniform(0.5, 1.7), ink, dry=0.48
                )

    def hair(
        self,
        guides: str | list[Arr],
        count: int = 120,
        width: float = 2,
        colour: str = SUMI,
        alpha: float = 1,
        stray: float = 6,
        short: float = 0.5,
        inside: bool = False,
    ) -> None:
        """Tapered strands, gathered in locks, that fill the space between two or more guide curves."""
        g = np.array([even(p[:, :2], 40) for p in (curves(guides) if isinstance(guides, str) else guides)])
        t, r, strands = np.linspace(0, 1, 40), self.rng, []
        locks = np.c_[r.uniform(0, 1, count // 12 + 2), r.uniform(short, 1, count // 12 + 2)]
        for u in r.uniform(0, 1, count):
            home, reach = locks[np.abs(locks[:, 0] - u).argmin()]
            k = (u + (home - u) * t * 0.85)[:, None] * (len(g) - 1)
            p = np.sum([np.clip(1 - np.abs(k - j), 0, 1) * guide for j, guide in enumerate(g)], 0)
            wander = noise(t * 2.5, t * 0, home * 99) + noise(t * 2.5, t * 0, u * 99) * r.choice((0.3, 0.3, 0.3, 1.6))
            p = even(
                (p + normals(p) * (wander * stray * t)[:, None])[: max(4, int(40 * reach * r.uniform(0.75, 1)))], 40
            )
            side = normals(p) * (np.sin(np.pi * t**0.55) * width * r.uniform(0.2, 0.7))[:, None]
            strands.append(np.vstack([p + side, (p - side)[::-1]]))
        box, m = self.mask(strands, 8, np.sort(r.uniform(0.5, 1, count)))
        self.lay(box, (m + blur(m, 3 * self.scale) * 0.35 * (1 - m)) * alpha, colour, inside)

    def fur(
        self, path: Path, reach: XY, count: int = 40, width: float = 3, colour: str = SUMI, alpha: float = 1
    ) -> None:
        """Short curved flicks rooted along a path and combed towards `reach`: pelts, grass, frayed hems."""
        t, r, tufts = np.linspace(0, 1, 8)[:, None], self.rng, []
        for root in r.choice(np.vstack([even(p, 200) for p in curves(path)]), count):
            d = (reach + r.normal(0, 0.2, 2) * np.hypot(*reach)) * r.uniform(0.35, 1.1)
            p = root[:2] + r.normal(0, width, 2) + d * t + d[::-1] * (-1, 1) * t * t * r.normal(0.1, 0.17)
            tufts.append(tube(np.c_[p, np.sin(np.pi * t**0.5) * width * r.uniform(0.4, 1.1)]))
        box, m = self.mask(tufts, 2, np.sort(r.uniform(0.5, 1, count)))
        self.lay(box, m * alpha, colour)

    def splatter(
        self,
        x: float,
        y: float,
        spread: float,
        count: int = 30,
        size: float = 5,
        colour: str = SUMI,
        alpha: float = 0.9,
        inside: bool = False,
    ) -> None:
        r, ring = self.rng, np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 6, 12)])
        drops = [
            (x, y) + r.normal(0, spread / 2, 2) + ring * r.normal(1, 0.13, (12, 1)) * size * (0.14 + r.random() ** 5)
            for _ in range(count)
        ]
        box, m = self.mask(drops, 2)
        self.lay(box, m * alpha, colour, inside)

    def glow(self, x: float, y: float, radius: float, colour: str, alpha: float = 0.5, inside: bool = False) -> None:
        centre, radius = self.place([(x, y)]), radius * self.zoom
        box, _, _ = self._patch(centre, radius)
        px, py = self.x[box], self.y[box]
        fall = np.clip(1 - np.hypot(px - centre[0, 0], py - centre[0, 1]) / radius, 0, 1)
        self.lay(box, step(0, 1, fall) ** 1.6 * alpha * (1 + 0.12 * noise(px / 40, py / 40, x, True)), colour, inside)

    def fade(self, grade: Grade) -> None:
        """Let everything painted so far dissolve into mist."""
        t = self.ramp(np.s_[:, :], grade) + 0.13 * noise(self.x / 110, self.y / 45, self.rng.uniform(0, 99), True)
        self.px *= step(1, 0, t + 0.03 * noise(self.x / 2.2, self.y / 2.2))[..., None]

    def soak(self, gloom: float, grade: Grade, wet: float = 1) -> None:
        """The last pass: flood the shadow side with thin ink, then let some edges run into the paper."""
        x, y, seed, every = self.x, self.y, self.rng.uniform(0, 99), np.s_[:, :]
        cloud, tooth = noise(x / 120, y / 170, seed, True), noise(x / 2.4, y / 2.4)
        pool = 1 - self.ramp(every, grade) + 0.14 * cloud
        tides = sum(step(k, k + 0.025, pool) * (0.15 + 0.1 * np.exp(-np.abs(pool - k) * 18)) for k in (0.2, 0.48, 0.75))
        self.lay(every, gloom * (tides + 0.5 * step(0, 1.1, pool)) * (1 + 0.1 * tooth), "#14161c", True)
        u, v = ((a + 4 * noise(x / 22, y / 22, seed + k + 5, True)) * self.scale for k, a in enumerate((x, y)))
        run = cv2.remap(blur(self.px, 7 * self.scale), u, v, cv2.INTER_LINEAR)
        damp = (wet * step(-0.4, 1.3, noise(x / 130, y / 130, seed + 9)) * step(-0.1, 0.6, pool))[..., None]
        run = run * (step(0.03, 0.16, run[..., 3]) * 0.5 / np.maximum(run[..., 3], 0.3))[..., None] * damp
        self.px += run * (1 - self.px[..., 3:])
        self.px[..., :3] = self.px[..., :3] * (0.97 + 0.028 * tooth + 0.025 * cloud)[..., None]

    def paper(self, colour: str = WASHI) -> None:
        """Cover the canvas with washi: cloudy pulp, tooth and long fibres."""
        x, y, r = self.x, self.y, self.rng
        tone = 1 + 0.03 * noise(x / 130, y / 130, r.uniform(0, 99), True) + 0.016 * noise(x / 1.5, y / 1.5)
        fibres = np.zeros(x.shape, np.uint8)
        for _ in range(int(x.size / self.scale**2) // 4800):
            walk = (
                r.uniform(0, x.shape[::-1]) + np.cumsum(r.normal(0, 2.4, 2) + r.normal(0, 1.3, (8, 2)), 0) * self.scale
            )
            cv2.polylines(fibres, [walk.astype(np.int32)], False, (int(r.integers(60, 255)),), 1, cv2.LINE_AA)
        self.px[:] = np.dstack([rgb(colour) * (tone + fibres / 4500)[..., None], np.ones_like(x)])
