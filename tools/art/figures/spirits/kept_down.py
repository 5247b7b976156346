"""What lies under the warden's slab."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, ONIBI, SHU, SUMI
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.vapour import haze
from tools.art.modelling.writing import script

PORTRAIT = (34, 14, 230)
SKIN, STONE = "#c4d2d0", "#85867c"


def _hand(c: Canvas, x: float, y: float, turn: float, zoom: float, skin: str, flip: bool = False) -> None:
    """Knuckles up, with the nails dug in."""
    with c.at(x, y, turn, zoom, flip):
        for finger in (
            "30,-14,17 80,-44,14! 120,-14,10! 130,30,4",
            "30,-6,18 72,-22,15! 98,16,11! 100,54,4",
            "24,2,18 52,0,15! 68,36,11! 64,68,4",
            "6,8,17 22,22,14! 30,50,10! 22,72,4",
        ):
            solid(c, finger, skin, line=2)
        solid(c, "-24,0,30 10,-4,42 40,-8,38", skin, line=0)
        c.stroke("128,18,8 132,44,1 | 100,42,8 99,68,1 | 65,56,8 62,82,1 | 25,62,7 19,84,1", 0, dry=0)


def kept_down(size: int) -> Figure:
    """A slab prised up like a lid. One face lies sideways in the gap, and there are too many hands."""
    strike = {"slab": (-3, 0, 0), "head": (-12, 30, -10), "arm": (-17, 20, 0), "prop": (-3, 0, -30)}
    f = Figure("kept_down", size, ONIBI, strike)
    c = f.part("fire")
    c.glow(560, 640, 380, ONIBI, 0.4)
    c.wash("90,830! 110,730! 600,310! 680,380! 700,600 740,830!", "#080c10", 1, 8, 0.3)
    c.glow(420, 790, 240, ONIBI, 0.6, True)
    glint(c, [(330, 730), (362, 722), (450, 640), (478, 640)], ONIBI, 0.9)
    c = f.part("prop", (620, 800))
    solid(c, "620,860,64 720,640,44 744,580,50! 716,480,38 690,390,28", tone(SKIN, -0.2), "690,700,20 720,620,20")
    dusk(c, (620, 800, 740, 560), 0.9)
    c = f.part("slab", (90, 800))
    with c.at(90, 800, -38):
        with mass(
            c,
            "0,0! 0,-90! 70,-160! 700,-190! 730,-160! 770,-150! 776,-20! 740,0! 520,-8! 500,-24! 470,-4!",
            STONE,
            line=6,
            grain=0.15,
        ):
            shadow(c, "-10,-84! 780,-92! 780,10! -10,10!", 0.55, 2)
            c.stroke("0,-84 400,-92 772,-90", 6, BONE, 0.6, 0.5)
            c.stroke("500,-24,9! 470,-80,7! 496,-120,6! 460,-184,3", 0, dry=0)
            c.splatter(170, -130, 170, 130, 15, "#46522f", 0.8)
            c.splatter(420, -90, 500, 300, 4, SUMI, 0.6)
        with mass(c, "560,-186! 630,-188! 634,-40 640,40! 614,22! 596,56! 566,20!", "#d8d0b8", line=2):
            script(c, "598,-156 600,0", 36, SHU)
        cord(c, "300,-180 310,-90 300,0 270,50 | 326,-180 336,-90 328,-10", 15, "#a89a6e")
    _hand(c, 700, 396, 62, 1.15, SKIN, True)
    c = f.part("head", (480, 760))
    c.hair("560,560 440,620 400,760 300,850 | 560,700 500,760 470,860", 200, 4, stray=10)
    with c.at(566, 690, -62, 1.5):
        skull_face(c, "0,-84 -50,-66 -62,-10 -52,56 -20,110 26,140 60,120 70,60 78,24 71,0 74,-24 56,-68", SKIN, 1.15)
        c.fill("18,72 38,64 56,72 54,104 36,122 20,104")
        c.stroke("26,69,4 27,78,2 | 33,65,5 33,73,3 | 47,68,4 46,79,2 | 32,119,4 33,110,2", 0, BONE, 0.8, 0)
        shadow(c, "-14,0,20 4,2,34 22,4,16 | 48,2,16 60,0,28 72,0,14 | 0,10,10 -4,60,3", 0.95, 2)
        glint(c, [(6, 1), (59, 1)], ONIBI, 0.9)
        c.hair("60,-76 -10,-92 -80,-60 -150,-70 | 60,-50 0,-44 -60,-10 -140,-10", 170, 3, stray=6)
        c.hair("40,-50 -10,0 -90,30 | 30,-40 -20,30 -90,70", 14, 1.6, stray=6)
    c = f.part("kerb")
    with mass(
        c, "70,812! 380,820! 400,840! 430,822! 740,826! 752,916! 60,920!", tone(STONE, -0.15), line=6, grain=0.16
    ):
        c.stroke("400,840! 384,880! 404,920 | 70,846 740,852", 7, dry=0.4)
        c.splatter(240, 880, 200, 80, 13, "#46522f", 0.8)
    haze(c, "50,920,30 500,926,50 950,926,30", "#77746a", 0.6)
    _hand(c, 280, 776, 40, 1, tone(SKIN, 0.3))
    c = f.part("arm", (660, 810))
    solid(c, "660,812,46 740,770,42 800,716,46! 836,790,36 846,850,26", SKIN, "810,740,16 830,800,16", line=3)
    dusk(c, (650, 816, 740, 770), 0.85)
    _hand(c, 850, 864, 16, 0.95, SKIN)
    return f.soak(0.3, (100, 860, 520, 560))
