"""Menus and rewards. What is heard most often is shortest and softest."""

from tools.sound.clip import clip
from tools.sound.dsp import Arr, Dice, faded, frames, layer, peaked, scatter
from tools.sound.instruments.bells import bowl, gong, suzu
from tools.sound.instruments.drums import mokugyo, taiko, wood
from tools.sound.instruments.matter import paper, thud
from tools.sound.instruments.strings import biwa, koto
from tools.sound.instruments.winds import sho
from tools.sound.notation import read


@clip(-37, room=0.4, wet=0.15)
def hover(dice: Dice) -> Arr:
    return layer(wood(dice, 880, 0.008), 0.4 * paper(dice, 0.04, (2400, 3200)))


@clip(-35, room=0.3, wet=0.1)
def tick(dice: Dice) -> Arr:
    """An abacus bead."""
    return layer(wood(dice, 1760, 0.005), (0.011, 0.35 * wood(dice, 2350, 0.004)))


@clip(-26, longest=0.6)
def press(dice: Dice) -> Arr:
    return layer(wood(dice, 587, 0.022), 0.4 * faded(peaked(koto(dice, read("D5")))[: frames(0.25)], fall=0.24))


@clip(-28, longest=0.5)
def back(dice: Dice) -> Arr:
    return layer(0.7 * wood(dice, 440, 0.018), (0.065, mokugyo(dice)))


@clip(-25, longest=0.55)
def refuse(dice: Dice) -> Arr:
    knocks = [(at, layer(wood(dice, 196, 0.022), 0.6 * thud(dice, 110, 0.025))) for at in (0, 0.11)]
    return layer(*knocks, 0.7 * peaked(biwa(dice, read("D3+Eb3:.2"))))


@clip(-29)
def page(dice: Dice) -> Arr:
    return layer(
        paper(dice, 0.3, (900, 2600, 3200, 1300), (0.1, 0.7, 0.4, 1, 0.1)), (0.27, 0.3 * thud(dice, 190, 0.014))
    )


@clip(-25)
def coins(dice: Dice) -> Arr:
    return scatter(
        dice, 0.42, 13, (1, 0.8, 0.5, 0.3), lambda: gong(dice, 1, dice.uniform(2500, 4300), dice.uniform(0.03, 0.09))
    )


@clip(-21, room=1.8, wet=0.45, longest=2.4)
def reward(dice: Dice) -> Arr:
    strings = peaked(koto(dice, read("A3 D4 E4 A4 D5+A5:8!~", 0.08)))
    return layer(strings, (0.32, 0.3 * suzu(dice)), (0.32, 0.2 * bowl(dice, 1, 1175, 0.6)))


@clip(-19, room=2, wet=0.45, longest=3)
def level_up(dice: Dice) -> Arr:
    strings = peaked(koto(dice, read("D3 A3 D4 E4 G4 A4 D5 E5 D4+A4+D5:3! A5:10*", 0.055)))
    reeds = peaked(sho(dice, read("A4+D5+E5+A5:.7")))
    crown = layer(0.6 * taiko(dice), 0.3 * suzu(dice, 1, 0.7), 0.25 * bowl(dice, 1, 1760, 0.6))
    return layer(0.4 * taiko(dice, 0.7), strings, 0.25 * reeds, (0.44, crown))
