"""Makes the picture and the sound of the example mod: `python -m tools.example_assets`. It needs the `art` extra."""

import wave
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import Arr
from tools.art.brush.palette import BLOOD, EMBER, GOFUN, GOLD, MIST, PALLOR, SHU, SUMI

MOD = Path(__file__).resolve().parents[1] / "docs" / "examples" / "dojoji"
SEED = 928
SIDE = 320
RATE, SECONDS = 11_025, 3.0
HUM = 131.0
MODES = (
    (1.0, 1.0, 1.5, 1.3),
    (2.17, 0.8, 1.0, 2.1),
    (2.89, 0.55, 0.7, 3.2),
    (4.06, 0.4, 0.45, 4.0),
    (5.41, 0.3, 0.25, 5.5),
    (7.23, 0.2, 0.14, 7.0),
    (9.6, 0.12, 0.07, 9.0),
)
"""Each is its pitch over the hum, its strength, its decay in seconds, and its beat in hertz."""


def paint_bell() -> Arr:
    """A temple bell, lifted a little by the hand of whoever hid under it."""
    c = Canvas(1000, 1000, 2 * SIDE / 1000, SEED)
    c.glow(500, 520, 480, MIST, 0.3)
    c.glow(600, 850, 260, SHU, 0.8)
    with c.at(480, 500, -8):
        c.wash("-250,300! 270,290! 250,380 0,400 -240,370", "#170505", 1, 3, 0.2)
        c.glow(130, 345, 150, EMBER, 0.9, True)
        c.stroke("-62,-320,34 -66,-400,30 -10,-440,36 54,-404,28 60,-320,34", 0, dry=0.3)
        body = "-272,310! -238,200 -226,-60 -200,-240 -120,-320 0,-338 124,-318 204,-236 228,-60 242,200 278,300! 0,326"
        c.form(body, "#55675c", 11, 0.9, 80, "#10171a")
        c.glow(110, -130, 210, "#a9b8a0", 0.55, True)
        c.hair("-150,-290 -176,-40 -190,260 | 150,-290 176,-40 190,260", 26, 9, "#16211f", 0.4, 5, 0.3, True)
        c.stroke("-204,-226 0,-200 206,-224 | -228,-10 0,18 230,-10 | -236,120 0,148 238,118", 11, dry=0.45)
        c.stroke("-14,-200 -16,20 -18,250 | 50,-200 54,20 58,250", 8, dry=0.5)
        for x in (-176, -124, -68, 104, 152, 192):
            for y in (-162, -108, -54):
                sag = 16 - abs(x) / 11
                c.stroke(f"{x - 9},{y + sag},20 {x + 9},{y + sag + 3},24", 0, dry=0.1)
                c.glow(x + 5, y + sag - 4, 11, GOLD, 0.9, True)
        c.form("20,86 74,136 22,190 -32,138", GOLD, 6, 0.8, 22, "#3c160c")
        c.stroke("-268,286,40 0,310,48 274,278,38", 0, dry=0.3)
        c.stroke("150,290,9 128,230,8! 160,180,6! 126,110,4! 146,50,1", 0, EMBER, dry=0.1)
        c.form("96,400! 104,346 150,330 206,338 214,396!", PALLOR, 4, 0.7, 20, BLOOD)
        for x, top in ((108, 270), (138, 244), (168, 238), (198, 258)):
            finger = f"{x + 6},360,{{0}} {x + 8},310,{{0}} {x - 4},{top},{{1}}"
            c.stroke(finger.format(31, 19), 0, SUMI, dry=0)
            c.stroke(finger.format(22, 12), 0, GOFUN, dry=0.05)
    c.splatter(760, 720, 130, 30, 5, EMBER)
    c.fade((500, 880, 500, 990))
    c.soak(0.4, (200, 700, 620, 420))
    return c.px


def ring_bell() -> Arr:
    """Each mode is a pair a few hertz apart, as in a bell that is not quite round, and so it throbs."""
    dice, t = np.random.default_rng(SEED), np.arange(int(RATE * SECONDS)) / RATE
    sound = np.convolve(dice.normal(size=t.size), np.hanning(24) / 6, "same") * np.exp(-t / 0.03)  # the wooden beam
    for ratio, strength, decay, beat in MODES:
        pair = np.sin(2 * np.pi * HUM * ratio * t) + 0.5 * np.sin(2 * np.pi * (HUM * ratio + beat) * t)
        sound += strength * np.exp(-t / decay) * pair
    sound *= np.clip(t / 0.004, 0, 1) * np.clip((SECONDS - t) / 0.8, 0, 1)
    return np.asarray(0.7 * sound / np.abs(sound).max())


def main() -> None:
    paint = (np.clip(paint_bell(), 0, 1) * 255 + 0.5).astype(np.uint8)
    premultiplied = Image.frombytes("RGBa", paint.shape[1::-1], paint.tobytes())
    premultiplied.resize((SIDE, SIDE), Image.Resampling.LANCZOS).convert("RGBA").save(MOD / "bell.png", optimize=True)
    with wave.open(str(MOD / "bell.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((ring_bell() * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
