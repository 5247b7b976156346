"""The spirit in the smoke."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import EMBER, GOFUN, GOLD, MIST, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.figures.modelling import smudge, stream

PORTRAIT = (39, 88, 190)
SOOT, FUME, WISP = "#16161a", "#77787a", "#dcdad2"


def enenra(size: int) -> Figure:
    """A thread from a small brazier that swells, bend by bend, into a cloud of sleeping faces."""
    f = Figure("enenra", size, MIST, {"smoke": (11, 0, 0), "head": (8, 30, 10), "wisp": (30, 10, 0)})
    c = f.part("smoke", (440, 810), sway=12)
    column = "440,810,14 470,740,36 560,680,70 540,590,110 380,540,170 290,440,200 380,310,250 560,240,280 560,110,170 380,60,90 230,90,10"
    c.wash("500,640 300,580 170,440 230,270 400,130 620,70 760,220 760,420 640,520", SOOT, 0.75, 30)
    stream(c, column, (SOOT,), 0.9, 0.5)
    stream(
        c,
        "440,810,8 470,740,24 566,680,44 536,590,70 380,560,90 230,470,110 230,330,100 370,220,110 470,110,70 360,50,40 200,80,4 | 520,600,20 440,480,80 470,380,120 440,250,60",
        (FUME, WISP),
        0.7,
        0.65,
    )
    for curl in (
        "260,540,6 150,540,44 80,460,40 110,390,26 160,410,12 140,450,2",
        "260,300,6 160,260,44 140,170,32 200,140,18 220,190,2",
        "540,660,4 650,660,30 710,610,22 680,570,10 656,596,2",
    ):
        stream(c, curl, (SOOT, FUME, WISP), 0.75, 0.6)
    _face(c, 320, 440, -26, 0.92, 0.6)
    _face(c, 500, 580, -52, 0.48, 0.2)
    c = f.part("wisp", (640, 440), "smoke", 16)
    stream(
        c,
        "600,440,30 720,500,70 840,450,56 900,350,40 860,280,22 820,320,3 | 760,490,10 860,520,26 950,470,2",
        (SOOT, FUME, WISP),
        0.8,
        0.6,
    )
    c = f.part("head", (540, 440), "smoke", 6)
    smudge(c, "600,220,170 590,380,140", SOOT, 0.9, False)
    _face(c, 604, 280, 12, 1.5, 1)
    c = f.part("brazier")
    c.stroke("230,934,4 400,930,28 520,932,22 680,930,4", 0, alpha=0.85, dry=0.6)
    c.stroke("376,880,26 360,912,18 346,932,20 | 504,880,26 520,912,18 534,932,20 | 442,890,24 442,938,18", 0, dry=0.15)
    c.form("332,806! 548,806! 540,826! 552,856 514,898 440,910 366,898 328,856 340,826!", "#4c4034", 7, 0.9, 22, SUMI)
    c.stroke("350,846 440,864 540,844 | 336,812 440,828 546,810", 6, GOLD, 0.8, 0.6)
    c.fill(disc(440, 806, 100, 0.15), SOOT)
    c = f.part("fire", (440, 810), sway=4)
    c.glow(440, 790, 140, "#d0682a", 0.55)
    c.stroke("376,806,12 400,800,18 | 420,808,18 450,800,22 | 470,808,16 500,804,12", 0, SHU, dry=0.2)
    c.glow(440, 800, 36, EMBER, 1.2)
    c.splatter(460, 720, 80, 22, 3.4, EMBER)
    return f.soak(0.3, (200, 700, 560, 300))


def _face(c: Canvas, x: float, y: float, turn: float, zoom: float, gape: float) -> None:
    """Pale smoke that happens to lie like a brow, two cheeks and a chin."""
    with c.at(x, y, turn, zoom):
        smudge(c, "0,-50,90 6,20,84 10,90,50", SOOT, 0.9, False)
        smudge(
            c,
            "-20,-56,46 34,-54,42 | -40,26,26 -22,36,30 -22,84,16 | 54,22,22 46,40,20 40,84,12 | 0,122,22 18,124,22 | 4,54,14 26,54,14",
            WISP,
            1,
            False,
        )
        c.hair("60,-30 60,-90 0,-130 -90,-130 | -50,-20 -60,-60 -110,-84 -170,-60", 60, 2.6, WISP, 0.6, 10, 0.4)
        c.hair("66,0 60,80 20,150 -50,180 | -54,10 -50,80 -60,130 -110,150", 40, 2.2, WISP, 0.45, 8, 0.5)
        smudge(
            c, "-48,8,14 -24,-6,24 -4,-16,12 | 32,-16,10 48,-6,19 62,6,11 | 0,6,8 -2,36,10 16,44,8", SOOT, 1.1, False
        )
        smudge(c, "14,-30,10 16,0,9 22,28,14", GOFUN, 1.1, False)
        c.stroke("-46,8,1 -26,2,7 -6,-10,1 | 32,-10,1 46,0,6 62,6,1 | 6,37,2 12,40,4 | 26,40,4 31,36,1", 0, dry=0.1)
        c.stroke("-30,3,1 -23,0,3 -18,-3,1", 0, EMBER, gape, 0)
        c.wash(f"-6,76 12,64 30,72 26,{80 + 20 * gape} 8,{84 + 30 * gape} -6,{82 + 18 * gape}", SUMI, 0.95, 3, 0.3)
        c.hair("10,90 40,110 90,96 130,116 | 14,100 40,124 90,120 120,150", 10, 2, WISP, 0.6 * gape, 6)
