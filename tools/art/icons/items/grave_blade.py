"""A broken sword stuck in a grave mound, its owner's hand still reaching for it."""

from tools.art.brush.palette import ONIBI, RUST, SHU, SUMI
from tools.art.brush.paths import box, disc
from tools.art.icons.motifs import hand, swath
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame


def grave_blade(c: Sheet) -> None:
    swath(c, "180,330,90 300,220,200 430,90,80", 0.45)
    with c.at(310, 250, 15):
        c.solid("-26,-70! 26,-70! 26,10! 8,26! 27,40! 24,110! 12,120! 24,132! 20,230! -26,230!", Stuff.STEEL, 7, 0.5)
        c.stroke("-8,-66 -8,220", 6)
        c.splatter(0, 120, 60, 70, 9, RUST, 0.85, True)
        c.solid(box(-23, -216, 46, 136), Stuff.BONE)
        for y in range(-210, -90, 30):
            c.ink(f"-22,{y},13 22,{y + 27},13 | 22,{y},13 -22,{y + 27},13")
        c.solid(disc(0, -76, 66, 0.28), Stuff.BRONZE)
        c.stroke("20,-206,14 90,-200,22 130,-150,20 190,-160,3 | 20,-200,10 70,-150,16 130,-100,3", 0, SHU, dry=0.35)
    hand(c, 150, 420, 0.86, 16)
    c.wash("50,510! 140,450 270,410 400,440 510,510!", SUMI, 1, 4)
    c.fur("330,430 460,480", (20, -80), 26, 5)
    flame(c, 440, 350, 0.62, ONIBI)
