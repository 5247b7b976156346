"""Candles, bells, and the things that arrive."""

from tools.sound.clip import clip
from tools.sound.dsp import Arr, Dice, burst, clock, curve, cycles, layer, noise, peaked, sine
from tools.sound.instruments.bells import bowl, temple_bell
from tools.sound.instruments.drums import clappers, odaiko
from tools.sound.instruments.matter import STRIKE, flame, gravel, rumble, whoosh
from tools.sound.instruments.strings import biwa
from tools.sound.instruments.throat import utter
from tools.sound.instruments.winds import nohkan
from tools.sound.notation import read


@clip(-24, room=1.4, wet=0.35)
def candle_out(dice: Dice) -> Arr:
    puff = whoosh(dice, 0.24, (1300, 750, 380), STRIKE, 1.2)
    gutter = flame(dice, 0.2, STRIKE)
    return layer(puff, 0.5 * gutter, (0.13, 0.13 * whoosh(dice, 0.55, (5200, 6400), STRIKE, 0.4)))


@clip(-25, room=1.1, wet=0.3)
def candle_light(dice: Dice) -> Arr:
    flint = layer(0.7 * burst(dice, 0.004, 2500, 9000), 0.5 * gravel(dice, 0.07, 14, pitch=3000))
    return layer(flint, (0.06, flame(dice, 0.65, (0.1, 1, 0.6, 0.3, 0.12, 0))))


@clip(-25, room=1.6, wet=0.35, longest=2.4)
def turn_bell(dice: Dice) -> Arr:
    return bowl(dice, 1, 587.3, 0.8)


@clip(-17, room=3, wet=0.45, longest=6.5)
def ox_bell(dice: Dice) -> Arr:
    """The bell of the hour of the Ox."""
    return layer(temple_bell(dice, 1, 73.42, 3), 0.6 * temple_bell(dice, 1, 146.8, 2.2), 0.12 * rumble(dice, 2.5))


@clip(-23, room=1.5, wet=0.45)
def whistle(dice: Dice) -> Arr:
    """The constables' call: two blasts on a pair of short pipes that beat against each other."""

    def blast(seconds: float) -> Arr:
        t = clock(seconds)
        turns = cycles(curve(t.size, (1900, 2330, 2350, 2350, 2340, 2330, 2100)))
        pipes = sum(sine(turns * ratio) + 0.15 * sine(2 * turns * ratio) for ratio in (1, 1.014))
        air = 0.3 * noise(dice, t.size, 10, 300) * sine(turns) + 0.12 * noise(dice, t.size, 1500, 6000)
        return peaked((pipes + air) * curve(t.size, (0, 1, 1, 0.9, 1, 0.9, 0.8, 0)))

    return layer(blast(0.18), (0.26, blast(0.62)), (0.95, 0.8 * clappers(dice)), (1.17, clappers(dice)))


@clip(-16, room=2.6, wet=0.4, longest=4.5)
def general_enters(dice: Dice) -> Arr:
    conch = utter(dice, 1.5, (135, 147, 147, 208, 220, 220, 196), "uoou", breath=0.12, rough=0.1)
    arrival = layer(
        odaiko(dice), 0.6 * temple_bell(dice, 1, 73.42, 1.6), 0.6 * peaked(biwa(dice, read("D2+Ab2+D3:2!")))
    )
    flute = peaked(nohkan(dice, read("D6:.8^*!_")))
    return layer(
        odaiko(dice, 0.8),
        (0.1, 0.55 * conch),
        (0.5, odaiko(dice, 0.6)),
        (0.8, odaiko(dice, 0.7)),
        (1.05, arrival),
        (1.05, 0.16 * flute),
    )


@clip(-21, room=2.8, wet=0.6, longest=3.6)
def darkness(dice: Dice) -> Arr:
    moans = (utter(dice, 2, (pitch, pitch, pitch * 0.84), "uoou", size=1.2, breath=0.3) for pitch in (73.4, 77.8, 104))
    heart = [(at, odaiko(dice, force)) for at, force in ((0, 0.8), (0.26, 0.55))]
    return layer(
        0.3 * layer(*moans), 0.4 * rumble(dice, 2.2), 0.2 * whoosh(dice, 2, (1800, 900, 350), width=0.15), *heart
    )
