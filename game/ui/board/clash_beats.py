"""A clash's events as animation."""

from collections.abc import Iterator

from components import clash_events as clash
from components.base import Event
from components.clash import HpLayers
from components.terms import Role, Tile
from game.text.clash_text import describe_boost, describe_event
from game.text.translator import Translator, signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.stage import Figure, Stage
from game.ui.geometry import Point
from game.ui.motion.easing import ease
from game.ui.motion.timeline import Beat
from game.ui.sounds import Sounds
from systems.cards import printed

_FOE = {Role.ATTACKER: Role.DEFENDER, Role.DEFENDER: Role.ATTACKER}
_LUNGE = 0.42


class ClashBeats:
    def __init__(self, stage: Stage, tr: Translator, sounds: Sounds) -> None:
        self.stage, self.tr, self.sounds = stage, tr, sounds
        self._begun = False

    def of(self, event: Event) -> Iterator[Beat]:
        if not self.stage.fighters:
            return
        tr = self.tr
        if not isinstance(event, clash.ClashEnded):
            self.stage.caption = describe_event(tr, event, self._names()) or self.stage.caption
        match event:
            case clash.ItemShown(role, card):
                self._figure(role).held = card
                self.sounds.play(self.stage.catalog.cards[card.id].sound)
                yield Beat(0.55)
            case clash.OrderSettled():
                self._start_from_printed()
            case clash.ItemBroken(role) | clash.ItemStolen(role):
                victim = self._figure(role)
                if isinstance(event, clash.ItemStolen):
                    self._figure(_FOE[role]).held = victim.held
                victim.held = None
                yield self._say(role, tr(f"pop.{type(event).__name__}"), 0.6)
            case clash.Boosted(role):
                self._figure(role).atk, self._figure(role).layers = event.atk, event.layers
                yield self._say(role, describe_boost(tr, event), 0.45, size=19)
            case clash.Struck(role):
                yield from self.lunge(self.stage.fighters[role], self._centre(_FOE[role]))
            case clash.Nullified(role) | clash.Outmatched(role):
                yield self._say(role, tr(f"pop.{type(event).__name__}"), 0.5)
            case clash.Hurt():
                yield self._hurt(event)
            case clash.DeathRolled(role, killed=killed):
                yield self._say(_FOE[role], tr("pop.killed" if killed else "pop.spared"), 0.55)
            case clash.Regenerated(role, hp):
                self._figure(role).hp = hp
                yield self._say(role, tr("keyword.Regeneration"), 0.45)
            case clash.ClashEnded():
                yield Beat(0.2)
                for role in Role:
                    self._figure(role).held = None
                self.stage.fighters = {}

    def lunge(self, tile: Tile, target: Point) -> Iterator[Beat]:
        figure, start = self.stage.figures[tile], layout.figure_centre(tile, self.stage.lanes)

        def pose(reach: float, attack: float | None) -> None:
            at = start.towards(target, _LUNGE * reach)
            figure.offset, figure.attack = Point(at.x - start.x, at.y - start.y), attack

        yield Beat(0.14, lambda t: pose(-0.25 * ease(t), 0.33 * t))
        yield Beat(0.1, lambda t: pose(-0.25 + 1.25 * t * t, 0.33 + 0.3 * t))
        self.stage.sparks.flash(target, theme.LAMPLIGHT, size=240, seconds=0.4)
        yield Beat(0.14, lambda t: pose(1 - ease(t), 0.63 + 0.37 * t if t < 1 else None))

    def _figure(self, role: Role) -> Figure:
        return self.stage.figures[self.stage.fighters[role]]

    def _centre(self, role: Role) -> Point:
        return layout.figure_centre(self.stage.fighters[role], self.stage.lanes)

    def _names(self) -> dict[Role, str]:
        cards = {role: self._figure(role).card for role in Role}
        return {
            role: self.tr.pick(self.stage.catalog.cards[card.id].name) if card else "" for role, card in cards.items()
        }

    def _start_from_printed(self) -> None:
        """The bonuses are about to be counted up, so those that the bars were showing come off, once."""
        for figure in map(self._figure, () if self._begun else Role):
            if figure.card:
                figure.atk = printed(self.stage.catalog.cards[figure.card.id], figure.card).ap
                figure.layers = HpLayers()
        self._begun = True

    def _say(
        self, role: Role, words: str, seconds: float, colour: theme.Colour = theme.LAMPLIGHT, size: float = 22
    ) -> Beat:
        self.stage.sparks.pop(self._centre(role), words, colour, size)
        return Beat(seconds)

    def _hurt(self, event: clash.Hurt) -> Beat:
        figure = self._figure(event.role)
        figure.layers, figure.hp = event.layers, event.hp
        words = self.tr(f"pop.hurt.{event.harm}", change=signed(-event.damage) if event.damage else "0")
        self._say(event.role, words, 0, theme.CORAL, 36 if event.harm is clash.Harm.BLOW else 26)
        return Beat(0.4, lambda t: setattr(figure, "hurt", (1 - t) * bool(event.damage)))
