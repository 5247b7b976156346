"""The board's events as animation."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from components import board_events as board
from components.base import Event
from components.board import Land
from components.board_view import BoardView
from components.definitions import Cue
from components.run import Report
from components.terms import OPPONENT, PLAYER, Role, Seat, Tile
from components.triggers import Afflict
from game.text.rules_text import describe_skills, name_ability
from game.text.stakes_text import describe_report
from game.text.translator import Translator, signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.beats import Beats
from game.ui.board.card_beats import COMMAND_SECONDS, CardBeats
from game.ui.board.clash_beats import ClashBeats
from game.ui.board.king_beats import KingBeats
from game.ui.board.stage import Stage
from game.ui.geometry import Point
from game.ui.motion.acting import Motion
from game.ui.motion.easing import ease, ease_out
from game.ui.motion.marks import Halo
from game.ui.motion.particles import Particles
from game.ui.motion.speech import Speech
from game.ui.motion.timeline import Beat
from game.ui.sounds import Sounds
from systems.board.ox_hour import ox_toll

_STEP_SECONDS, _FALL_SECONDS = 0.38, 0.75


class BoardBeats(Beats):
    def __init__(self, stage: Stage, tr: Translator, sounds: Sounds, speech: Speech, after: BoardView) -> None:
        """`after` is where the events lead."""
        super().__init__(stage, tr, sounds)
        self.speech, self.after = speech, after
        self.cards = CardBeats(stage, tr, sounds)
        self.clash = ClashBeats(stage, tr, sounds)
        self.kings = KingBeats(stage, tr, sounds)

    def of(self, events: list[Event]) -> Iterator[Beat]:
        """Cards that leave the hand go at once. One that joins it comes with its event, and no sooner."""
        held, kept = Counter(card.copy for card in self.stage.hand.cards), []
        for copy in self.after.hand:
            held[copy] -= 1
            kept += [copy] * (held[copy] >= 0)
        self.stage.hand.hold(kept)
        for event in events:
            yield from self._beats(event)

    def _beats(self, event: Event) -> Iterator[Beat]:
        stage, tr = self.stage, self.tr
        match event:
            case board.TurnBegan(seat, number):
                yield from self._turn_began(seat, number)
            case board.Drew(seat) if seat == self.after.seat:
                self.sounds.effect("card_draw")
                stage.hand.hold(self.after.hand)
            case board.Reshuffled(seat) if seat == self.after.seat:
                self.sounds.effect("card_shuffle")
            case board.ManaChanged(seat, amount):
                if seat == self.after.seat and amount > stage.mana[seat]:
                    self.sparks.burst(layout.MANA, Particles.EMBERS, theme.GHOST_FIRE, 8, 0.6)
                stage.mana[seat] = amount
            case board.Offered(seat, card):
                yield from self.cards.offered(seat, card)
            case board.SpiritPlaced(seat, tile, card, face_down):
                yield from self.cards.placed(seat, tile, card, face_down)
            case board.Flipped(tile, card, face_down):
                yield from self.cards.flipped(tile, card, face_down)
            case board.SpellCast(seat, card, aim):
                yield from self.cards.cast(seat, card, aim)
            case board.Transformed(int(tile), card, hp):
                yield from self.cards.transformed(tile, card, hp)
            case board.Moved(tile, to):
                yield self._walk({to: tile})
            case board.Swapped(tile, to):
                yield self._walk({to: tile, tile: to})
            case board.LandChanged(tile, land):
                yield self._land_changed(tile, land)
            case board.Attacked(seat, tile, to):
                yield from self._attacked(seat, tile, to)
            case board.HealthChanged(int(tile), change, hp):
                yield self._health_changed(tile, change, hp)
            case board.SkillFired(seat, place, keyword):
                at = layout.LEADERS[seat] if place is None else self.centre(place)
                self.sounds.effect("tick")
                self.sparks.flash(at, theme.LAMPLIGHT, 150, 0.35)
                self.sparks.pop(at, name_ability(tr, keyword or "unnamed"))
                yield Beat(0.5)
            case board.SpiritLeft(tile, fell):
                yield from self._left(tile, fell)
            case board.SpellTurned(int(tile)):
                self.sounds.effect("reflect")
                self.say(tile, tr("keyword.SpellReflect"))
                yield Beat(0.5)
            case board.Enchanted(int(tile), skill):
                stage.figures[tile].enchanted = True
                stage.caption = describe_skills(tr, [skill])[0]
                self.sounds.effect("enchant")
                self.sparks.add(Halo(self.feet(tile), theme.VIOLET, 130, 80))
                self.sparks.burst(self.centre(tile), Particles.GLINTS, theme.VIOLET, 8, 0.7)
                yield Beat(0.5)
            case board.Afflicted(int(tile), status, turns) | board.StatusFelt(int(tile), status, turns):
                yield self._status(tile, status, turns)
            case board.TallyChanged(tally):
                self.sounds.effect("darkness" if tally.darkness else "coins")
                words = describe_report(tr, Report(tally.darkness, 0, tally.coins))
                self.sparks.pop(layout.LEADERS[PLAYER].moved(0, 50), words)
                yield Beat(0.3)
            case board.CandlesChanged(seat, change):
                if seat == OPPONENT and change < 0:
                    self.speech.say(Cue.HIT)
                yield from self.kings.candles(event)
            case board.BattleEnded(victor):
                if victor == PLAYER:
                    self.speech.say(Cue.DEFEAT)
                yield from self.kings.beaten(1 - victor)
            case _:
                yield from self.clash.of(event)

    def _turn_began(self, seat: Seat, number: int) -> Iterator[Beat]:
        self.stage.round, board_now, middle = number, self.after.board, layout.SCROLL.centre
        if seat == board_now.first and ox_toll(board_now.tuning, number) and not ox_toll(board_now.tuning, number - 1):
            self.sounds.effect("ox_bell")
            self.sparks.banner(middle, self.tr("banner.ox"), theme.BLOOD, 1.3)
            self.sparks.shake(5)
            yield Beat(1.2)
        if seat == self.after.seat:
            self.sounds.effect("turn_bell")
            self.sparks.banner(middle, self.tr("banner.your_turn"), seconds=0.95)
            yield Beat(0.7)

    def _walk(self, origins: dict[Tile, Tile]) -> Beat:
        """Each destination, with the tile that its spirit comes from."""
        starts = {to: self.centre(tile) for to, tile in origins.items()}
        moving = {to: self.stage.figures.pop(tile) for to, tile in origins.items()}
        self.stage.figures.update(moving)
        self.sounds.effect("step")
        for to, figure in moving.items():
            figure.actor.play(Motion.MOVE, _STEP_SECONDS)
            self.stage.leaders[figure.owner].play(Motion.MOVE, COMMAND_SECONDS)
            self.sparks.burst(starts[to].moved(0, 40), Particles.DUST, theme.WASHI, 5, 0.8)

        def show(progress: float) -> None:
            for to, figure in moving.items():
                end, left = self.centre(to), 1 - ease(progress)
                figure.offset = Point((starts[to].x - end.x) * left, (starts[to].y - end.y) * left)

        show(0)
        return Beat(_STEP_SECONDS, show)

    def _land_changed(self, tile: Tile, land: Land) -> Beat:
        self.stage.lands[tile], light = land, theme.ELEMENT_LIGHT[land.element]
        self.sounds.effect("land_raise")
        self.sparks.add(Halo(self.feet(tile), light, 150, 60, 0.6))
        self.sparks.burst(self.feet(tile), Particles.SHARDS, light, 10, 0.8)
        self.sparks.shake(2.5)
        self.say(tile, self.tr("pop.land", level=land.level))
        return Beat(0.35)

    def _attacked(self, seat: Seat, tile: Tile, to: Tile | None) -> Iterator[Beat]:
        if seat == OPPONENT:
            self.speech.say(Cue.ATTACK)
        self.stage.leaders[seat].play(Motion.ATTACK, COMMAND_SECONDS)
        if to is None:
            yield from self.kings.charged(seat, tile)
        else:
            self.stage.fighters, attacker = {Role.ATTACKER: tile, Role.DEFENDER: to}, self.stage.figures[tile]
            attacker.layers = replace(attacker.layers, land=0)
            yield Beat(0.35)

    def _health_changed(self, tile: Tile, change: int, hp: int) -> Beat:
        figure, at = self.stage.figures[tile], self.centre(tile)
        before = figure.hp
        self.sparks.damage(at, signed(change), theme.CORAL if change < 0 else theme.JADE)
        self.sounds.effect("blow_light" if change < 0 else "heal")
        if change < 0:
            figure.actor.play(Motion.HIT, 0.4)
            self.sparks.burst(at, Particles.INK, theme.SUMI, 7)
        else:
            self.sparks.burst(at, Particles.GLINTS, theme.JADE, 8, 0.7)
        return Beat(0.45, lambda t: setattr(figure, "hp", round(before + (hp - before) * ease_out(t))))

    def _status(self, tile: Tile, status: str, turns: int) -> Beat:
        figure, known = self.stage.figures[tile], self.stage.catalog.statuses.get(status)
        borne = {each.status: each.turns for each in figure.statuses} | {status: turns}
        figure.statuses = tuple(Afflict(name, left) for name, left in borne.items() if left)
        colour = theme.JADE if known and known.is_boon else theme.VIOLET
        self.sounds.effect("status")
        self.sparks.burst(self.centre(tile), Particles.EMBERS, colour, 10)
        self.say(tile, self.tr(f"status.{status}"), colour)
        return Beat(0.45)

    def _left(self, tile: Tile, fell: bool) -> Iterator[Beat]:
        figure, seconds = self.stage.figures[tile], _FALL_SECONDS if fell else _FALL_SECONDS / 2
        self.sounds.effect("fall" if fell else "flee")
        figure.actor.play(Motion.VANISH, seconds)
        figure.held = None
        self.sparks.burst(self.centre(tile).moved(0, 16), Particles.MIST, theme.MIST, 8)
        yield Beat(seconds * 0.9)
        self.stage.fighters = {}
        del self.stage.figures[tile]
