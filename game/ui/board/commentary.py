"""All that the screen says of whatever has the focus: the paper, the forecast, the keywords and the hint line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.foresight import Threats
from game.ui.board import draw_forecast, draw_hud, layout
from game.ui.board.explain import Explainer
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.board.reading import Reader, Reading
from game.ui.board.reasons import why_not
from game.ui.board.threat_marks import describe_threat
from game.ui.gfx.painter import Painter, Warp
from game.ui.parts.charms import Worn
from game.ui.parts.details import draw_details, paper_for
from game.ui.parts.hanging import HANGING, draw_hanging

if TYPE_CHECKING:
    from game.ui.board.screen import BoardScreen

_UNROLLING_SECONDS = 0.14


class Commentary:
    """While events play it keeps to what the stage shows, so that it gives no result away."""

    def __init__(self, screen: BoardScreen) -> None:
        self._screen, self._app, self._director = screen, screen.app, screen.director
        self._reading: tuple[object, Reading | None] = (None, None)
        self._keywords: tuple[object, bool] = (None, False)
        self.unrolled = 0.0
        """How far the scroll of keywords has taken the place of the leader on the left."""
        self._steps_open = False

    @property
    def explainer(self) -> Explainer:
        return Explainer(self._app.tr, self._app.catalog, self._director.shown, self._screen.encounter)

    @property
    def focus(self) -> object:
        return self._app.top.focus if self._screen.menu_open else self._screen.focused().id

    @property
    def reading(self) -> Reading | None:
        """The forecast of the attack that is being aimed, or of the clash that awaits an item."""
        app, seat = self._app, self._director.seat
        strike = seat.strike_meant(self._screen.selection, self.focus) if self._director.awaits_player else None
        if (asked := (app.tr, seat, strike)) != self._reading[0]:
            reader = Reader(app.tr, app.catalog, seat, self._screen.match.names())
            self._reading = asked, reader.read(strike) if strike else None
        return self._reading[1]

    def update(self, seconds: float) -> None:
        """Each sheet waits for the focus to rest, and then follows it at once while it has something to say."""
        screen, focus, reading = self._screen, self.focus, self.reading
        attended = self._director.awaits_player and self._app.top is screen and screen.dragged is None
        self._steps_open = attended and bool(reading and reading.steps) and (self._steps_open or self._app.lingering)
        aiming = screen.selection is not None and (reading or focus == screen.selection)
        wanted = attended and not aiming and (self.unrolled or self._app.lingering) and self._has_keywords(focus)
        self.unrolled = min(1, self.unrolled + seconds / _UNROLLING_SECONDS) if wanted else 0

    def draw_paper(self, painter: Painter) -> None:
        tr, focus, selection, reading = self._app.tr, self.focus, self._screen.selection, self.reading
        key = (tr, self._director.shown, focus, selection, reading is None)
        if reading and not (self._director.seat.view.clash and isinstance(focus, OnTile | OnKing | Worn)):
            painter.keep(("glance", *key), lambda: draw_forecast.draw_glance(painter, tr, self._app.catalog, reading))
        else:
            painter.keep(("paper", *key), lambda: draw_details(painter, self.explainer.details(focus, selection)))
        if 0 < self.unrolled < 1:
            with painter.warped(Warp(HANGING.centre, alpha=self.unrolled)):
                self._draw_keywords(painter)
        elif self.unrolled:
            painter.keep(("keywords", *key), lambda: self._draw_keywords(painter))

    def draw_steps(self, painter: Painter) -> None:
        stage = self._director.stage
        if self._steps_open and (reading := self.reading):
            sheet = draw_forecast.steps_sheet(stage.fighters.values(), stage.lanes)
            painter.keep((reading.steps, sheet), lambda: draw_forecast.draw_steps(painter, reading.steps, sheet))

    def draw_hint(self, painter: Painter, threats: Threats | None) -> None:
        director, focus, selection = self._director, self.focus, self._screen.selection

        def draw() -> None:
            if not director.awaits_player:
                refused = focus == "main" and director.shown.view.turn.seat != director.shown.view.seat
                why = self._app.tr("refusal.not_your_turn") if refused and director.shown.view.victor is None else ""
                draw_hud.draw_hint(painter, director.stage.caption or why)
            elif threats and not selection and (threat := self._threat_to(focus, threats)):
                draw_hud.draw_hint(painter, threat, draw_hud.Tone.WARNING)
            elif reason := self.reason():
                only_looking = selection is None and isinstance(focus, OnTile)  # as at a spirit that has just acted
                draw_hud.draw_hint(painter, reason, draw_hud.Tone.PLAIN if only_looking else draw_hud.Tone.REFUSAL)
            else:
                draw_hud.draw_hint(painter, self.explainer.hint(selection, focus))

        state = director.shown, director.awaits_player, director.stage.caption, threats is None
        painter.keep(("hint", self._app.tr, *state, focus, selection), draw)

    def reason(self) -> str:
        """Why what has the focus is greyed. Empty if it is not."""
        if self.focus == "undo":
            return self._director.undo_refusal()
        return why_not(self._app.tr, self._director.seat, self.focus, self._screen.selection)

    def _threat_to(self, focus: object, threats: Threats) -> str:
        tr, seat = self._app.tr, self._director.seat
        if isinstance(focus, OnTile) and focus.tile in threats.spirits:
            return describe_threat(tr, seat, threats.spirits[focus.tile])
        return describe_threat(tr, seat, threats.king, to_king=True) if focus == OnKing(seat.view.seat) else ""

    def _has_keywords(self, focus: object) -> bool:
        if (asked := (self._director.shown, focus)) != self._keywords[0]:
            is_thing = isinstance(focus, InHand | OnTile | OnKing | Worn)
            self._keywords = asked, is_thing and bool(self.explainer.details(focus, None).tips)
        return self._keywords[1]

    def _draw_keywords(self, painter: Painter) -> None:
        explainer, screen = self.explainer, self._screen
        details, copy = explainer.details(self.focus, screen.selection), explainer.subject(self.focus)
        bottom = min(
            HANGING.bottom, paper_for(details).top - 10, layout.COMMANDS.top - 22 if screen.commands() else 720
        )
        card = self._app.catalog.cards[copy.id] if copy else None
        draw_hanging(painter, card, details.tips, HANGING._replace(height=bottom - HANGING.top))
