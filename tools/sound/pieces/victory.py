"""First Light. Yo scale on D: the theme with its half steps opened out, as a festival tune and then a farewell."""

from functools import partial

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import bowl, gong, suzu
from tools.sound.instruments.drums import odaiko, shime, taiko
from tools.sound.instruments.strings import koto
from tools.sound.instruments.winds import shakuhachi, sho
from tools.sound.score import Score

RISE = "D3:.125 G3 A3 B3 D4 E4 G4 A4 "
ON_D = "D2:.5 A2? D3? E3? A3:1 E3? | "
ON_G = "G2:.5 D3? G3? A3? B3:1 G3? | "
ON_E = "E2:.5 B2? E3? G3? B3:1 E3? | "
ON_A = "A2:.5 E3? A3? B3? D4:1 A3? | "
GROUND = ON_D + ON_D + ON_G + ON_A + ON_G + ON_E + ON_A + ON_D


def compose(dice: Dice) -> Arr:
    score = Score(dice, "yo", "D", tempo=84, beats=96, room=2.9)
    strings, bass, flute = score.part(-1, 0.35), score.part(-5, -0.35, 0.35), score.part(0, -0.15, 0.55)
    reeds, drum, small = score.part(-11, 0.1, 0.9), score.part(-7, 0, 0.35), score.part(-16, -0.5)
    shaken, altar, metal = score.part(-15, 0.55, 0.7), score.part(-12, -0.5, 0.8), score.part(-20, 0.6)

    # A flourish, since most players stay only for this.
    drum.strike(odaiko, 0, 1)
    strings.play(koto, 0, RISE + "D4+A4+D5:1! E5:.5 G5 A5:3*! B5:.5 A5 G5 E5 D5:1~")
    bass.play(koto, 1, "D2+A2+D3:3! G2+D3:2 A2+E3")
    shaken.strike(suzu, 1, 8, 24, 40, 48, 56, 64, 72)
    reeds.play(sho, 0, "A4+B4+D5+E5+A5:9")

    # The theme, at rest.
    flute.play(
        shakuhachi,
        8,
        "D4:1.5^ E4:.5 G4:1 A4 | A4:3~ -:1 | B4:1.5 D5:.5 B4:1 A4:.5 G4 | A4:3~ -:1 |"
        " D5:1.5^ E5:.5 G5:2~! | E5:1 D5:.5 B4 A4:1.5 -:.5 | A4:1 B4:.5 A4 G4:1 E4 | D4:3.5~",
    )
    bass.play(koto, 8, GROUND * 2)
    strings.play(koto, 14, "D5:.5? E5? A5:7~? E5:.5? D5? B4? A4:13.5? A4:.25 B4 D5:.5 E5 G5:1^", -2)

    # The festival.
    strings.play(
        koto,
        40,
        "D5:.75! E5:.25 G5:.5 A5 A5:.75 B5:.25 A5:.5 G5 | E5 G5 E5 D5 A4:2* |"
        " B4:.75! D5:.25 E5:.5 G5 E5:.75 D5:.25 B4:.5 D5 | E5:1^ D5:.5 B4 A4:2* |"
        " G4:.75! A4:.25 B4:.5 D5 G5:1~ A5:.5 B5 | A5 G5 E5 D5 B4:1~ D5:.5 E5 |"
        " A5:1! G5:.5 E5 D5 B4 A4 E5 | D4+D5:4*",
    )
    flute.play(shakuhachi, 56, "B4:2^ D5 | E5:3.5~ -:.5 | E5:2 G5:1 E5 | D5:4~", -3)
    drum.drum(taiko, 40, "X... ..x. x... .... X..x x.x. X... .... " * 4, 0.75)
    small.drum(shime, 40, "x..o x..o x..o x.o. " * 8)
    metal.drum(gong, 48, "x... o..o x... o... " * 6)

    # The spirits take their leave.
    reeds.play(sho, 70, "G4+A4+B4+D5:9 A4+B4+E5:7 A4+D5+E5+A5:8")
    strings.play(koto, 74, "A4:1 B4:1.5_ A4:.5 G4:1 E4:2 D4:4~ -:1 D5:1? E5? G5? A5:3~?", -1)
    bass.play(koto, 72, "G2+D3:6 E2+B2:2? D2+A2:8 D2+D3:4?")
    altar.strike(bowl, 72, 83)
    altar.strike(partial(bowl, pitch=1760), 91, force=0.6)
    return score.mix(-20.5)
