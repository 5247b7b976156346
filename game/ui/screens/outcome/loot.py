"""What a victory left on the ground, laid out on a cloth: things above, and cards below."""

from typing import NamedTuple

from components.definitions import COINS, Catalog
from game.text.stakes_text import name_item
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH
from game.ui.parts.marks import draw_item

CLOTH = Box(740, 222, 500, 372)
_HEAP = ((-0.24, 0.2), (0.24, 0.2), (0, 0.24), (-0.13, -0.02), (0.15, -0.04), (0, -0.22))
_NAME, _LABEL = 26, 30


class Cloth(NamedTuple):
    things: int
    cards: int

    def thing_box(self, index: int) -> Box:
        pitch = min(200, (CLOTH.width - 30) / self.things)
        height = min(pitch, 84 if self.cards else 150) + _NAME
        y = CLOTH.top + 50 + height / 2 if self.cards else CLOTH.centre.y + 14
        return Box.around(Point(CLOTH.centre.x + (index - (self.things - 1) / 2) * pitch, y), pitch, height)

    def card_box(self, index: int) -> Box:
        pitch = min(CARD_WIDTH + 30, (CLOTH.width - 40 - CARD_WIDTH) / max(1, self.cards - 1))
        y = CLOTH.bottom - _LABEL - 14 - CARD_HEIGHT / 2 if self.things else CLOTH.centre.y
        return Box.around(Point(CLOTH.centre.x + (index - (self.cards - 1) / 2) * pitch, y), CARD_WIDTH, CARD_HEIGHT)

    def draw(self, painter: Painter, tr: Translator) -> None:
        painter.picture("ui/paper", CLOTH.grown(8), theme.blend(theme.INDIGO, theme.SLATE, 0.4))
        for x in (CLOTH.left + 40, CLOTH.right - 190):
            painter.picture("ui/rule", Box(x, CLOTH.top + 27, 150, 4), theme.GOLD, 0.7)
        painter.text(tr("outcome_screen.loot"), CLOTH.at(CLOTH.width / 2, 28), theme.MENU, theme.GOLD, Align.CENTRE)


def draw_thing(painter: Painter, tr: Translator, catalog: Catalog, item: str, count: int, box: Box, lit: bool) -> None:
    icon = Box.around(box.at(box.width / 2, (box.height - _NAME) / 2), (box.height - _NAME) * 0.9)
    painter.picture("ui/glow", icon.grown(icon.width * 0.5), theme.LAMPLIGHT if lit else theme.GOLD, 0.25 + 0.4 * lit)
    if lit:
        painter.picture("board/frame", icon.grown(6), theme.LAMPLIGHT)
    if item == COINS:
        for dx, dy in _HEAP:
            painter.picture("ui/coin", Box.around(icon.centre.moved(dx * icon.width, dy * icon.width), icon.width / 2))
    else:
        draw_item(painter, catalog, item, icon)
    name = tr("outcome_screen.coins") if item == COINS else name_item(tr, catalog, item)
    words, at = f"{name} ×{count}" if count > 0 else f"{name} {count}", Point(box.centre.x, box.bottom - _NAME / 2)
    painter.text(words, at, theme.Type(19), theme.LAMPLIGHT, Align.CENTRE, width=box.width - 8)
