"""The small pictures of actions and goods."""

from components.definitions import Catalog, GoodsDef
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.gfx.pictures import has_picture
from game.ui.parts.figures import draw_glyph
from game.ui.parts.portraits import draw_portrait


def draw_mark(painter: Painter, picture: str, box: Box, rim: theme.Colour = theme.SLATE) -> None:
    """On a black disc. A mod may name one that we do not have."""
    painter.picture("ui/disc", box.grown(1.5), rim)
    painter.picture("ui/disc", box, theme.SUMI)
    if known := next((name for name in (picture, "actions/skill") if has_picture(f"{name}.png")), None):
        painter.picture(known, box.grown(-box.width * 0.06))


def draw_goods(painter: Painter, goods: GoodsDef, box: Box) -> None:
    if has_picture(f"goods/{goods.icon}.png"):
        painter.picture("ui/glow", box.grown(box.width * 0.25), theme.MIST, 0.5)
        painter.picture(f"goods/{goods.icon}", box)
    else:
        painter.picture("ui/disc", box, theme.WASHI)
        draw_glyph(painter, next(iter(goods.name.values()))[:1].upper(), box.centre, box.width * 0.7)


def draw_item(painter: Painter, catalog: Catalog, item: str, box: Box) -> None:
    """Whatever can lie in the inventory."""
    if item in catalog.goods:
        draw_goods(painter, catalog.goods[item], box)
    else:
        painter.picture("ui/card_paper", box)
        draw_portrait(painter, catalog.cards[item], box)
