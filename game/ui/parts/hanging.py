"""A hanging scroll with a card's picture, and under it what its keywords mean."""

from collections.abc import Sequence

from components.definitions import CardDef
from game.text.tooltips import Tooltip
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.tips import set_tips, write_tips

HANGING = Box(16, 100, 266, 326)
_WOOD = (58, 40, 28)
_PADDING, _SMALLEST_PICTURE = 14, 72


def draw_hanging(painter: Painter, card: CardDef | None, tips: Sequence[Tooltip], box: Box = HANGING) -> None:
    """The picture gets what room the words leave."""
    inner = box.grown(-_PADDING)
    style, height = set_tips(tips, inner.width, inner.height)
    painter.picture("ui/panel", box.grown(1.5), theme.GOLD, 0.45)
    painter.picture("ui/panel", box, theme.NIGHT)
    for y in (box.top, box.bottom):
        rod = Box(box.left - 7, y - 5, box.width + 14, 10)
        painter.picture("ui/panel", rod, theme.blend(theme.GOLD, theme.SUMI, 0.25))
        painter.picture("ui/plaque", rod.grown(-6, 2), _WOOD)
    spare = inner.height - height
    if card is None or spare < _SMALLEST_PICTURE:
        write_tips(painter, tips, inner.moved(0, spare / 2), style)
        return
    size, centre = min(spare - 4, inner.width), inner.at(inner.width / 2, spare / 2 - 2)
    painter.picture("ui/glow", Box.around(centre, inner.width, min(spare + 20, size * 1.3)), theme.MIST, 0.8)
    if card.is_spirit:
        draw_spirit(painter, card, centre, size, Pose())
    else:
        picture = Box.around(centre, min(size - 8, 170))
        painter.picture("ui/card_paper", picture)
        draw_portrait(painter, card, picture)
    write_tips(painter, tips, inner.moved(0, spare), style)
