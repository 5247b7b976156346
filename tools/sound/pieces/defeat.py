"""The Last Candle. In scale on A: only the theme's sigh is left, and each time it comes it has fewer notes."""

from functools import partial

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import bowl, temple_bell
from tools.sound.instruments.drums import mokugyo, odaiko
from tools.sound.instruments.matter import gust
from tools.sound.instruments.strings import biwa, koto
from tools.sound.instruments.throat import drone
from tools.sound.instruments.winds import shakuhachi
from tools.sound.score import Score


def compose(dice: Dice) -> Arr:
    score = Score(dice, "in", "A", tempo=52, beats=64, room=4.2)
    flute, lute, strings = score.part(0, -0.15, 0.7), score.part(-2, 0.3, 0.55), score.part(-5, -0.4, 0.6)
    bell, altar, heart = score.part(-3, 0, 0.5), score.part(-13, 0.55, 0.8), score.part(-8, 0, 0.3)
    monks, fish, wind = score.part(-8, 0.1, 0.9), score.part(-14, 0.45, 0.7), score.part(-16, -0.5, 0.9)
    great_bell, small_bell = partial(temple_bell, pitch=55, decay=5), partial(bowl, pitch=880, decay=2)

    # The blow, and a heart that slows.
    bell.strike(great_bell, 0)
    lute.play(biwa, 0, "A2+E3+A3:2! Bb3:1_ A3:3~")
    for at, force in ((1, 0.8), (2.3, 0.65), (4, 0.5), (6.4, 0.35)):
        heart.strike(odaiko, at, force=force)
        heart.strike(odaiko, at + 0.27, force=force * 0.6)

    # The lament.
    flute.play(shakuhachi, 5, "E5:1.5^ F5:1 E5:.5 D5:1 Bb4:1.5 A4:3~_ -:1.5 A4:1 Bb4:.5 D5:1.5 Bb4:.5 A4 F4:1.5 E4:3~_")
    strings.play(koto, 9, "Bb2+F3:1.5 A2+E3:3.5 A4:.5? E4:1.5? D3+A3:3 Bb2+F3:1.5 A2+E3:3")

    # The sutra, with the biwa telling what happened.
    altar.strike(small_bell, 24, 44)
    monks.play(drone, 25, "A2:6 A2+Bb2:3 A2:4 F2+A2:3 E2+A2:4")
    fish.drum(mokugyo, 25, "x... o... " * 9)
    lute.play(biwa, 27, "E3:1 F3:1.5_ E3:.5 D3:1 Bb2:2 A2:2.5~ A2+E3+A3:1! Bb3:.5 D4:1.5^ Bb3:.5 A3 F3:1.5_ E3:3~")

    # Four notes, then two, then one.
    bell.strike(great_bell, 45, force=0.5)
    flute.play(shakuhachi, 46.5, "F5:1.5*? E5:1? Bb4:1.5? A4:2.5~_? -:2 Bb4:1.5? A4:3_?")
    strings.play(koto, 61, "A3:3_?")
    for at in (10, 40, 53):
        wind.add(at, gust(dice, 16))
    return score.mix(-22)
