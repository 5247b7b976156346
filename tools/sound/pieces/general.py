"""The General Rides. Iwato scale on D, counted 3+3+2. The theme climbs, but only as far as the flat fifth."""

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import gong, temple_bell
from tools.sound.instruments.drums import clappers, odaiko, shime, taiko
from tools.sound.instruments.strings import biwa, koto
from tools.sound.instruments.throat import drone
from tools.sound.instruments.winds import nohkan, shakuhachi, sho
from tools.sound.score import Score

HOOVES = "D2:.5! D3? D2 Eb2! Eb3? D2 Ab2! G2 | D2! D3? D2 Eb2! Eb3? D2 C3! Ab2 | "
HOOVES_ON_G = "G2:.5! G3? G2 Ab2! Ab3? G2 D3! C3 | G2! G3? G2 Ab2! Ab3? G2 Eb3! D3 | "
CHALLENGE = (
    "D3+D4:1.5! Eb3 G3:1 | Ab3:3!~ G3:.5 Eb3 | D3+D4:1.5! Eb3 C3:1 | D3:4_ |"
    " D3+D4:1.5! Eb3 G3:1 | Ab3:1.5! C4 D4:1^ | Eb4:.5! D4 C4 Ab3! G3 Eb3 C3! Eb3 | D3+Ab3+D4:4!"
)
WHIRL = "D5:.25! Ab4? G4? D5 Ab4? G4? Eb5 D5? "
WHIRL_ON_G = "G5:.25! D5? C5? G5 D5? C5? Ab5 G5? "
GALLOP = "X.o. x.X. o.x. X.x. X.o. x.X. o.xx X.xx "
STAMP = "X... ..x. .... x... "


def compose(dice: Dice) -> Arr:
    score = Score(dice, "iwato", "D", tempo=116, beats=184, room=2.6)
    lute, bass, strings = score.part(-0.5, -0.35, 0.35), score.part(-4, 0.2, 0.25), score.part(-5, 0.45)
    flute, shrill, reeds = score.part(1, -0.15, 0.55), score.part(-5, 0.3, 0.9), score.part(-10, -0.3, 0.9)
    big, drum, small = score.part(-2.5, 0, 0.3), score.part(-4, -0.1, 0.3), score.part(-12, 0.5, 0.3)
    metal, bell, monks = score.part(-16, -0.6), score.part(-5, 0, 0.6), score.part(-7, 0, 0.8)

    # He is announced.
    bell.strike(temple_bell, 0)
    shrill.play(nohkan, 1, "Ab5:1^ D6:3*!_")
    big.strike(odaiko, 0)
    big.roll(odaiko, 3, 5, 11, (0.4, 0.9))

    # The ride, and his challenge on the biwa.
    bass.play(koto, 8, HOOVES * 7 + HOOVES_ON_G + HOOVES * 2)
    big.drum(odaiko, 8, STAMP * 20, 0.85)
    drum.drum(taiko, 16, GALLOP * 9, 0.8)
    lute.play(biwa, 24, CHALLENGE)

    # The pilgrim answers.
    flute.play(
        shakuhachi,
        56,
        "D5:1.5*! Eb5 G5:1 | Ab5:3~! -:1 | G5:1.5* Ab5:.5 G5:1 Eb5 | D5:3~_ -:1 |"
        " C5:1.5* D5 Eb5:1 | D5:.5 C5 Ab4:2.5~ -:.5 | G4:1.5 Ab4 Eb4:1 | D4:4*~_",
    )
    small.drum(shime, 40, "X.oo x.X. oox. X.oo " * 12, 0.8)
    lute.play(biwa, 62, "Ab3:.5 G3 Eb3 D3:6.5! D4:.5 C4 Ab3 G3:6.5! Eb3:.5 D3 C3 D3:2!", -2)

    # The dead stand still and chant.
    bell.strike(temple_bell, 88)
    big.strike(odaiko, 88, 96, 96.75, 104, 104.75, force=0.75)
    monks.play(drone, 89, "D2+D3:9 Eb2+Eb3:6 D2+Ab2:8 D2+D3:8")
    reeds.play(sho, 92, "G4+Ab4+D5:12 Ab4+C5+D5+Eb5+G5:15")
    strings.play(koto, 94, "Ab5:3*? G5:3_ -:2 Eb5:3*? D5:3_ -:2 Ab4:2* C5* D5* Eb5:4*!")
    drum.roll(taiko, 110, 9, 26, (0.25, 1))
    metal.strike(clappers, 119, 119.5)

    # The charge: both themes at once, and then a fourth higher.
    bass.play(koto, 120, HOOVES * 2 + HOOVES_ON_G * 2 + HOOVES * 2, 1)
    strings.play(koto, 120, WHIRL * 8 + WHIRL_ON_G * 8 + WHIRL * 6)
    lute.play(
        biwa,
        120,
        "D3+D4:1.5! Eb3 G3:1 | Ab3:3!~ G3:.5 Eb3 | D3+D4:1.5! Eb3 C3:1 | D3:4_ | G3+G4:1.5! Ab3 C4:1 |"
        " D4:3!~ C4:.5 Ab3 | G3+G4:1.5! Ab3 Eb3:1 | G3:4_ | Eb4:.5! D4 C4 Ab3! G3 Eb3 C3! Eb3 | D3+Ab3:4! |"
        " Eb4:.5! D4 C4 Ab3! G3 Eb3 C3! Eb3 | D3+Ab3+D4:4!",
    )
    flute.play(
        shakuhachi,
        124,
        "D5:1.5*! Eb5 G5:1 | Ab5:4~! | G5:1 Eb5 D5:1.5_ -:.5 | -:4 | G5:1.5*! Ab5 C6:1! | D6:4~! |"
        " C6:1 Ab5 G5:1.5_ -:.5 | Ab5:4*~! | G5:1.5 Eb5 C5:1 | D5:6~_",
        -1,
    )
    big.drum(odaiko, 120, "X... ..X. .... X.x. " * 12)
    drum.drum(taiko, 120, GALLOP * 6)
    small.drum(shime, 120, "Xooo xoXo ooxo Xoxo " * 12)
    metal.drum(gong, 120, "X.o. o.X. o.o. X.o. " * 12)
    monks.play(drone, 152, "D2+D3:8 D2+Ab2:8")

    # The drums alone, with holes in them.
    big.drum(odaiko, 168, "X... ..X. .... X... X... .... .... .... X... ..X. .... X... X...")
    drum.drum(taiko, 168, "X... ..X. .... X... .... x.xx x.x. xxx. X... ..X. .... X... X...")
    return score.mix(-19)
