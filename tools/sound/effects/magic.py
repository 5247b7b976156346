"""Spells and what they leave behind."""

from tools.sound.clip import clip
from tools.sound.dsp import Arr, Dice, layer, peaked
from tools.sound.instruments.bells import bowl, gong, suzu
from tools.sound.instruments.drums import taiko, tsuzumi
from tools.sound.instruments.matter import bubbles, flame, paper, whoosh
from tools.sound.instruments.strings import biwa, koto
from tools.sound.instruments.throat import utter
from tools.sound.notation import read


@clip(-20, room=1.8, wet=0.5, longest=2.2)
def spell(dice: Dice) -> Arr:
    """A paper charm is thrown, and burns."""
    release = layer(
        0.8 * flame(dice, 0.7, (1, 0.7, 0.3, 0.1, 0)), 0.6 * taiko(dice, 0.7), 0.45 * bowl(dice, 1, 880, 0.4)
    )
    return layer(0.6 * paper(dice, 0.2, (900, 2000, 4200), (0.1, 0.4, 1)), (0.18, release), (0.2, 0.3 * suzu(dice)))


@clip(-23, room=1.8, wet=0.55, longest=2)
def heal(dice: Dice) -> Arr:
    strings = peaked(koto(dice, read("D4? A4? D5? A5?", 0.075)))
    return layer(strings, (0.22, 0.25 * bowl(dice, 1, 1760, 0.4)), 0.14 * whoosh(dice, 0.8, (1500, 3000, 5500)))


@clip(-23, room=1.6, wet=0.5, longest=1.8)
def enchant(dice: Dice) -> Arr:
    string = peaked(koto(dice, read("A4+D5:.5^!")))
    return layer(string, 0.5 * suzu(dice), 0.25 * whoosh(dice, 0.5, (900, 2000, 4400), width=0.15))


@clip(-20, room=1.6, wet=0.45, longest=2.2)
def transform(dice: Dice) -> Arr:
    """The quickening drum that brings a ghost on stage, and a puff of smoke."""
    patter = [(0.42 * (1 - 0.8**n) / 0.87, (0.3 + 0.04 * n) * taiko(dice, 0.6)) for n in range(9)]
    smoke = layer(
        tsuzumi(dice), 0.6 * whoosh(dice, 0.55, (2600, 1000, 500), (1, 0.5, 0.15, 0)), 0.3 * bowl(dice, 1, 1245, 0.3)
    )
    return layer(*patter, 0.4 * whoosh(dice, 0.48, (400, 900, 2800), (0, 0.3, 1), 0.2), (0.46, smoke))


@clip(-24, room=1.2, wet=0.4, longest=1.4)
def status(dice: Dice) -> Arr:
    sour = peaked(biwa(dice, read("D3+Ab3:.4_")))
    breath = utter(dice, 0.45, (150,), "iu", breath=1)
    return layer(sour, 0.3 * breath, 0.25 * bubbles(dice, 0.45, 10), 0.2 * gong(dice, 1, 622, 0.12))
