"""A dried navel cord, curled on cotton in its little box, and still twitching."""

from tools.art.brush.palette import GOFUN, SHU
from tools.art.icons.motifs import rope
from tools.art.icons.sheet import Sheet, Stuff


def birth_cord(c: Sheet) -> None:
    with c.at(280, 290, -10):
        c.solid("-176,110! 176,110! 166,176! -166,176!", Stuff.PINE, 7, 1, 0)
        c.solid("-156,-140! 156,-140! 180,116! -180,116!", Stuff.PINE, 7, 0.4, 0)
        c.fill("-136,-120! 136,-120! 156,96! -156,96!", "#2c1a0e")
        c.wash("-120,-100 0,-112 124,-100 144,0 136,84 0,92 -138,84 -142,0", GOFUN, 1, 7)
        c.glow(0, 0, 110, SHU, 0.5)
        rope(
            c,
            "6,0,22 -24,-16,28 6,-54,32 64,-20,34 40,48,34 -50,46,34 -84,-30,34 -30,-110,32 60,-150,28 70,-200,22 120,-226,12",
            Stuff.FLESH,
        )
        c.ink(
            "30,-164,10 54,-122,10 | 42,-144,9 -10,-190,8 -20,-160,8 42,-144,9 110,-130,8 130,-90,3 | -170,146,14 170,146,14",
            0,
            SHU,
        )
