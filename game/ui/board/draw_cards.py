"""Draws the hand, and a card in the air."""

import math
from collections.abc import Container

from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.hand import Held
from game.ui.board.stage import Stage
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter, Warp
from game.ui.motion.easing import arch
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card

_LIFTED_ZOOM = 0.09


def draw_hand(painter: Painter, tr: Translator, stage: Stage, dimmed: Container[int]) -> None:
    hand = stage.hand
    for place, held in sorted(enumerate(hand.cards), key=lambda entry: entry[1].lift):
        lit, zoom = place in hand.raised, 1 + _LIFTED_ZOOM * held.lift
        if held.resting:
            box = Box.around(held.at, CARD_WIDTH * zoom, CARD_HEIGHT * zoom)
            draw_card(painter, tr, stage.catalog, held.copy, box, lit=lit, dim=place in dimmed)
        elif held.dealt > 0:
            box = Box.around(held.at, CARD_WIDTH, CARD_HEIGHT)
            with painter.warped(_warp_of(held, zoom)):
                if held.dealt < 0.5:
                    painter.picture("ui/card_back", box)
                else:
                    draw_card(painter, tr, stage.catalog, held.copy, box, lit=lit, dim=place in dimmed)


def draw_flying(painter: Painter, tr: Translator, stage: Stage) -> None:
    if not stage.flying:
        return
    (copy, warp), box = stage.flying, layout.SHOWN_CARD
    with painter.warped(warp):
        painter.picture("ui/glow", box.grown(60).moved(0, 16), theme.SUMI, 0.8 * (1 - warp.mist))
        if copy:
            draw_card(painter, tr, stage.catalog, copy, box)
        else:
            painter.picture("ui/card_back", box)


def _warp_of(held: Held, zoom: float) -> Warp:
    """A card that is being dealt grows, tilts and turns over."""
    dealt, turned = held.dealt, abs(math.cos(math.pi * held.dealt))
    return Warp(held.at, held.at.moved(0, -34 * arch(dealt)), zoom * (0.4 + 0.6 * dealt), turned, 14 * (1 - dealt))
