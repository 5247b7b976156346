"""The board's events as animation."""

import math
from collections.abc import Iterator
from functools import partial

from components import board_events as board
from components.base import Event
from components.board_view import BoardView
from components.definitions import Cue
from components.run import Report
from components.terms import OPPONENT, PLAYER, CardCopy, Role, Seat, Tile
from game.text.rules_text import describe_skills, name_ability
from game.text.stakes_text import describe_report
from game.text.translator import Translator, signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.clash_beats import ClashBeats
from game.ui.board.stage import Figure, Stage
from game.ui.geometry import Point
from game.ui.motion.easing import ease
from game.ui.motion.speech import Speech
from game.ui.motion.timeline import Beat
from game.ui.sounds import Sounds
from systems.board.ox_hour import ox_toll


class BoardBeats:
    def __init__(self, stage: Stage, tr: Translator, sounds: Sounds, speech: Speech, after: BoardView) -> None:
        """`after` is where the events lead."""
        self.stage, self.tr, self.speech, self.after = stage, tr, speech, after
        self.clash = ClashBeats(stage, tr, sounds)
        self.sounds = sounds

    def of(self, events: list[Event]) -> Iterator[Beat]:
        """Cards that leave the hand go at once. One that joins it comes with its event, and no sooner."""
        if len(self.after.hand) < len(self.stage.hand):
            self.stage.hand = self.after.hand
        for event in events:
            yield from self._beats(event)

    def _beats(self, event: Event) -> Iterator[Beat]:
        stage, tr = self.stage, self.tr
        match event:
            case board.TurnBegan(seat, number):
                stage.round = number
                yield from self._turn_began(seat, number)
            case board.Drew(seat) if seat == PLAYER:
                stage.hand = self.after.hand
            case board.ManaChanged(seat, amount):
                stage.mana[seat] = amount
            case board.Offered(seat, card):
                self._say(layout.LEADERS[seat], tr("pop.offered", card=tr.pick(stage.catalog.cards[card.id].name)))
                yield Beat(0.4)
            case board.SpiritPlaced(seat, tile, card, face_down):
                stage.figures[tile] = figure = Figure(seat, None, face_down, alpha=0)
                if card:
                    figure.reveal(stage.catalog, card)
                    self._sound(None if face_down else card)
                yield Beat(0.28, lambda t: _drift(figure, -36 * (1 - ease(t)), t))
                stage.sparks.flash(self._centre(tile), theme.SEAT_LIGHT[seat], size=190, seconds=0.4)
            case board.Flipped(tile, card, face_down):
                figure = stage.figures[tile]
                yield Beat(0.14, lambda t: setattr(figure, "squeeze", 1 - t))
                figure.reveal(stage.catalog, card)
                figure.face_down = face_down
                self._sound(None if face_down else card)
                yield Beat(0.2, lambda t: setattr(figure, "squeeze", t))
            case board.Moved(tile, to):
                yield self._slide({to: tile})
            case board.Swapped(tile, to):
                yield self._slide({to: tile, tile: to})
            case board.LandChanged(tile, land):
                stage.lands[tile] = land
                self._say(self._centre(tile), tr("pop.land", level=land.level))
                yield Beat(0.3)
            case board.Attacked(seat, tile, to):
                yield from self._attacked(seat, tile, to)
            case board.HealthChanged(int(tile), change, hp):
                stage.figures[tile].hp = hp
                self._say(self._centre(tile), signed(change), theme.CORAL if change < 0 else theme.GHOST_FIRE, 34)
                yield Beat(0.4)
            case board.SkillFired(seat, place, keyword):
                at = layout.LEADERS[seat] if place is None else self._centre(place)
                self._say(at, name_ability(tr, keyword or "unnamed"))
                yield Beat(0.5)
            case board.SpiritLeft(tile, fell):
                figure = stage.figures[tile]
                stage.fighters = {}
                yield Beat(0.42, lambda t: _drift(figure, (-40 if fell else 60) * t * t, 1 - t))
                del stage.figures[tile]
            case board.SpellCast(_, card, aim):
                yield from self._spell(card, aim)
            case board.SpellTurned(int(tile)):
                self._say(self._centre(tile), tr("keyword.SpellReflect"))
                yield Beat(0.5)
            case board.Enchanted(int(tile), skill):
                stage.figures[tile].enchanted = True
                stage.caption = describe_skills(tr, [skill])[0]
                stage.sparks.flash(self._centre(tile), theme.VIOLET, size=200, seconds=0.6)
                yield Beat(0.5)
            case board.Transformed(int(tile), card, hp):
                figure = stage.figures[tile]
                yield Beat(0.18, lambda t: setattr(figure, "squeeze", 1 - t))
                figure.become(stage.catalog, card)
                figure.hp = hp
                stage.sparks.flash(self._centre(tile), theme.VIOLET, size=220, seconds=0.5)
                yield Beat(0.3, lambda t: setattr(figure, "squeeze", t))
            case board.TallyChanged(tally):
                self._say(
                    layout.LEADERS[PLAYER].moved(0, 50), describe_report(tr, Report(tally.darkness, 0, tally.coins))
                )
                yield Beat(0.3)
            case board.CandlesChanged():
                yield from self._candles(event)
            case board.BattleEnded(victor) if victor == PLAYER:
                self.speech.say(Cue.DEFEAT)
            case _:
                yield from self.clash.of(event)

    def _centre(self, tile: Tile) -> Point:
        return layout.figure_centre(tile, self.stage.lanes)

    def _say(self, at: Point, words: str, colour: theme.Colour = theme.LAMPLIGHT, size: float = 22) -> None:
        self.stage.sparks.pop(at, words, colour, size)

    def _sound(self, card: CardCopy | None) -> None:
        self.sounds.play(self.stage.catalog.cards[card.id].sound if card else None)

    def _spell(self, card: CardCopy, aim: Tile | None) -> Iterator[Beat]:
        stage = self.stage
        stage.spell = card
        stage.caption = self.tr.join(describe_skills(self.tr, stage.catalog.cards[card.id].skills), "space")
        self._sound(card)
        yield Beat(1.2)
        stage.spell = None
        at, size = (layout.SCROLL.centre, 620) if aim is None else (self._centre(aim), 260)
        stage.sparks.flash(at, theme.GHOST_FIRE, size=size, seconds=0.5)

    def _turn_began(self, seat: Seat, number: int) -> Iterator[Beat]:
        board_now = self.after.board
        ox_begins = (
            seat == board_now.first and ox_toll(board_now.tuning, number) and not ox_toll(board_now.tuning, number - 1)
        )
        keys = ["banner.ox"] * bool(ox_begins) + ["banner.your_turn"] * (seat == PLAYER)
        for words in map(self.tr, keys):
            yield Beat(0.75, partial(self._show_banner, words))

    def _show_banner(self, words: str, progress: float) -> None:
        self.stage.banner = (words, progress) if progress < 1 else None

    def _slide(self, origins: dict[Tile, Tile]) -> Beat:
        """Each destination, with the tile that its spirit comes from."""
        moving = {to: self.stage.figures.pop(tile) for to, tile in origins.items()}
        self.stage.figures.update(moving)

        def show(progress: float) -> None:
            for to, figure in moving.items():
                end = self._centre(to)
                at = self._centre(origins[to]).towards(end, ease(progress))
                figure.offset = Point(at.x - end.x, at.y - end.y - 14 * math.sin(math.pi * progress))

        show(0)
        return Beat(0.3, show)

    def _attacked(self, seat: Seat, tile: Tile, to: Tile | None) -> Iterator[Beat]:
        if seat == OPPONENT:
            self.speech.say(Cue.ATTACK)
        if to is None:
            yield from self.clash.lunge(tile, Point(layout.LEADERS[1 - seat].x, self._centre(tile).y))
        else:
            self.stage.fighters = {Role.ATTACKER: tile, Role.DEFENDER: to}
            yield Beat(0.35)

    def _candles(self, event: board.CandlesChanged) -> Iterator[Beat]:
        stage, seat = self.stage, event.seat
        if not event.change and event.cause is not board.CandleCause.BLOW:
            return
        words = self.tr(f"pop.{event.cause}", change=signed(event.change))
        self._say(layout.CANDLES[seat].moved(104, -90), words, theme.CORAL if event.change < 0 else theme.LAMPLIGHT, 32)
        if event.change < 0:
            stage.sparks.flash(layout.LEADERS[seat], theme.VERMILION, size=420, seconds=0.5)
            if seat == OPPONENT:
                self.speech.say(Cue.HIT)

        def show(progress: float) -> None:
            stage.candles[seat] = event.lit - int(event.change * (1 - progress))
            stage.king_hurt[seat] = (1 - progress) * (event.change < 0)

        yield Beat(0.3 + 0.12 * min(4, abs(event.change)), show)


def _drift(figure: Figure, height: float, alpha: float) -> None:
    figure.offset, figure.alpha = Point(0, height), alpha
