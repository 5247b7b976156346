"""What lies under a tab, and where each of its things goes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.definitions import Catalog
from components.terms import CardCopy
from game.text.chronicle import Entry
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.entries import Placed, draw_entry, flow_from_the_end

ROOM = Box(350, 122, 880, 500)
_COLUMNS, _ROWS = 7, 3


class Thing(NamedTuple):
    box: Box
    card: CardCopy | None
    """One that has a card can take the focus."""
    draw: Callable[[Painter, bool], None]
    """It is told whether it has the focus."""


class Pile(NamedTuple):
    """It is shown by cost and name, whatever order it comes in, with copies on one another."""

    title: str
    note: str
    cards: Sequence[CardCopy]
    spent: Sequence[CardCopy] = ()
    """Out for the rest of the fight."""

    def leaves(self, tr: Translator, catalog: Catalog) -> list[list[Thing]]:
        def order(copy: CardCopy) -> tuple[int, str]:
            return catalog.cards[copy.id].cost, repr(copy)

        def draw(copy: CardCopy, count: int, spent: bool, box: Box, painter: Painter, focused: bool) -> None:
            draw_card(painter, tr, catalog, copy, box, lit=focused, dim=spent)
            if tag := " ".join([tr("ledger.spent")] * spent + [f"×{count}"] * (count > 1)):
                plaque = Box.around(box.at(CARD_WIDTH / 2, 94), 96 if spent else 52, 24)
                painter.picture("ui/plaque", plaque, theme.SUMI)
                painter.text(tag, plaque.centre, theme.BODY, theme.LAMPLIGHT, Align.CENTRE, width=plaque.width - 14)

        stacks = [
            (copy, count, spent)
            for spent, cards in ((False, self.cards), (True, self.spent))
            for copy, count in Counter(sorted(cards, key=order)).items()
        ]
        things = [Thing(_slot(n), stack[0], partial(draw, *stack, _slot(n))) for n, stack in enumerate(stacks)]
        return [things[start : start + _COLUMNS * _ROWS] for start in range(0, len(things) or 1, _COLUMNS * _ROWS)]


class Chronicle(NamedTuple):
    """It opens at its end."""

    title: str
    entries: Sequence[Entry]
    note: str = ""

    def leaves(self, tr: Translator, catalog: Catalog) -> list[list[Thing]]:
        def draw(placed: Placed, painter: Painter, focused: bool) -> None:
            if focused:
                painter.picture("ui/stroke", placed.box.grown(14, 3), theme.LACQUER)
            draw_entry(painter, placed, theme.BODY)

        pages = flow_from_the_end(self.entries, ROOM.grown(-12, -4), 2, theme.BODY)
        return [[Thing(placed.box, placed.entry.card, partial(draw, placed)) for placed in page] for page in pages]


def _slot(place: int) -> Box:
    row, column = divmod(place % (_COLUMNS * _ROWS), _COLUMNS)
    return Box(ROOM.left + column * 128, ROOM.top + row * 170, CARD_WIDTH, CARD_HEIGHT)
