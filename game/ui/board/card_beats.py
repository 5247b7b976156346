"""Cards being played, turned over, offered and cast. Only a card that is face up is heard."""

from collections.abc import Iterator

from components.terms import CardCopy, Seat, Tile
from game.text.rules_text import describe_skills
from game.ui import theme
from game.ui.board import layout
from game.ui.board.beats import Beats
from game.ui.board.stage import Figure, Flying
from game.ui.geometry import Point
from game.ui.gfx.painter import Warp
from game.ui.motion.acting import Motion
from game.ui.motion.easing import arch, ease, ease_out, overshoot
from game.ui.motion.marks import Halo, Radiance
from game.ui.motion.particles import Particles
from game.ui.motion.timeline import Beat

COMMAND_SECONDS = 0.7
_IN_HAND, _FAR_OFF = 1 / layout.SHOWN_ZOOM, 0.25


class CardBeats(Beats):
    def placed(self, seat: Seat, tile: Tile, card: CardCopy | None, face_down: bool) -> Iterator[Beat]:
        stage, light = self.stage, theme.SEAT_LIGHT[seat]
        landing = layout.spot(tile, stage.lanes, seat).centre
        zoom = layout.figure_size(stage.lanes) * 0.8 / layout.SHOWN_CARD.height
        stage.leaders[seat].play(Motion.ATTACK, COMMAND_SECONDS)
        yield self._fly(None if face_down else card, seat, landing, zoom, 0.26)
        stage.figures[tile] = figure = Figure(seat, None, face_down)
        if card:
            figure.reveal(stage.catalog, card)
        self.sounds.effect("card_set" if face_down else "card_place")
        self.sparks.burst(self.feet(tile), Particles.DUST, theme.WASHI, 7)
        if face_down or card is None:
            stage.flying = None
            yield Beat(0.18, lambda t: setattr(figure, "squeeze", 1 + 0.16 * arch(t)))
            return
        figure.actor.appear(0.5)
        self.sounds.voice(self.card(card))
        self.sparks.flash(landing, light, 200, 0.45)
        self.sparks.add(Halo(self.feet(tile), light, 130, 70, 0.6))
        yield from self._burn(0.3)
        yield Beat(0.12)

    def flipped(self, tile: Tile, card: CardCopy, face_down: bool) -> Iterator[Beat]:
        figure = self.stage.figures[tile]
        self.sounds.effect("card_flip")
        yield Beat(0.13, lambda t: self._turn(figure, 1 - t * t, t))
        figure.reveal(self.stage.catalog, card)
        figure.face_down = face_down
        if not face_down:
            self.sounds.voice(self.card(card))
            self.sparks.flash(self.centre(tile), theme.SEAT_LIGHT[figure.owner], 190, 0.4)
            self.sparks.burst(self.centre(tile), Particles.LEAVES, theme.WASHI, 10, 0.8)
        yield Beat(0.24, lambda t: self._turn(figure, overshoot(t), 1 - ease(t)))

    def transformed(self, tile: Tile, card: CardCopy, hp: int) -> Iterator[Beat]:
        figure = self.stage.figures[tile]
        self.sounds.effect("transform")
        figure.actor.play(Motion.VANISH, 0.3)
        yield Beat(0.3)
        figure.become(self.stage.catalog, card)
        figure.hp = hp
        figure.actor.appear(0.4)
        self.sparks.flash(self.centre(tile), theme.VIOLET, 220, 0.5)
        self.sparks.burst(self.centre(tile), Particles.MIST, theme.VIOLET, 8)
        yield Beat(0.4)

    def offered(self, seat: Seat, card: CardCopy) -> Iterator[Beat]:
        """It is burnt over its owner's candles."""
        over_candles = layout.CANDLES[seat].moved(104, -130)
        self.stage.leaders[seat].play(Motion.MOVE, COMMAND_SECONDS)
        yield self._fly(card, seat, over_candles, _IN_HAND, 0.25)
        self.sparks.pop(over_candles.moved(0, -80), self.tr("pop.offered", card=self.tr.pick(self.card(card).name)))
        self.sparks.burst(over_candles, Particles.EMBERS, theme.SEAT_LIGHT[seat], 14)
        self.sounds.effect("candle_light")
        yield from self._burn(0.4)

    def cast(self, seat: Seat, card: CardCopy, aim: Tile | None) -> Iterator[Beat]:
        stage, middle = self.stage, layout.SHOWN_CARD.centre
        stage.caption = self.tr.join(describe_skills(self.tr, self.card(card).skills), "space")
        stage.leaders[seat].play(Motion.ATTACK, COMMAND_SECONDS)
        self.sounds.effect("spell")
        self.sounds.voice(self.card(card))
        yield self._fly(card, seat, middle, 1, 0.25)
        stage.flying = Flying(card, Warp(middle))
        self.sparks.add(Radiance(middle, theme.GHOST_FIRE, 760, 1.0))
        yield Beat(0.8)
        if aim is None:
            self.sparks.flash(middle, theme.GHOST_FIRE, 620, 0.55)
            self.sparks.burst(middle, Particles.EMBERS, theme.GHOST_FIRE, 22, 2)
        else:
            target = self.centre(aim)
            yield Beat(0.16, lambda t: self._show(card, Warp(middle, middle.towards(target, t * t), 1 - 0.65 * t)))
            self.sparks.flash(target, theme.GHOST_FIRE, 260, 0.5)
            self.sparks.burst(target, Particles.EMBERS, theme.GHOST_FIRE, 14)
        yield from self._burn(0.22)

    def _fly(self, card: CardCopy | None, seat: Seat, end: Point, zoom: float, seconds: float) -> Beat:
        ours = seat == self.stage.view.seat
        start, first = (self.stage.hand.source(), _IN_HAND) if ours else (layout.LEADERS[seat], _FAR_OFF)

        def show(progress: float) -> None:
            at = start.towards(end, ease_out(progress)).moved(0, -36 * arch(progress))
            size, tilt = first + (zoom - first) * progress + 0.14 * arch(progress), 9 if end.x > start.x else -9
            self._show(card, Warp(layout.SHOWN_CARD.centre, at, size, angle=tilt * arch(progress)))

        return Beat(seconds, show)

    def _burn(self, seconds: float) -> Iterator[Beat]:
        if flying := self.stage.flying:
            yield Beat(
                seconds, lambda t: self._show(flying.copy, flying.warp._replace(mist=0.15 + 0.85 * t, alpha=1 - t))
            )
        self.stage.flying = None

    def _show(self, card: CardCopy | None, warp: Warp) -> None:
        self.stage.flying = Flying(card, warp)

    def _turn(self, figure: Figure, squeeze: float, lift: float) -> None:
        figure.squeeze, figure.offset = squeeze, Point(0, -12 * lift)
