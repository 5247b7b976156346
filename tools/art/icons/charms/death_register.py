"""A book of the dead, its names struck out in red but for the last."""

from tools.art.brush.palette import SHU, SUMI
from tools.art.icons.motifs import drip, script
from tools.art.icons.sheet import Sheet, Stuff


def death_register(c: Sheet) -> None:
    with c.at(280, 270, -8):
        c.solid("-220,-130! 0,-116! 220,-130! 228,170! 0,186! -228,170!", Stuff.BLACK)
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.solid("0,-120! 70,-160 202,-150! 210,148! 80,136 0,168!", Stuff.PAPER, 6, 0.55)
        for x in (166, 110, 54, -54, -110):
            script(c, x, -120, 80, 1.05)
            c.stroke(f"{x + 4},-132,14 {x - 3},0,12 {x + 2},124,4", 0, SHU, 0.92, 0.2)
        script(c, -166, -120, -50, 1.05)
        drip(c, -166, -36, 90, 10, SUMI)
        c.ink("0,-120,8 0,168,12")
        c.stroke("0,164,22 -10,200,24 20,236,18", 0, SHU, dry=0.15)
