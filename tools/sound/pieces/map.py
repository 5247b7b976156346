"""The Night Road. Kumoi scale on D, at a walk: a koto's footsteps, a tune, a halt, and the tune again in canon."""

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import bowl, suzu, temple_bell
from tools.sound.instruments.drums import mokugyo
from tools.sound.instruments.matter import gust
from tools.sound.instruments.strings import koto
from tools.sound.instruments.winds import shakuhachi, sho
from tools.sound.score import Score

ON_D = "D3:1 A3:.5? D4? E4:1? A3? | "
ON_F = "F2:1 F3:.5? A3? E4:1? A3? | "
ON_B = "B2:1 F3:.5? A3? D4:1? F3? | "
ON_A = "A2:1 E3:.5? A3? B3:1? E3? | "
STEPS = ON_D * 2 + ON_F + ON_A + ON_D + ON_B + ON_A + ON_D
TUNE = (
    "D4:1.5 E4:.5 F4:1 A4^ | A4:2.5~ B4:.5 A4 F4 | E4:1 F4:.5 A4 F4:1 E4:.5 D4 | E4:3~ -:1 |"
    " A4:1.5 B4:.5 D5:1 E5^ | F5:1.5_ E5:.5 D5 B4 A4:1 | B4:1 A4:.5 F4 E4:1.5 F4:.25? E4? | D4:3~ -:1"
)


def compose(dice: Dice) -> Arr:
    score = Score(dice, "kumoi", "D", tempo=72, beats=136, room=2.8)
    strings, steps, flute = score.part(0, 0.3), score.part(-4.5, -0.35, 0.35), score.part(0, -0.15, 0.6)
    fish, staff, altar = score.part(-15, 0.5, 0.5), score.part(-18, -0.6, 0.7), score.part(-13, 0.55, 0.8)
    reeds, bell, wind = score.part(-12, 0, 0.9), score.part(-7, -0.2, 0.9), score.part(-18, 0.4, 0.9)

    # Setting out.
    steps.play(koto, 0, ON_D * 2 + STEPS)
    strings.play(koto, 8, TUNE)
    staff.strike(suzu, 0, 8, 24, 40, 56, 96, 112, 128)

    # The shakuhachi's answer starts high and comes down to meet it.
    steps.play(koto, 40, ON_F + ON_D + ON_B + ON_A + ON_F + ON_B + ON_A)
    flute.play(
        shakuhachi,
        40,
        "A4:1^ D5:3~ | E5:1 F5:.5 E5 D5:1.5 -:.5 | B4:1.5 D5:.5 B4:1 A4 | A4:3~_ -:1 |"
        " F5:2^! E5:1 D5 | B4:1.5 A4:.5 F4:1.5 -:.5 | E4:1 F4 E4:4~_",
    )
    strings.play(koto, 54, "E5:.5? B4? A4? E4? -:7 A4:.5? B4? E5:4*?", -2)
    fish.drum(mokugyo, 40, "x... .... o... .... x... .... o... o... " * 3 + "x...")

    # A halt. Something is following, and it has the tune upside down.
    bell.strike(temple_bell, 68)
    reeds.play(sho, 69, "A4+B4+E5:8 B4+E5+F5 A4+B4+D5+E5:9")
    strings.play(koto, 73, "A5:1.5? F5:.5? E5:1? D5:3_? -:2 F5:1.5? E5:.5? D5:1? B4:3~? -:2 B4:.5? F5:3*?")
    steps.play(koto, 78, "B2:.5? F3:7.5_? B2:.5? F3:5.5~? A2:1 E3? A3? B3?")
    altar.strike(bowl, 79, 87.5)
    fish.roll(mokugyo, 90, 5, 12, (0.7, 0.2))

    # Walking on, with the follower a bar behind.
    steps.play(koto, 96, STEPS + ON_D + "D3:1? A3:3?")
    flute.play(shakuhachi, 96, TUNE, -1)
    strings.play(koto, 100, "D5:1.5 E5:.5 F5:1 A5^ | A5:2*? B5:.5? A5? F5? D5? | E5:2~ B4:1? E5? | -:4", -3)
    strings.play(koto, 116, "D5:2*? F5*? | E5:3*? B4:1? | A4:.5 D5 E5 F5 A5:2~ | -:1 F5:.5? E5? D5:2_?", -3)
    fish.drum(mokugyo, 96, "x... .... o... .... x... .... o... o... " * 4)
    for at in (18, 64, 78, 124):
        wind.add(at, gust(dice, 14))
    return score.mix(-22)
