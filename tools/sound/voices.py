"""What spirits say as they appear. assets/sounds/voices.json gives each figure one of these, at its own pitch."""

import numpy as np

from tools.sound.clip import clip
from tools.sound.dsp import Arr, Dice, burst, clock, driven, layer, lowpass, scatter, sine, wander
from tools.sound.instruments.bells import bowl, gong
from tools.sound.instruments.drums import mokugyo, wood
from tools.sound.instruments.matter import (
    STRIKE,
    SWELL,
    bones,
    bubbles,
    flame,
    friction,
    gravel,
    rumble,
    thud,
    whoosh,
)
from tools.sound.instruments.strings import biwa
from tools.sound.instruments.throat import utter
from tools.sound.instruments.winds import nohkan
from tools.sound.notation import read

near = clip(-21, room=1.1, wet=0.3, longest=2)
far = clip(-21, room=2, wet=0.6, longest=2.6)
piercing = clip(-23, room=1.8, wet=0.55, longest=2.4)
BARK = (0.2, 1, 0.8, 0.4, 0)


@far
def wail(dice: Dice) -> Arr:
    pitches = np.array((330, 440, 560, 590, 540, 430, 310))
    voice = utter(dice, 1.5, pitches, "uoaaou", size=0.85, breath=0.25, vibrato=0.7)
    return layer(voice, (0.07, 0.3 * utter(dice, 1.5, pitches * 0.945, "uuoou", size=0.85, breath=0.5, vibrato=0.5)))


@far
def sob(dice: Dice) -> Arr:
    catches = [
        (
            0.21 * n,
            (0.8 - 0.12 * n)
            * utter(dice, 0.17, (pitch, pitch * 1.05, pitch * 0.85), "ue", BARK, size=0.85, breath=0.4),
        )
        for n, pitch in enumerate((500, 470, 440))
    ]
    gasp = utter(dice, 0.2, (400,), "ai", (0, 0.5, 1, 0), size=0.85, breath=1)
    return layer(
        *catches, (0.62, 0.25 * gasp), (0.86, utter(dice, 0.7, (520, 490, 400, 330), "euu", size=0.85, vibrato=1))
    )


@piercing
def shriek(dice: Dice) -> Arr:
    pitches = np.array((600, 1050, 1120, 1080, 950, 620))
    return driven(layer(*(utter(dice, 0.95, pitches * r, "iaaae", size=0.75, rough=0.45) for r in (1, 0.71))), 1.8)


@far
def moan(dice: Dice) -> Arr:
    return utter(dice, 1.4, (88, 112, 124, 110, 96, 70), "nuoaou", size=1.15, breath=0.2, rough=0.25, vibrato=0.3)


@near
def growl(dice: Dice) -> Arr:
    voice = utter(dice, 1.1, (58, 80, 98, 88, 70, 50), "uoaaou", size=1.3, breath=0.3, rough=1)
    return driven(voice * (1 + 0.55 * sine(27 * clock(1.1))), 2.2)


@near
def cackle(dice: Dice) -> Arr:
    laughs, at = [], 0.0
    for n, pitch in enumerate((410, 520, 490, 450, 410, 370, 320)):
        seconds = 0.3 if n == 6 else 0.11
        laugh = utter(
            dice, seconds, (pitch, pitch * 1.12, pitch * 0.82), "ie" if n < 3 else "ea", BARK, size=0.85, rough=0.4
        )
        laughs += [(at, 0.2 * burst(dice, 0.012, 1400, 3500)), (at + 0.02, (1 - 0.07 * n) * laugh)]
        at += 0.135 + 0.006 * n
    return layer(*laughs)


@piercing
def whisper(dice: Dice) -> Arr:
    def phrase() -> Arr:
        syllables = []
        for n, vowels in enumerate(("ua", "ae", "ia", "iuu")):
            hush = whoosh(dice, 0.13, (dice.uniform(3000, 5500), 3200), width=0.4)
            vowel = utter(dice, 0.1 * len(vowels) + 0.04, (200,), vowels, size=0.88, breath=1)
            syllables += [(0.26 * n, (0.5 if n % 2 else 0.12) * hush), (0.26 * n + 0.07, vowel)]
        return layer(*syllables)

    return layer(phrase(), (0.17, 0.4 * phrase()))


@far
def chant(dice: Dice) -> Arr:
    monks = (utter(dice, 1.4, (f * 0.92, f, f, f, f, f * 0.95), "nanuaon", breath=0.05) for f in (110, 110.9, 73.4))
    return layer(*monks, 0.8 * mokugyo(dice), (0.45, 0.5 * mokugyo(dice)))


@near
def shout(dice: Dice) -> Arr:
    first = utter(dice, 0.16, (150, 200, 190), "uo", BARK, rough=0.2)
    second = utter(dice, 0.5, (200, 262, 255, 225, 150), "ioaoo", (0.2, 1, 1, 0.8, 0.4, 0), rough=0.3)
    return driven(layer(0.7 * first, (0.17, second)), 1.6)


@near
def cat(dice: Dice) -> Arr:
    yowl = utter(dice, 1.1, (420, 620, 700, 660, 560, 380), "nieaaou", size=0.58, breath=0.08, rough=0.15, vibrato=0.3)
    return layer(yowl, (0.9, 0.2 * whoosh(dice, 0.4, (3200, 4200), STRIKE)))


@piercing
def fox(dice: Dice) -> Arr:
    def cry(seconds: float, pitch: float) -> Arr:
        return utter(
            dice, seconds, (pitch * 0.7, pitch, pitch * 0.95, pitch * 0.6), "oaon", BARK, size=0.62, rough=0.35
        )

    return layer(0.8 * cry(0.2, 840), (0.33, cry(0.48, 930)))


@far
def howl(dice: Dice) -> Arr:
    return utter(dice, 1.7, (240, 400, 450, 445, 440, 415, 390, 290), "aouuuu", size=0.8, breath=0.08, vibrato=0.15)


@piercing
def whimper(dice: Dice) -> Arr:
    def whine(seconds: float, pitch: float) -> Arr:
        return utter(dice, seconds, (pitch * 0.85, pitch * 1.1, pitch, pitch * 0.7), "niun", size=0.6, breath=0.2)

    return layer(0.7 * whine(0.2, 850), (0.27, 0.8 * whine(0.18, 900)), (0.53, whine(0.5, 880)))


@piercing
def bird(dice: Dice) -> Arr:
    """The scaly thrush, whose thin whistle at night was taken for the nue."""
    return layer(nohkan(dice, read("A6:.55^_ -:.3 Eb6:.6_?")), 0.15 * friction(dice, 0.4, (22, 14), 300, STRIKE))


@near
def crow(dice: Dice) -> Arr:
    def caw(seconds: float) -> Arr:
        return driven(
            utter(dice, seconds, (310, 390, 370, 270), "eaaa", (0.3, 1, 0.9, 0.7, 0), size=0.68, rough=0.9), 2
        )

    return layer(caw(0.27), (0.4, 0.85 * caw(0.42)))


@clip(-25, room=1, wet=0.25)
def hiss(dice: Dice) -> Arr:
    tongue = whoosh(dice, 1, (3800, 5600, 6200, 4800), (0, 0.8, 1, 0.8, 0.4, 0), 0.35)
    return layer(tongue * (1 + 0.2 * sine(17 * clock(1))), 0.5 * utter(dice, 0.9, (200,), "aei", size=0.7, breath=1))


@near
def rattle(dice: Dice) -> Arr:
    jaw = [(0.35 + 0.062 * n, (1 - 0.08 * n) * wood(dice, 620 - 14 * n, 0.014)) for n in range(9)]
    return layer(bones(dice, 0.9, 44, (0.7, 1, 0.4, 0.5, 0.1)), *jaw, 0.18 * utter(dice, 0.9, (60,), "oa", breath=0.8))


@piercing
def skitter(dice: Dice) -> Arr:
    legs = scatter(
        dice, 0.9, 80, (1, 0.9, 0.05, 1, 0.8, 0.05, 0.6), lambda: wood(dice, dice.uniform(1900, 3800), 0.003)
    )
    return layer(legs, (0.3, 0.5 * friction(dice, 0.5, (70, 150, 90), 2300)))


@near
def drowned(dice: Dice) -> Arr:
    voice = utter(dice, 1.2, (130, 170, 160, 120, 90), "oauou", rough=0.3)
    gargle = lowpass(voice * np.clip(0.6 + 0.6 * wander(dice, voice.size, 34), 0, 1.5), 1100)
    return layer(gargle, 0.8 * bubbles(dice, 1.3, 60, (0.5, 1, 0.7, 0.6, 0.2)))


@near
def stone(dice: Dice) -> Arr:
    grinding = friction(dice, 0.9, (35, 75, 60, 30), 190, (0.3, 1, 0.8, 1, 0.3))
    dust = gravel(dice, 1, 170, (0.4, 1, 0.8, 1, 0.2), 700)
    return layer(grinding, 0.5 * dust, 0.5 * rumble(dice, 1.1), (0.88, thud(dice, 70, 0.09)))


@near
def creak(dice: Dice) -> Arr:
    trunk = friction(dice, 0.85, (14, 40, 110, 170, 90), 340, (0.6, 0.8, 1, 0.7, 0.2))
    return layer(trunk, (0.8, 0.8 * friction(dice, 0.5, (70, 30, 11), 270, (0.7, 1, 0.6))))


@near
def fire(dice: Dice) -> Arr:
    throat = utter(dice, 1, (90, 130, 100, 70), "uoaao", breath=0.7, rough=0.6)
    return layer(flame(dice, 1.3, (0.1, 1, 0.8, 0.5, 0.25, 0)), (0.08, 0.45 * throat))


@far
def wind(dice: Dice) -> Arr:
    path = np.array((500, 900, 1350, 950, 1150, 560))
    return layer(
        whoosh(dice, 1.3, path, SWELL, 0.07),
        0.5 * whoosh(dice, 1.3, path * 1.48, SWELL, 0.06),
        0.6 * whoosh(dice, 1.2, path * 0.7),
    )


@far
def thunder(dice: Dice) -> Arr:
    crack = gravel(dice, 0.35, 130, STRIKE, 2200)
    snarl = utter(dice, 0.6, (170, 260, 140), "iaa", BARK, size=0.8, rough=1)
    return layer(driven(crack, 3), (0.04, rumble(dice, 1.7, STRIKE, 330)), (0.15, 0.45 * snarl))


@piercing
def shimmer(dice: Dice) -> Arr:
    """A mirror or a plate, rung backwards and then forwards."""
    rung = layer(*(bowl(dice, 1, pitch, 0.3) for pitch in (880, 932, 1319)))
    shards = scatter(dice, 0.5, 9, STRIKE, lambda: gong(dice, 1, dice.uniform(1800, 3400), 0.05))
    return layer(0.6 * rung[: clock(0.4).size][::-1], (0.4, 0.6 * rung), (0.4, shards))


@near
def lute(dice: Dice) -> Arr:
    hum = utter(dice, 0.9, (147, 156, 147, 140), "noon", vibrato=0.4)
    return layer(biwa(dice, read("D3+A3+D4:.35! Eb4:.7_")), (0.35, 0.5 * hum))
