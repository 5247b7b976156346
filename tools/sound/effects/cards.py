"""Cards and items."""

from tools.sound.clip import clip
from tools.sound.dsp import Arr, Dice, burst, layer, scatter
from tools.sound.instruments.bells import gong, suzu
from tools.sound.instruments.drums import tsuzumi, wood
from tools.sound.instruments.matter import STRIKE, paper, thud


@clip(-27)
def card_draw(dice: Dice) -> Arr:
    return layer(
        paper(dice, 0.19, (1400, 2400, 4200), (0.15, 0.6, 1, 0.4)), (0.18, 0.8 * burst(dice, 0.004, 1200, 6000))
    )


@clip(-21)
def card_place(dice: Dice) -> Arr:
    slap = layer(1.3 * burst(dice, 0.013, 600, 6000), wood(dice, 294, 0.035), 0.5 * thud(dice, 105, 0.05))
    return layer(0.2 * paper(dice, 0.05, (2600, 1500)), (0.035, slap))


@clip(-25)
def card_set(dice: Dice) -> Arr:
    """Face down, and slid quietly into place."""
    return layer(0.5 * paper(dice, 0.17, (2000, 1300, 700)), (0.11, thud(dice, 130, 0.035)))


@clip(-25)
def card_flip(dice: Dice) -> Arr:
    snap = layer(burst(dice, 0.005, 900, 6500), 0.5 * wood(dice, 420, 0.015))
    return layer(0.5 * burst(dice, 0.002, 2000, 8000), 0.55 * paper(dice, 0.12, (1000, 3400, 1800)), (0.11, snap))


@clip(-26)
def card_shuffle(dice: Dice) -> Arr:
    riffle = [(0.5 * (n / 26) ** 0.8, dice.uniform(0.3, 0.8) * burst(dice, 0.0035, 900, 5500)) for n in range(26)]
    squared = [(at, 0.7 * wood(dice, 330, 0.014)) for at in (0.68, 0.79)]
    return layer(*riffle, 0.25 * paper(dice, 0.65, (1800, 2800, 1500)), *squared)


@clip(-22, room=1.2, wet=0.35)
def item_show(dice: Dice) -> Arr:
    return layer(0.35 * paper(dice, 0.1, (1500, 3500)), (0.05, tsuzumi(dice)), (0.07, 0.35 * suzu(dice, 1, 0.25)))


@clip(-21)
def item_break(dice: Dice) -> Arr:
    shards = scatter(dice, 0.5, 20, STRIKE, lambda: gong(dice, 1, dice.uniform(1500, 4500), 0.018))
    return layer(wood(dice, 760, 0.025), burst(dice, 0.018, 900, 8000), (0.03, 0.7 * shards))
