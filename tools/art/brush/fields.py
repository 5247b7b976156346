"""Arithmetic on whole images: colour, smooth steps, blur and noise."""

from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Arr = NDArray[Any]


def rgb(colour: str) -> Arr:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def step(lo: Any, hi: Any, x: Any) -> Arr:
    t = np.clip((x - lo) / (hi - lo), 0, 1)
    return np.asarray(t * t * (3 - 2 * t), np.float32)


def blur(a: Arr, sigma: float) -> Arr:
    if sigma < 8:
        return cv2.GaussianBlur(a, (0, 0), max(sigma, 0.3))
    half = cv2.resize(a, (a.shape[1] // 2 + 1, a.shape[0] // 2 + 1), interpolation=cv2.INTER_AREA)
    return cv2.resize(blur(half, sigma / 2), a.shape[1::-1])


@cache
def _table(cloud: bool) -> Arr:
    f = np.hypot(*np.meshgrid(np.fft.fftfreq(1024), np.fft.fftfreq(1024)))
    shape = (f + 1 / 160) ** -1.75 if cloud else np.exp(-((f * 9) ** 2))
    a = np.fft.ifft2(np.fft.fft2(np.random.default_rng(7).normal(size=f.shape)) * shape).real
    return np.asarray((a - a.mean()) / a.std(), np.float32)


def noise(x: Arr, y: Arr, seed: float = 0, cloud: bool = False) -> Arr:
    """Unit-variance noise with features about 1 across; `cloud` adds finer octaves."""
    k, pad = 40 if cloud else 6, -x.size % 512
    u, v = (np.pad(np.float32(a * k + seed * s % 1024).ravel(), (0, pad)) for a, s in ((x, 371.3), (y, 157.7)))
    out = cv2.remap(_table(cloud), u.reshape(-1, 512), v.reshape(-1, 512), cv2.INTER_LINEAR, None, cv2.BORDER_WRAP)
    return out.ravel()[: x.size].reshape(x.shape)
