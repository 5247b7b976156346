"""What is found on the road, carried and sold."""

from tools.art.brush.palette import BLOOD, EMBER, MIST, SHU
from tools.art.brush.paths import box, disc
from tools.art.brush.torn import torn
from tools.art.icons.motifs import drip, rope, script
from tools.art.icons.sheet import Sheet, Stuff


def pelt(c: Sheet) -> None:
    """A wolf's skin, spread flat, with its face still on."""
    with c.at(250, 250, 24):
        c.hair("-16,120 -34,190 -10,236 40,256 | 16,120 30,170 40,220 70,246", 150, 7, "#b4b0a4", short=0.8)
        c.solid(
            "-44,-124! -90,-120 -160,-160! -172,-126! -96,-52 -84,30 -110,84 -166,140! -140,166! -70,130 0,146 70,128"
            " 146,160! 168,130! 108,80 86,24 98,-54 176,-112! 162,-148! 90,-118 44,-124!",
            Stuff.STONE,
        )
        c.fur("-150,-130 -90,-60 -80,30 -140,130", (-22, 26), 130, 6, "#cfc8b6")
        c.fur("150,-120 90,-60 82,30 140,126", (22, 26), 130, 6, "#ddd6c2")
        c.fur("-26,-100 -36,90 | 0,-110 0,120 | 26,-100 36,90", (0, 44), 170, 6, "#26262c")
        c.solid(
            "0,-244 20,-230 28,-190 56,-156! 74,-92! 30,-112! 0,-100 -30,-112! -74,-92! -56,-156! -28,-190 -20,-230",
            Stuff.STEEL,
        )
        c.fill(disc(0, -234, 15))
        c.ink("-14,-178,4 -28,-162,13 -40,-150,3 | 14,-178,4 28,-162,13 40,-150,3", 0, BLOOD)


def old_bone(c: Sheet) -> None:
    """A thigh bone, gnawed, with a red thread round it."""
    with c.at(250, 250, 42):
        c.solid(
            "-26,-110 -50,-170 -84,-196 -76,-240 -34,-240 -8,-206! 30,-226 60,-196 42,-150 28,-90 26,90 48,160 72,206"
            " 44,242 2,222! -40,244 -68,208 -44,156 -26,80 -22,0",
            Stuff.BONE,
            8,
            grain=132,
        )
        c.stroke("2,222 0,170 | -8,-206 4,-160 | 26,-90 4,-70! 12,-50! -4,-26 | -26,100 -4,108 | -30,120 -6,126", 7)
        c.ink("-28,20,10 30,8,10 | -28,36,10 30,26,10 | 28,18,9 70,30,9 110,16,8 150,30,3", 0, SHU)


def grave_ash(c: Sheet) -> None:
    """A bowl of ash, with an ember and a splinter of bone in it."""
    c.hair("250,170 220,110 280,60 250,10 | 262,170 256,110 320,70 310,16", 30, 7, MIST, 0.7)
    c.solid(box(184, 410, 132, 42), Stuff.CLAY)
    c.solid(disc(250, 270, 200, 0.24), Stuff.BLACK)
    c.solid("76,284! 160,224 246,150 300,186 424,284! 250,330", Stuff.PAPER, 3, 1, 120)
    c.splatter(240, 250, 110, 120, 4, "#3a3a3e", inside=True)
    c.rod("310,236,22 366,160,16 378,146,30", Stuff.BONE)
    c.glow(236, 214, 50, SHU, 1)
    c.glow(236, 214, 20, EMBER, 1.4)
    c.solid(
        "50,272! 140,306 250,316 330,310! 346,334! 368,304! 450,272! 404,372 310,424 190,424 96,372",
        Stuff.CLAY,
        8,
        grain=0,
    )
    c.stroke("346,334 326,366! 338,386! 314,420", 6)


def toad_oil(c: Sheet) -> None:
    """A clam shell of ointment, which looks back."""
    c.solid("226,286! 100,220 76,130 170,60 310,50 410,110 400,210", Stuff.BONE, 8)
    c.stroke("110,170 200,106 320,100 390,150 | 150,216 220,164 310,160 364,200", 12, "#5a3a22", 0.6, 0.45)
    c.solid("236,256! 390,270 456,334 400,420 250,452 100,420 44,340 100,280", Stuff.BONE, 8, grain=0)
    c.solid(disc(250, 338, 166, 0.4), Stuff.LEAF, 5, 0.6, 0)
    c.glow(280, 326, 110, "#c9c23e", 0.8, True)
    c.solid(disc(250, 326, 46, 0.8), Stuff.GOLD, 8)
    c.ink("220,326,8 250,326,22 280,326,8")
    drip(c, 350, 386, 76, 17, "#9aa640")


def binding_slip(c: Sheet) -> None:
    """A paper talisman with a watching seal."""
    with c.at(250, 250, 16):
        c.solid(
            torn(c, "100,206! 0,216 -84,210!", "-84,210! -96,0 -86,-216! 92,-216! 84,0 100,206", 9), Stuff.BONE, 7, 0.55
        )
        c.stroke("-66,-194 -74,0 -66,170 | 70,-194 64,0 76,170 | -66,-194 70,-194", 9, SHU)
        c.ink(disc(0, -122, 46), 18, SHU)
        c.fill(disc(0, -122, 17), SHU)
        script(c, 0, -56, 130, 1.75)


def bell(c: Sheet) -> None:
    """A small shrine bell on a red cord."""
    rope(c, "250,150,24 180,100,24 200,44,24 280,50,24 270,130,24 370,120,24 440,190,22", Stuff.RED)
    with c.at(240, 306, 12):
        c.solid(disc(0, -156, 30), Stuff.GOLD)
        c.solid(disc(0, 0, 156), Stuff.GOLD, 9, 1, 10)
        c.glow(56, -74, 70, "#fff0c0", 0.95, True)
        c.stroke("-158,-18,9 0,6,12 158,-18,9 | -156,8,8 0,32,10 156,8,8", 0, "#2a1c10")
        c.ink("-76,86,38 -70,88,38 | 76,86,38 70,88,38 | -70,88,15 0,102,20 70,88,15")


MARKS = (pelt, old_bone, grave_ash, toad_oil, binding_slip, bell)
