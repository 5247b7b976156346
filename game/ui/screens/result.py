from __future__ import annotations

import math
from typing import TYPE_CHECKING

from components.run import Ending, Unlocks
from components.terms import CardCopy
from game.session import Session
from game.text.curse_text import name_level
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.curses import draw_seal
from game.ui.parts.figures import draw_glyph
from game.ui.parts.medallions import draw_ring
from game.ui.parts.standpoints import draw_summoner_in
from game.ui.parts.unlocks import PLAQUE_SIZE, Plaques, prizes_of
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_LEFT, _RIGHT = 560, 1200
_PLAQUES_ABREAST = 3
_LIGHTS = {
    Ending.VICTORY: (theme.GOLD, theme.EMBER),
    Ending.DEFEAT: (theme.MIST, theme.INDIGO),
    Ending.FALLEN: (theme.CORAL, theme.BLOOD),
}


class ResultScreen(Screen):
    def __init__(self, app: App, session: Session, ending: Ending) -> None:
        super().__init__(app)
        self.backdrop = self._ending = ending
        self._view = session.view()
        fresh = Unlocks() if app.catalog.collection else app.keeper.profile.fresh
        self.plaques = Plaques(prizes_of(app.tr, app.catalog, fresh), _plaque_box, app.sounds.effect, math.inf)

    def controls(self) -> list[Control]:
        label = self.app.tr("verb.proceed" if self.app.catalog.collection else "result.to_title")
        return [Control("title", Box(980, 610, 240, 68), self.app.end_run, Look.GRAND, label)]

    def cancel(self) -> None:
        self.app.end_run()

    def update(self, seconds: float) -> None:
        self.plaques.update(seconds)

    def draw(self, painter: Painter) -> None:
        tr, view = self.app.tr, self._view
        collection = self.app.catalog.collection
        draw_summoner_in(painter, self.backdrop, self.app.catalog.summoners[view.options.summoner].figure)
        painter.text(tr(f"result.{self._ending}"), Point(_LEFT, 110), theme.Type(52))
        if not collection:
            painter.text(
                self._walker(), Point(_LEFT, 58), theme.NAME, theme.CORAL if view.options.curse else theme.WASHI
            )
        if view.options.curse:
            draw_seal(painter, view.options.curse, Box.around(Point(_RIGHT - 32, 112), 64))
        painter.text(tr("hud.seed", seed=view.options.seed), Point(_RIGHT, 58), theme.BODY, theme.WASHI, Align.RIGHT)
        self._draw_reckoning(painter)
        pitch = min(CARD_WIDTH + 10, (_RIGHT - _LEFT - CARD_WIDTH) / max(1, len(view.gathered) - 1))
        for index, spirit in enumerate(view.gathered):
            at = Point((_LEFT + _RIGHT) / 2 + (index - (len(view.gathered) - 1) / 2) * pitch, 496)
            draw_card(painter, tr, self.app.catalog, CardCopy(spirit), Box.around(at, CARD_WIDTH, CARD_HEIGHT))
        self.draw_buttons(painter)
        self.plaques.draw(painter)

    def _draw_reckoning(self, painter: Painter) -> None:
        view, (ink, light) = self._view, _LIGHTS[self._ending]
        figures = {
            "floors": ("道", f"{view.floor}/{view.options.floors}"),
            "spirits": ("霊", str(len(view.gathered))),
            "darkness": ("闇", str(view.darkness)),
        }
        if self.app.catalog.collection and not view.floor:
            del figures["floors"]  # it never took to the road
        pitch = (_RIGHT - _LEFT) / len(figures)
        for place, (name, (glyph, figure)) in enumerate(figures.items()):
            ring = Box.around(Point(_LEFT + (place + 0.5) * pitch, 262 if view.gathered else 340), 136)
            draw_ring(painter, ring, ink, light)
            draw_glyph(painter, glyph, ring.centre.moved(0, -24), 50, ink=ink)
            painter.text(figure, ring.centre.moved(0, 26), theme.BUTTON, theme.GOFUN, Align.CENTRE, width=84)
            words, beneath = self.app.tr(f"result.{name}"), ring.at(ring.width / 2, ring.height + 32)
            painter.text(words, beneath, theme.NAME, theme.WASHI, Align.CENTRE, width=pitch - 12)

    def _walker(self) -> str:
        tr, options = self.app.tr, self._view.options
        name = tr.pick(self.app.catalog.summoners[options.summoner].name)
        return f"{name} · {name_level(tr, options.curse)}" if options.curse else name


def _plaque_box(index: int) -> Box:
    """Leftwards from the button, and then up the edge of the screen."""
    across = min(index, _PLAQUES_ABREAST - 1)
    return Box(656 - across * 316, 606 - (index - across) * 96, *PLAQUE_SIZE)
