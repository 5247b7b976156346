"""The Gate. In scale on D, in free time: the theme on shakuhachi, then on koto, then an octave up on both."""

from tools.sound.dsp import Arr, Dice
from tools.sound.instruments.bells import bowl, temple_bell
from tools.sound.instruments.drums import odaiko
from tools.sound.instruments.matter import gust
from tools.sound.instruments.strings import koto
from tools.sound.instruments.winds import shakuhachi, sho
from tools.sound.score import Score

CLIMB = "D4:2.5^ Eb4:1 G4:1.5 A4:4~"
SIGH = "A4:1 Bb4:1.5 A4:.5 G4:1 Eb4:2 D4:3.5~_"
SWEEP = "D5:.125? Bb4? A4? G4? Eb4? D4? Bb3? A3?"


def compose(dice: Dice) -> Arr:
    score = Score(dice, "in", "D", tempo=60, beats=100, room=3.6)
    flute, strings, bass = score.part(0, -0.2, 0.6), score.part(-2, 0.35), score.part(-6, -0.35, 0.35)
    reeds, drum = score.part(-12, 0.1, 0.9), score.part(-5, 0, 0.45)
    bell, altar, wind = score.part(-4, 0, 0.5), score.part(-14, 0.6, 0.8), score.part(-19, -0.5, 0.9)

    # The theme, with the koto answering in its silences.
    bell.strike(temple_bell, 0)
    strings.play(koto, 2, "D4:.5? A4? D5:2~")
    flute.play(shakuhachi, 4.5, f"{CLIMB} -:2.5 {SIGH}", -2)
    strings.play(koto, 13, "A4:.5 Bb4:.25? A4? G4:.5 D4+A4:3~")
    bass.play(koto, 9.5, "D2+D3:6.5 G2:4 Eb3:2 D2+A2:4")
    strings.play(koto, 25.5, f"Eb5:.75 D5:1.25_ -:1.5 {SWEEP}")
    altar.strike(bowl, 27.5)

    # The koto gives it a pulse.
    strings.play(
        koto,
        30,
        "D4:1.5! Eb4:.5 G4:1 A4^ | A4:2* D5:.5 Bb4 A4 G4 | A4:1 Bb4:1.5_ A4:.5 G4:1 | Eb4:1.5 G4:.25? Eb4? D4:2~ |"
        " G4:1.5! A4:.5 Bb4:1 D5^ | Eb5:1.5_ D5:.5 Bb4 A4 G4 A4 | Bb4:1 A4:.5 G4 A4:2*",
    )
    bass.play(
        koto,
        30,
        "D2:1 A2? D3 A2? | D2 A2? D3 G3? | G2 D3? G3 D3? | Eb2 Bb2? D2 A2? | G2 D3? Bb3 D3? | Eb2 Bb2? G3 Bb2? |"
        " G2 D3? A2:.5 D3 Eb3 A3",
    )
    reeds.play(sho, 38, "G4+A4+D5:8 G4+Bb4+D5 A4+D5+Eb5:4 A4+D5+G5+A5:10 G4+Bb4+D5+Eb5:8 A4+D5+A5:7")
    drum.roll(odaiko, 53, 5, 13, (0.2, 0.6))

    # The cry.
    drum.strike(odaiko, 58, 64, 70, 70.75)
    drum.strike(odaiko, 63.5, 76, force=0.55)
    flute.play(shakuhachi, 58, "D5:2*! Eb5:1 G5:1 A5:3.5~! -:.5 A5:1^ Bb5:1.5! A5:.5 G5:1 Eb5:2! D5:3~_")
    strings.play(koto, 58, "D4:.25 G4? A4? D5? A4? G4? Eb4? G4? " * 4 + "D4 G4? Bb4? D5? Bb4? G4? D4? G4? " * 2, -2)
    strings.play(koto, 70, f"Eb4+Bb4:2* D4+A4:3* {SWEEP} D3+D4:2!")
    bass.play(koto, 58, "D2+D3:4! D2+A2:2 D2+D3! G2+D3:4! Eb2+Bb2:2! D2+A2:4! D2:4")

    # The sigh alone, in pieces.
    bell.strike(temple_bell, 79, force=0.55)
    flute.play(shakuhachi, 81, "A4:1.5^ Bb4:1 A4:2~ -:2 G4:1? Eb4:2? D4:4.5~_?")
    strings.play(koto, 86, "A5:.5? G5:4~? -:4 Eb4:1? D4:2_?")
    altar.strike(bowl, 96, force=0.7)
    for at in (0, 19, 74, 88):
        wind.add(at, gust(dice, 15))
    return score.mix(-20)
