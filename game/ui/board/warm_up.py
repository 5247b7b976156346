"""Reads what a battle may show while the screen is still dark, so that no blow waits for a file or a font."""

import string
from collections.abc import Iterable

from components.definitions import Catalog
from components.terms import CardCopy
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.gfx.pictures import pictures_in
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.figures import Pose, draw_spirit

_OUT_OF_SIGHT = Point(0, -100_000)
_FIGURES = string.digits + "+−/%"
_PROSE = _FIGURES + string.ascii_letters + ".,:;()'-"
_TYPE = (
    *((_FIGURES, theme.Type(size)) for size in (20, 21, 28, 36, 40, 46)),
    *((_PROSE, theme.Type(size)) for size in (15, 16, 19, 22)),
    (_PROSE, theme.SPEECH),
)
_PICTURES = ("ui/card_back", "ui/ring", "ui/panel", "board/talisman", "board/candle_out", "board/frame", "board/arrow")


def warm_up(painter: Painter, tr: Translator, catalog: Catalog, cards: Iterable[str]) -> None:
    painter.tidy()
    for card in dict.fromkeys(cards):
        for size in (layout.SHOWN_CARD[2:], (CARD_WIDTH, CARD_HEIGHT)):
            draw_card(painter, tr, catalog, CardCopy(card), Box(*_OUT_OF_SIGHT, *size))
        if catalog.cards[card].is_spirit:
            draw_spirit(painter, catalog.cards[card], _OUT_OF_SIGHT, layout.SPOTLIT_SIZE, Pose())
    for name in (*pictures_in("effects"), *_PICTURES):
        painter.picture(name, Box.around(_OUT_OF_SIGHT, layout.SCROLL.width), mist=0.5)
    for letters, style in _TYPE:
        painter.prepare_letters(letters, style)
