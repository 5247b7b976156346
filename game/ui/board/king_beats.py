"""Blows at a king, and its candles going out."""

import math
from collections.abc import Iterator

from components.board_events import CandleCause, CandlesChanged
from components.terms import OPPONENT, Seat, Tile
from game.text.translator import signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.beats import Beats
from game.ui.geometry import Point
from game.ui.motion.acting import IMPACT, Motion
from game.ui.motion.marks import Wisp
from game.ui.motion.particles import Particles
from game.ui.motion.timeline import Beat
from game.ui.parts.gauges import wick

_CHARGE_SECONDS = 0.75
_CANDLE_SECONDS, _ALL_CANDLES_SECONDS = 0.22, 1.1


class KingBeats(Beats):
    def charged(self, seat: Seat, tile: Tile) -> Iterator[Beat]:
        figure, start, king = self.stage.figures[tile], self.centre(tile), layout.LEADERS[1 - seat]
        share = 1 - 90 / math.dist(start, king)
        figure.reach = Point((king.x - start.x) * share, (king.y - start.y) * share)
        figure.actor.play(Motion.ATTACK, _CHARGE_SECONDS)
        yield Beat(_CHARGE_SECONDS * IMPACT * 0.7)
        self.sounds.effect("slash")
        yield Beat(_CHARGE_SECONDS * IMPACT * 0.3)
        self.sparks.blow(king, self.element(tile), 1, flipped=seat == OPPONENT)

    def candles(self, event: CandlesChanged) -> Iterator[Beat]:
        stage, seat, lost = self.stage, event.seat, event.change < 0
        if not event.change and event.cause is not CandleCause.BLOW:
            return
        words = self.tr(f"pop.{event.cause}", change=signed(event.change))
        self.sparks.damage(layout.CANDLES[seat].moved(104, -70), words, theme.CORAL if lost else theme.LAMPLIGHT, 40)
        if lost:
            self.sounds.effect("king_hit")
            stage.leaders[seat].play(Motion.HIT, 0.6)
            self.sparks.shake(min(18, 8 - 3 * event.change))
        yield Beat(0.2)
        before, after = max(0, stage.candles[seat]), max(0, event.lit)
        for index in range(before - 1, after - 1, -1) if lost else range(before, after):
            self._put_out(seat, index) if lost else self._light(seat, index)
            yield Beat(min(_CANDLE_SECONDS, _ALL_CANDLES_SECONDS / abs(after - before)))
        stage.candles[seat] = event.lit
        yield Beat(0.12)

    def beaten(self, seat: Seat) -> Iterator[Beat]:
        if seat == OPPONENT:
            self.sounds.effect("fall")
            self.stage.leaders[seat].play(Motion.VANISH, 1.8)
            self.sparks.burst(layout.LEADERS[seat].moved(0, 50), Particles.MIST, theme.MIST, 10, 2)
        else:
            self.stage.leaders[seat].play(Motion.SLUMP, 0.9)
        yield Beat(0.6)

    def _put_out(self, seat: Seat, index: int) -> None:
        self.stage.candles[seat], at = index, wick(layout.CANDLES[seat], index)
        self.sounds.effect("candle_out")
        self.sparks.add(Wisp(at.moved(0, 6), flipped=index % 2 == 0))
        self.sparks.burst(at, Particles.SMOKE, theme.MIST, 3)
        self.sparks.burst(at.moved(0, -8), Particles.EMBERS, theme.SEAT_LIGHT[seat], 5, 0.5)

    def _light(self, seat: Seat, index: int) -> None:
        self.stage.candles[seat] = index + 1
        self.sounds.effect("candle_light")
        self.sparks.flash(wick(layout.CANDLES[seat], index).moved(0, -10), theme.SEAT_LIGHT[seat], 90, 0.4)
