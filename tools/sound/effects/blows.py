"""Bodies that move, strike and fall."""

from tools.sound.clip import clip
from tools.sound.dsp import Arr, Dice, burst, driven, layer, scatter
from tools.sound.instruments.bells import bowl, gong, temple_bell
from tools.sound.instruments.drums import odaiko, taiko, wood
from tools.sound.instruments.matter import STRIKE, bones, gravel, paper, rumble, thud, whoosh
from tools.sound.instruments.throat import utter


@clip(-21)
def slash(dice: Dice) -> Arr:
    swing = whoosh(dice, 0.2, (700, 2200, 5200, 2400), (0.05, 0.4, 1, 0.3, 0), 0.45)
    return layer(swing, (0.08, 0.6 * paper(dice, 0.13, (4500, 2200), STRIKE)), (0.09, 0.12 * gong(dice, 1, 3100, 0.1)))


@clip(-20)
def blow_light(dice: Dice) -> Arr:
    return driven(layer(thud(dice, 135, 0.045), 1.5 * burst(dice, 0.022, 500, 5500), wood(dice, 480, 0.03)), 2.2)


@clip(-17, room=1.1)
def blow_heavy(dice: Dice) -> Arr:
    crunch = layer(burst(dice, 0.045, 350, 5000), 0.9 * bones(dice, 0.16, 12), 0.8 * wood(dice, 310, 0.05))
    return driven(layer(0.7 * thud(dice, 72, 0.1), 0.5 * taiko(dice), 1.2 * crunch), 2.6)


@clip(-21)
def block(dice: Dice) -> Arr:
    return layer(wood(dice, 540, 0.03), 0.7 * gong(dice, 1, 830, 0.07), 0.5 * thud(dice, 150, 0.03))


@clip(-21, room=1.3, wet=0.35)
def reflect(dice: Dice) -> Arr:
    returning = whoosh(dice, 0.32, (5000, 2600, 900), width=0.2)
    return layer(gong(dice, 1, 1760, 0.22), 0.5 * bowl(dice, 1, 2349, 0.25), (0.05, 0.6 * returning))


@clip(-20)
def layer_break(dice: Dice) -> Arr:
    """Lacquer splitting."""
    flakes = scatter(dice, 0.38, 26, STRIKE, lambda: wood(dice, dice.uniform(1400, 4200), 0.009))
    crack = layer(burst(dice, 0.012, 1000, 9000), (0.022, burst(dice, 0.02, 500, 6000)), 0.6 * thud(dice, 170, 0.035))
    return driven(layer(crack, (0.03, 0.7 * flakes), 0.25 * gong(dice, 1, 1480, 0.09)), 1.8)


@clip(-23)
def death_roll(dice: Dice) -> Arr:
    """Bone dice in a bowl."""
    bounces = [
        (delay + 0.62 * (1 - 0.76**n), 0.87**n * wood(dice, pitch * dice.uniform(0.9, 1.1), 0.009))
        for delay, pitch in ((0, 1500), (0.045, 1950))
        for n in range(11)
    ]
    hollow = [(at, 0.3 * 0.8**n * wood(dice, 440, 0.03)) for n, (at, _) in enumerate(bounces[:6])]
    return layer(*bounces, *hollow)


@clip(-22, room=1.8, wet=0.5, longest=2.2)
def fall(dice: Dice) -> Arr:
    """A spirit sighs away into mist."""
    sigh = utter(dice, 0.9, (260, 190, 110), "aouu", STRIKE, breath=0.7)
    return layer(0.7 * thud(dice, 75, 0.09), 0.7 * sigh, 0.45 * whoosh(dice, 1.1, (2800, 1300, 600, 280)))


@clip(-28)
def step(dice: Dice) -> Arr:
    return layer(thud(dice, 120, 0.025), 0.5 * wood(dice, 390, 0.016), 0.3 * gravel(dice, 0.13, 22, pitch=1800))


@clip(-20, room=1.1)
def land_raise(dice: Dice) -> Arr:
    heave = (0.3, 0.8, 1, 0.6, 0.2, 0)
    return layer(
        rumble(dice, 0.9, heave, 280), 1.3 * gravel(dice, 1, 220, heave, 700), (0.42, 0.9 * thud(dice, 66, 0.1))
    )


@clip(-15.5, room=1.8, wet=0.35, longest=2.4)
def king_hit(dice: Dice) -> Arr:
    blow = layer(0.8 * odaiko(dice), 0.5 * taiko(dice), 1.4 * burst(dice, 0.06, 300, 5000), bones(dice, 0.2, 12))
    return driven(layer(blow, 0.5 * temple_bell(dice, 1, 155.6, 0.9), 0.5 * gong(dice, 1, 415, 0.3)), 2.4)


@clip(-24)
def dig(dice: Dice) -> Arr:
    bite = layer(
        whoosh(dice, 0.17, (2800, 1400), STRIKE), 0.8 * thud(dice, 100, 0.04), 0.15 * gong(dice, 1, 1300, 0.03)
    )
    earth = layer(0.6 * gravel(dice, 0.45, 90, pitch=750), 0.55 * thud(dice, 80, 0.05))
    return layer(bite, 0.7 * gravel(dice, 0.2, 60, pitch=1600), (0.46, earth))


@clip(-23, room=1.2, wet=0.3)
def flee(dice: Dice) -> Arr:
    feet = [(0.115 * n, 0.76**n * layer(wood(dice, 520 + 90 * (n % 2)), 0.6 * thud(dice, 140, 0.02))) for n in range(8)]
    return layer(*feet, 0.45 * whoosh(dice, 0.6, (700, 2100, 900, 500)))
