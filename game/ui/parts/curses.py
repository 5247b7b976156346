"""A curse's seal, and its entry in a list of them."""

from components.definitions import Catalog, CurseDef
from game.text.curse_text import describe_curse
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.parts.figures import draw_glyph

_NUMERALS = "無一二三四五六七八九十"


def draw_seal(painter: Painter, level: int, box: Box, *, lit: bool = True, sealed: bool = False) -> None:
    paint = theme.LACQUER if lit else theme.blend(theme.NIGHT, theme.SLATE, 0.45 if sealed else 1)
    ink = theme.GOFUN if lit else theme.blend(theme.SLATE, theme.ASH, 0.6) if sealed else theme.WASHI
    painter.picture("ui/seal", box, paint)
    if level < len(_NUMERALS):
        draw_glyph(painter, _NUMERALS[level], box.centre, box.width * 0.72, ink=ink)
    else:
        painter.text(
            str(level), box.centre, fitted(str(level), theme.Type(box.width * 0.6), box.width), ink, Align.CENTRE
        )


def rules_of(tr: Translator, catalog: Catalog, curse: CurseDef) -> str:
    return tr.join(describe_curse(tr, catalog, curse), "space")
