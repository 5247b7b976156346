"""Four bamboos roped round a cone of sand, and the earth splitting under it."""

from tools.art.brush.palette import ONIBI, SUMI
from tools.art.icons.motifs import eye, rope, streamer
from tools.art.icons.sheet import Sheet, Stuff


def ground_rite(c: Sheet) -> None:
    c.wash("0,330! 280,300 560,330! 560,540! 0,540!", SUMI, 0.85)
    c.glow(284, 360, 240, ONIBI, 0.55)
    cracks = "284,400,22 220,430,16! 190,420,13! 130,470,9! 40,490,2 | 284,400,22 320,450,18! 296,476,12! 330,530,4 | 284,390,18 390,404,14! 420,390,10! 530,420,2 | 260,380,12 150,366,8! 60,380,2"
    c.stroke(cracks, 0, "#c8f0f0", dry=0.1)
    for x, top, foot in ((190, 90, 340), (390, 70, 340), (86, 180, 450), (482, 130, 450)):
        c.rod(f"{x},{foot},18 {x + 4},{top},10", Stuff.LEAF, 4)
        c.fur(f"{x},{top} {x},{top + 40}", (46, -24), 12, 11, "#62805a")
    c.solid("170,392! 284,226! 400,392! 284,418", Stuff.BONE, 4, 0.9, 110)
    rope(c, "88,240,10 192,160,9! 290,176,9 392,150,9! 484,220,10")
    for x, y in ((136, 204), (232, 172), (336, 170), (436, 188)):
        streamer(c, x, y, 0.52, 14)
    eye(c, 290, 344, 0.85, 0, ONIBI)
