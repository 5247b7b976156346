"""Candles on the Board. Hirajoshi scale on D: a ground bass and drums, steady enough to think over."""

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import bowl, temple_bell
from tools.sound.instruments.drums import clappers, odaiko, rim, shime, taiko, tsuzumi
from tools.sound.instruments.strings import biwa, koto
from tools.sound.instruments.winds import shakuhachi, sho
from tools.sound.score import Score

ON_D = "D2:.75! D3? A2:.5 D3 E3? F3 E3? | "
ON_B_FLAT = "Bb2:.75! Bb3? F3:.5 Bb2 D3? E3 D3? | "
ON_A = "A2:.75! A3? E3:.5 A2 Bb2? A2 E3? | "
GROUND = ON_D * 2 + ON_B_FLAT + ON_A + ON_D + ON_B_FLAT + ON_A + ON_D
TUNE = (
    "D4:.75! E4:.25 F4:.5 A4:1.5^ A4:.5? Bb4 | A4:.75 F4:.25 E4:.5 F4 D4:2~ |"
    " D5:.75! Bb4:.25 A4:.5 Bb4 D5:1_ Bb4:.5 A4 | E4:.5 F4 A4:3* |"
    " D5:.75! E5:.25 F5:.5 E5:1.5_ D5:.5 A4 | Bb4:.75 D5:.25 Bb4:.5 A4 F4:1~ E4:.5 F4 |"
    " A4:.5 Bb4 A4 F4 E4:1_ F4:.5? E4? | D4+A4:4~"
)
RIPPLE_D = "D4:.25 A4? D5? A4? F4 A4? E4? A4? " * 2
RIPPLE_B_FLAT = "D4:.25 F4? Bb4? F4? D5 Bb4? A4? F4? " * 2
RIPPLE_A = "E4:.25 A4? E5? A4? Bb4 A4? E4? A4? " * 2
STRIDE = "X..x ..x. .... x... X..x ..x. ..o. x.o. "
TURN = "X..x ..x. .... x... X..x ..x. x.xo xoXx "


def compose(dice: Dice) -> Arr:
    score = Score(dice, "hirajoshi", "D", tempo=92, beats=176, room=2.2)
    strings, bass, flute = score.part(-1, 0.35, 0.4), score.part(-4, -0.25, 0.25), score.part(0.5, -0.2, 0.55)
    lute, reeds = score.part(-2, -0.4), score.part(-12, 0.2, 0.9)
    big, drum, small = score.part(-5, 0, 0.3), score.part(-6, 0.1, 0.3), score.part(-14, -0.5, 0.35)
    sticks, hand, bell = score.part(-16, 0.55), score.part(-9, 0.45, 0.7), score.part(-8, 0, 0.7)

    # The ground, then the tune on koto.
    bass.play(koto, 0, ON_D * 3 + ON_A + GROUND * 2)
    big.strike(odaiko, 0, 8, 16, 32, 48, 56, 64, 72, force=0.8)
    drum.drum(taiko, 0, STRIDE + TURN + (STRIDE * 3 + TURN) * 2, 0.75)
    sticks.drum(rim, 8, ".... x... ..o. ..x. " * 18)
    strings.play(koto, 16, TUNE)

    # The shakuhachi draws the same tune out.
    flute.play(
        shakuhachi,
        48,
        "D4:1.5^ E4:.5 F4:1 A4 | A4:3~ -:1 | Bb4:1.5^ D5:.5 Bb4:1 A4:.5 F4 | E4:3~_ -:1 |"
        " A4:1* D5:2 E5:1 | F5:1.5! E5:.5 D5:1 Bb4:.5 - | A4:1.5 Bb4:.5 A4 F4 E4:1 | D4:4~_",
        -1.5,
    )
    strings.play(koto, 54, "A5:.5 F5? E5? D5? -:5 E5:.25? F5? E5:.5 Bb4 A4:1.5_ -:12 D5:.25 A4? F4? E4? D4:3", -2)
    small.drum(shime, 48, "x.oo x.o. x.oo x.o. " * 8, 0.7)

    # The drums stop. Biwa and hand drum weigh each other up.
    bell.strike(temple_bell, 80)
    reeds.play(sho, 81, "A4+D5+E5:10 A4+Bb4+D5+F5 A4+Bb4+E5:10")
    lute.play(
        biwa,
        84,
        "D3+A3+D4:2! E3:.5 F3:1.5_ | A3:3^~ -:1 | Bb2+F3+Bb3:2! A3:.5 F3 E3:1~ | -:4 |"
        " D3:.5 E3 F3 A3 Bb3:2!_ | A2+E3+A3:1.5! A2+E3+A3:2.5!",
    )
    hand.strike(tsuzumi, 83, 90.5, 91, 97, 98.5, 99, 103.5, 107)
    bell.strike(bowl, 96, force=0.3)
    small.roll(shime, 105, 7, 26, (0.3, 1))
    sticks.strike(clappers, 110, 111)

    # Everything together, climbing by steps.
    bass.play(koto, 112, ON_D * 2 + ON_B_FLAT * 2 + ON_A * 2 + ON_D + ON_B_FLAT + ON_A * 2 + ON_D * 2, 1.5)
    ripples = RIPPLE_D * 2 + RIPPLE_B_FLAT * 2 + RIPPLE_A * 2 + RIPPLE_D + RIPPLE_B_FLAT + RIPPLE_A * 2
    strings.play(koto, 112, ripples + "D4+D5:4*", -2)
    flute.play(
        shakuhachi,
        112,
        "D5:.75*! E5:.25 F5:.5 A5:2.5~! | A5:.75 F5:.25 E5:.5 F5 D5:1.5 -:.5 | Bb4:.75* D5:.25 E5:.5 F5:2.5~ |"
        " F5:.75 E5:.25 D5:.5 E5 Bb4:1.5 -:.5 | A4:.75* Bb4:.25 D5:.5 E5:2.5~ | E5:1 F5 A5:1.5! -:.5 |"
        " A5:1.5*! Bb5:.5! A5:2~! | F5:1.5 E5:.5 D5:1.5 -:.5 | E5:1^ F5:.5 E5 D5:1 Bb4 | A4:2~ Bb4:1 E5 | D5:4~_",
    )
    big.drum(odaiko, 112, "X... .... ..x. .... " * 10 + "X... .... .... .... x...")
    drum.drum(taiko, 112, (STRIDE + TURN) * 2 + TURN + STRIDE)
    small.drum(shime, 112, "X.oo x.oo X.oo xoxo " * 10)
    lute.play(biwa, 112, "D3+A3:8! Bb2+F3! A2+E3! D3+A3:4! Bb2+F3! A2+E3:8! D3+A3+D4:4!", -2)

    # It thins to the bass again.
    bass.play(koto, 160, ON_D + ON_B_FLAT + "A2:2 E3:1? Bb2? | A2:4~", -2)
    strings.play(koto, 160, "A4:1 Bb4:1.5_ A4:.5 F4:1 | E4:2~ D4 | -:2 A4:.5? Bb4? A4:1~?", -2)
    sticks.drum(rim, 152, ".... x... ..o. ..x. " * 4)
    drum.drum(taiko, 172, ".... o... o.o. x.xx", 0.75)
    return score.mix(-20.5)
