"""Drums from the modes of a round membrane, and wooden things that are struck."""

import numpy as np
from scipy.special import jn_zeros, jv

from tools.sound.dsp import Arr, Dice, burst, clock, driven, layer, peaked, ring

_MEMBRANE = sorted((zero, order) for order in range(8) for zero in jn_zeros(order, 4))


def membrane(dice: Dice, pitch: float, decay: float, force: float, stick: float, sag: float) -> Arr:
    """`stick` is the highest frequency that the beater excites well. A hard blow stretches the skin by `sag`."""
    radius, seconds = dice.uniform(0.2, 0.36), decay * 6
    modes = []
    for zero, order in _MEMBRANE:
        ratio = zero / _MEMBRANE[0][0]
        strength = jv(order, zero * radius) / (1 + (pitch * ratio / (stick * (0.4 + force))) ** 2)
        modes.append((pitch * ratio * dice.uniform(0.995, 1.005), strength, decay / ratio**0.85))
    modes.append((pitch * 1.06, 0.12, decay))  # the far head, driven by the air inside
    return peaked(ring(modes, seconds, 1 + sag * force * np.exp(-clock(seconds) / 0.045)))


def odaiko(dice: Dice, force: float = 1) -> Arr:
    skin = membrane(dice, 55, 0.42, force, 330, 0.3)
    blow = layer(skin, 0.35 * burst(dice, 0.05, 90, 520), 0.3 * force * burst(dice, 0.008, 400, 2600))
    return force * driven(blow, 1 + force)


def taiko(dice: Dice, force: float = 1) -> Arr:
    skin = membrane(dice, 98, 0.2, force, 620, 0.22)
    blow = layer(skin, 0.3 * burst(dice, 0.03, 160, 950), 0.4 * force * burst(dice, 0.005, 700, 4200))
    return force * driven(blow, 0.8 + force)


def shime(dice: Dice, force: float = 1) -> Arr:
    """The small, tightly roped drum."""
    return force * layer(membrane(dice, 392, 0.05, force, 2200, 0.05), 0.45 * burst(dice, 0.004, 1400, 7000))


def tsuzumi(dice: Dice, force: float = 1) -> Arr:
    """The shoulder drum. The hand lets go of its cords as it is struck, so the note drops."""
    bend = 1 + 0.14 * np.exp(-clock(0.9) / 0.07)
    skin = ring([(262, 1, 0.13), (421, 0.3, 0.06), (530, 0.25, 0.08), (790, 0.14, 0.04), (1130, 0.1, 0.02)], 0.9, bend)
    return force * layer(peaked(skin), 0.35 * burst(dice, 0.005, 500, 3000))


def wood(dice: Dice, pitch: float, decay: float = 0.02) -> Arr:
    ratios = (1, 1.47, 2.09, 2.76, 3.9, 5.4)
    modes = [
        (pitch * ratio * dice.uniform(0.98, 1.02), dice.uniform(0.6, 1) / ratio, decay / ratio**0.6) for ratio in ratios
    ]
    return peaked(layer(peaked(ring(modes, decay * 8)), 0.5 * burst(dice, 0.0015, pitch, min(pitch * 7, 12_000))))


def rim(dice: Dice, force: float = 1) -> Arr:
    return force * wood(dice, 1050, 0.014)


def clappers(dice: Dice, force: float = 1) -> Arr:
    """Hyoshigi: two bars of oak, never quite alike."""
    return force * layer(wood(dice, 1870, 0.04), (0.001, 0.7 * wood(dice, 2210, 0.03)))


def mokugyo(dice: Dice, force: float = 1) -> Arr:
    """The hollow wooden fish that keeps time for a sutra."""
    hollow = ring([(294, 1, 0.05), (470, 0.35, 0.025), (810, 0.25, 0.014), (1390, 0.12, 0.008)], 0.4)
    return force * layer(peaked(hollow), 0.25 * burst(dice, 0.004, 300, 2200))
