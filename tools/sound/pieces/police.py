"""Lanterns in the Lane. In scale on G, at a run: the watch's clappers, a chase, a hiding place, and the fire bell."""

from functools import partial

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import gong
from tools.sound.instruments.drums import clappers, odaiko, rim, shime, taiko
from tools.sound.instruments.strings import biwa, koto
from tools.sound.instruments.winds import nohkan, shakuhachi, sho
from tools.sound.score import Score

RUN = "G2:.5! G3? D3 G3? G2 Ab2! G2 D3? | "
RUN_ON_C = "C3:.5! C4? G3 C4? C3 Eb3! D3 C3? | "
RUN_ON_A_FLAT = "Ab2:.5! Ab3? Eb3 Ab3? D3! D3? Eb3 D3? | "
CHASE = RUN * 3 + RUN_ON_A_FLAT + RUN_ON_C * 2 + RUN_ON_A_FLAT + RUN
FLIGHT = (
    "G4:.5! Ab4 C5 D5! -:.5 D5:.25 D5? Eb5:.5 D5 | C5 Ab4 G4:1_ -:2 | G4:.5! Ab4 C5 D5! -:.5 D5:.25 D5? G5:.5 Eb5 |"
    " D5:3* -:1 | C5:.5! D5 Eb5 G5! -:.5 G5:.25 G5? Ab5:.5 G5 | Eb5 D5 C5:1_ -:1 D5:.5 Eb5 |"
    " D5! C5 Ab4 C5 Ab4! G4 Eb4 Ab4 | G4:2~ -:2"
)
FEET = "X.oo x.oo X.oo x.xo "
POUND = "X... ..x. ..X. .... X... ..x. ..X. x.x. "


def compose(dice: Dice) -> Arr:
    score = Score(dice, "in", "G", tempo=132, beats=176, room=1.7)
    strings, bass, lute = score.part(0, 0.35, 0.35), score.part(-4, -0.2, 0.25), score.part(-4, -0.45, 0.35)
    pipe, flute, reeds = score.part(-2, -0.25, 0.7), score.part(-3, 0.1, 0.6), score.part(-13, 0.3, 0.9)
    drum, small, heart = score.part(-4.5, 0, 0.3), score.part(-11, 0.4, 0.3), score.part(-7, 0, 0.2)
    watch, alarm, sticks = score.part(-10, -0.55, 0.9), score.part(-10, 0.6, 0.9), score.part(-16, 0.6)
    fire_bell = partial(gong, pitch=587.3, decay=0.55)

    # The watch is called out.
    watch.strike(clappers, 0, 1, 8, 9, 46, 47, 78, 79)
    small.drum(shime, 4, FEET * 3, 0.55)
    bass.play(koto, 8, RUN * 2 + CHASE * 2)

    # The theme in flight, and the whistles after it.
    strings.play(koto, 16, FLIGHT)
    small.drum(shime, 16, FEET * 16, 0.85)
    drum.drum(taiko, 16, POUND * 8, 0.85)
    lute.play(biwa, 22, "G3:.5! Ab3 G3:7! D3+G3:7! C3:.5! Eb3 D3:7! G2+D3+G3:2!")
    pipe.play(
        nohkan,
        48,
        "D5:1^ G5:3~ | Ab5:.5 G5 Eb5 D5 Eb5:1.5 -:.5 | D5:1^ G5:2 Ab5:.5 C6 | Ab5:1 D5:2_ -:1 |"
        " G5:1^ C6:3~ | D6:.5 C6 Ab5 G5 Ab5:1.5 -:.5 | Eb5:1 D5:.5 C5 Ab4:1 C5:.5 Ab4 | G4:3~_",
    )
    strings.play(koto, 48, "-:.5 G4+D5:1? G4+D5? G4+D5:1.5? " * 4 + "-:.5 G4+C5:1? G4+C5? G4+Eb5:1.5? " * 2, -2)
    sticks.drum(rim, 48, "..x. ..x. ..x. .xx. " * 8)

    # Hiding. A heartbeat, and the clappers come nearer.
    heart.drum(odaiko, 80, "x.o. .... " * 15)
    reeds.play(sho, 80, "G4+Ab4+D5:16 Ab4+D5+Eb5:15")
    flute.play(shakuhachi, 84, "G4:2*? Ab4:1? C5:3_? -:4 D5:2*? Eb5:1? D5:1? Ab4:4~_?")
    for at, force in ((90, 0.2), (98, 0.35), (104, 0.6), (110, 1)):
        watch.strike(clappers, at, at + 1, force=force)
    small.roll(shime, 106, 6, 18, (0.2, 1))

    # Found.
    alarm.drum(fire_bell, 112, "X... x... x... .... .... .... .... .... " * 6)
    bass.play(koto, 112, CHASE + RUN_ON_A_FLAT * 2 + RUN * 2, 1)
    strings.play(koto, 112, FLIGHT + " | Ab4:2* C5* | D5* Eb5* | G5:4*! | G4+D5+G5:4!", 1)
    pipe.play(
        nohkan, 116, "D6:3^_ -:5 Ab5:1 D6:2.5~ -:4.5 C6:1 Ab5 G5:1.5_ -:4.5 G5:3~ -:1 Ab5:4^~ C6:2 Ab5 G5:4~_", -2
    )
    lute.play(biwa, 112, "G2+D3+G3:1.5! G3 Ab3:5 " * 2 + "C3+G3:1.5! C4 D4:5 Ab2+Eb3:4! G2+D3! Ab2+Eb3! Ab2+D3! G2+D3!")
    drum.drum(taiko, 112, "X..x ..x. X.X. ..xx " * 11 + "X.X. x.xx X.xx XxXx X...")
    small.drum(shime, 112, "Xooo xoxo " * 24)
    heart.strike(odaiko, 112, 128, 144, 152, 160)

    # They run past.
    bass.play(koto, 160, RUN + "G2:.5 G3? D3? G3? G2:1? Ab2? | G2:4?", -3)
    small.roll(shime, 164, 9, 22, (0.7, 0.12))
    return score.mix(-20)
