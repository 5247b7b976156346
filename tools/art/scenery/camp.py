"""What a general sets before a gate."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import EMBER, SHU, SUMI
from tools.art.brush.torn import torn


def banner(c: Canvas, x: float, y: float, zoom: float, turn: float, cloth: str = "#7d2016", flip: bool = False) -> None:
    """A tall war banner gone to rags, about 330 tall."""
    with c.at(x, y, turn, zoom, flip):
        hem = torn(c, "58,-150 34,-128 4,-112", "4,-112! 3,-316! 54,-314! 60,-260 52,-200 58,-150", 9)
        c.form(hem, cloth, 1.6, 0.9, 16, "#140808")
        c.stroke("20,-310 26,-230 18,-140 | 44,-300 46,-220 42,-160", 5, SUMI, 0.4, 0.6)
        c.wash("38,-294! 18,-288 11,-272 20,-255 44,-256! 28,-262 23,-274 27,-286", "#d8cdb0", 0.85, 1, 0.8)
        c.stroke("30,-240,5 28,-200,4 31,-160,1", 0, "#d8cdb0", 0.5, 0.55)
        c.stroke("0,0,5 0,-336,3.4 | -4,-318,3 60,-316,2.6", 0, dry=0.1)


def brazier(c: Canvas, x: float, y: float, zoom: float) -> None:
    """An iron basket of burning pine on three legs, about 170 tall."""
    with c.at(x, y, 0, zoom):
        c.glow(0, -112, 150, "#d8702c", 0.5)
        c.hair("-20,-98 -28,-124 -12,-150 -16,-186 | 20,-98 28,-124 16,-150 26,-192", 46, 6, SHU, 0.9, 7, 0.35)
        c.hair("-15,-96 -18,-120 -4,-142 -4,-176 | 15,-96 18,-120 9,-140 16,-166", 40, 5, EMBER, 0.95, 6, 0.35)
        c.glow(0, -106, 28, "#fff2c8", 1.3)
        c.stroke("-26,0,4.4 13,-86,4 | 26,0,4.4 -13,-86,4 | 2,5,4 0,-86,4", 0, dry=0.15)
        c.stroke("-26,-110,3 0,-106,3 26,-110,3 | -20,-94,2.6 0,-91,2.6 20,-94,2.6 | -12,-84,5 12,-84,5", 0, dry=0.1)
        for bar in (-1, -0.5, 0, 0.5, 1):
            c.stroke(f"{bar * 11},-84,2.6 {bar * 22},-98,2.6 {bar * 27},-117,1.6", 0, dry=0)
        c.splatter(8, -190, 40, 20, 1.7, EMBER)
