"""One iron clog, and the cracks where it came down."""

from tools.art.brush.palette import BLOOD, MIST, RUST
from tools.art.icons.motifs import rope, swath
from tools.art.icons.sheet import Sheet, Stuff


def iron_geta(c: Sheet) -> None:
    swath(c, "60,440,40 280,440,130 510,400,40", 0.6)
    c.stroke("190,450 130,470! 110,456! 50,496 | 230,460 250,490! 310,500 | 400,396 450,420! 470,406! 524,430", 10)
    c.wash("150,450 260,420 380,400 350,446 240,480", BLOOD, 0.85)
    c.solid(
        "330,230! 430,270! 430,390! 394,404! 300,360! | 130,300! 266,330! 266,446! 226,462! 130,412!", Stuff.IRON, 7
    )
    c.solid("66,262! 200,320! 496,196! 496,236! 204,366! 66,304!", Stuff.IRON, 7, grain=160)
    top = "66,262! 100,224 340,130 390,136 496,196! 450,226 240,314 190,320"
    c.solid(top, Stuff.STONE, 7, grain=160)
    with c.within(top):
        c.splatter(400, 200, 90, 70, 10, RUST)
        c.wash("170,250 250,214 370,170 410,196 300,244 220,282", BLOOD, 0.75)
    rope(c, "160,258,24 190,160,38 260,116,38 312,154,24 | 160,258,24 230,190,42 330,176,42 384,236,26", Stuff.RED)
    c.stroke("266,334 266,444 | 430,274 430,388 | 204,326 204,362", 6, MIST)
