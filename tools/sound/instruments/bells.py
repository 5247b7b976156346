"""Bells. No bell is quite round, so each of its inharmonic partials is a pair that beats."""

from collections.abc import Sequence

from tools.sound.dsp import Arr, Dice, Mode, burst, layer, peaked, ring, scatter

_TEMPLE = (
    (1, 0.7, 1),
    (2.01, 1, 0.75),
    (2.76, 0.75, 0.5),
    (3.95, 0.5, 0.36),
    (5.13, 0.55, 0.26),
    (6.62, 0.4, 0.19),
    (8.3, 0.33, 0.13),
    (10.4, 0.26, 0.09),
    (12.7, 0.2, 0.06),
    (15.6, 0.15, 0.04),
    (19.1, 0.11, 0.028),
    (23.8, 0.08, 0.018),
)
_BOWL = ((1, 1, 1), (2.77, 0.6, 0.55), (5.18, 0.3, 0.25), (8.16, 0.14, 0.11), (11.66, 0.06, 0.05))
_PLATE = ((1, 1, 1), (1.58, 0.7, 0.7), (2.31, 0.8, 0.6), (2.94, 0.4, 0.4), (3.87, 0.45, 0.3), (5.2, 0.2, 0.2))


def _bronze(dice: Dice, partials: Sequence[Mode], pitch: float, decay: float, beat: float) -> Arr:
    modes = []
    for ratio, strength, lasting in partials:
        apart = beat * ratio**0.6 * dice.uniform(0.7, 1.3)
        modes += [(pitch * ratio, strength, decay * lasting), (pitch * ratio + apart, strength * 0.55, decay * lasting)]
    return peaked(ring(modes, decay * 5))


def temple_bell(dice: Dice, force: float = 1, pitch: float = 73.42, decay: float = 4.5) -> Arr:
    """Bonsho, struck with a swinging beam."""
    return force * layer(_bronze(dice, _TEMPLE, pitch, decay, 0.9), 0.3 * burst(dice, 0.025, 100, 900))


def bowl(dice: Dice, force: float = 1, pitch: float = 1174.7, decay: float = 1.6) -> Arr:
    """Rin, the bell of a household altar."""
    return force * layer(_bronze(dice, _BOWL, pitch, decay, 2.6), 0.15 * burst(dice, 0.002, 1500, 7000))


def gong(dice: Dice, force: float = 1, pitch: float = 1175, decay: float = 0.11) -> Arr:
    """Kane, a small thick dish. With a low pitch and a long decay it is a fire bell."""
    return force * layer(_bronze(dice, _PLATE, pitch, decay, 7), 0.35 * burst(dice, 0.002, 1500, 9000))


def suzu(dice: Dice, force: float = 1, seconds: float = 0.45) -> Arr:
    """A shaken tree of pellet bells."""
    pitches = dice.uniform(2500, 4300, 9)
    shake = scatter(
        dice, seconds, int(seconds * 90), (1, 0.5, 0.2, 0.04), lambda: gong(dice, 1, dice.choice(pitches), 0.07)
    )
    return force * shake
