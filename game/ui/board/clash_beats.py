"""A clash's events as animation."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from components import clash_events as clash
from components.base import Event
from components.clash import HpLayers
from components.terms import CardCopy, Role
from game.text.clash_text import describe_boost, describe_event, name_piercing
from game.text.translator import signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.beats import Beats
from game.ui.board.plates import BASE_INK, LAYER_INK
from game.ui.board.stage import Figure
from game.ui.geometry import Point
from game.ui.motion.acting import IMPACT, Motion
from game.ui.motion.easing import ease_out
from game.ui.motion.particles import Particles
from game.ui.motion.sparks import HEAVY
from game.ui.motion.timeline import Beat
from systems.cards import printed

_FOE = {Role.ATTACKER: Role.DEFENDER, Role.DEFENDER: Role.ATTACKER}
_LUNGE_SECONDS = 0.62
_ARM_LENGTH = 62
_HEAVIEST_BLOW = 70


class ClashBeats(Beats):
    _begun = False

    def of(self, event: Event) -> Iterator[Beat]:
        if not self.stage.fighters:
            return
        tr = self.tr
        if not isinstance(event, clash.ClashEnded):
            self.stage.caption = describe_event(tr, event, self._names()) or self.stage.caption
        match event:
            case clash.ItemShown(role, card):
                yield from self._item_shown(self._figure(role), card)
            case clash.OrderSettled():
                self._start_from_printed()
            case clash.ItemBroken(role) | clash.ItemStolen(role):
                victim = self._figure(role)
                if isinstance(event, clash.ItemStolen):
                    self._figure(_FOE[role]).held = victim.held
                victim.held = None
                self.sounds.effect("item_break" if isinstance(event, clash.ItemBroken) else "card_draw")
                item = layout.item_box(self.stage.fighters[role], self.stage.lanes, victim.owner)
                self.sparks.burst(item.centre, Particles.SHARDS, theme.WASHI, 14)
                yield self._say(role, tr(f"pop.{type(event).__name__}"), 0.6)
            case clash.Boosted(role):
                yield self._boosted(event)
            case clash.Pierced(role):
                self.sounds.effect("layer_break")
                self.sparks.burst(self._bar(role), Particles.SHARDS, LAYER_INK["land"], 9, 0.65)
                yield self._say(_FOE[role], name_piercing(tr, event), 0.45)
            case clash.Struck(role, damage):
                yield from self._struck(role, damage)
            case clash.Nullified(role):
                self.sounds.effect("block")
                self.sparks.burst(self._centre(role), Particles.SPARKS, theme.LAMPLIGHT, 14)
                yield self._say(role, tr("pop.Nullified"), 0.5)
            case clash.Outmatched(role):
                self.sounds.effect("blow_heavy")
                self._figure(role).actor.play(Motion.HIT, 0.5)
                yield self._say(role, tr("pop.Outmatched"), 0.5)
            case clash.Hurt():
                yield from self._hurt(event)
            case clash.DeathRolled(role, killed=killed):
                yield from self._death_rolled(_FOE[role], killed)
            case clash.Regenerated(role, hp):
                self._figure(role).hp = hp
                self.sounds.effect("heal")
                self.sparks.burst(self._centre(role), Particles.GLINTS, theme.JADE, 8, 0.7)
                yield self._say(role, tr("keyword.Regeneration"), 0.45)
            case clash.ClashEnded():
                yield Beat(0.15)
                for role in Role:
                    self._figure(role).held = None
                self.stage.fighters = {}

    def _figure(self, role: Role) -> Figure:
        return self.stage.figures[self.stage.fighters[role]]

    def _centre(self, role: Role) -> Point:
        return self.centre(self.stage.fighters[role])

    def _names(self) -> dict[Role, str]:
        cards = {role: self._figure(role).card for role in Role}
        return {role: self.tr.pick(self.card(card).name) if card else "" for role, card in cards.items()}

    def _say(self, role: Role, words: str, seconds: float) -> Beat:
        self.say(self.stage.fighters[role], words)
        return Beat(seconds)

    def _start_from_printed(self) -> None:
        """The bonuses are about to be counted up, so those that the bars were showing come off, once."""
        for figure in map(self._figure, () if self._begun else Role):
            if figure.card:
                figure.atk = printed(self.card(figure.card), figure.card).ap
                figure.layers = HpLayers()
        self._begun = True

    def _item_shown(self, figure: Figure, card: CardCopy) -> Iterator[Beat]:
        figure.held = card
        self.sounds.effect("item_show")
        self.sounds.voice(self.card(card))
        yield Beat(0.25, lambda t: setattr(figure, "held_shown", t))
        yield Beat(0.35)

    def _boosted(self, event: clash.Boosted) -> Beat:
        figure, tile = self._figure(event.role), self.stage.fighters[event.role]
        atk, layers = figure.atk, figure.layers
        self.sounds.effect("tick")
        self.say(tile, describe_boost(self.tr, event), size=19)
        self.sparks.burst(self._bar(event.role), Particles.GLINTS, theme.LAMPLIGHT, 5, 0.45)

        def count(progress: float) -> None:
            figure.atk = _between(atk, event.atk, progress)
            counted = {
                name: _between(getattr(layers, name), getattr(event.layers, name), progress) for name in LAYER_INK
            }
            figure.layers = HpLayers(**counted)

        return Beat(0.45, count)

    def _struck(self, role: Role, damage: int) -> Iterator[Beat]:
        figure, start, target = self._figure(role), self._centre(role), self._centre(_FOE[role])
        share, weight = max(0.2, 1 - _ARM_LENGTH / math.dist(start, target)), min(1, damage / _HEAVIEST_BLOW)
        figure.reach = Point((target.x - start.x) * share, (target.y - start.y) * share)
        figure.actor.play(Motion.ATTACK, _LUNGE_SECONDS)
        yield Beat(_LUNGE_SECONDS * IMPACT * 0.7)
        self.sounds.effect("slash")
        yield Beat(_LUNGE_SECONDS * IMPACT * 0.3)
        self.sparks.blow(target, self.element(self.stage.fighters[role]), weight, flipped=figure.reach.x < 0)

    def _hurt(self, event: clash.Hurt) -> Iterator[Beat]:
        """Each layer of HP drains and breaks before the next is touched."""
        figure, direct = self._figure(event.role), event.harm is clash.Harm.BLOW
        heavy = event.damage >= HEAVY * _HEAVIEST_BLOW
        words = self.tr(f"pop.hurt.{event.harm}", change=signed(-event.damage) if event.damage else "0")
        self.sparks.damage(self._centre(event.role).moved(0, -8), words, size=(46 if heavy else 36) if direct else 26)
        sound = "blow_heavy" if heavy else "blow_light" if event.damage else "block"
        self.sounds.effect("reflect" if event.harm is clash.Harm.REFLECTION else sound)
        if event.damage:
            figure.actor.play(Motion.HIT, 0.45)
        for name, ink in LAYER_INK.items():
            before, after = getattr(figure.layers, name), getattr(event.layers, name)
            if after < before:
                yield self._drain(figure, name, before, after)
                if not after:
                    self.sounds.effect("layer_break")
                    self.sparks.burst(self._bar(event.role), Particles.SHARDS, ink, 9, 0.65)
        figure.layers, hp = event.layers, figure.hp
        if event.hp < hp:
            self.sparks.burst(self._bar(event.role), Particles.SHARDS, BASE_INK[figure.owner], 5, 0.5)
        yield Beat(0.3, lambda t: setattr(figure, "hp", _between(hp, event.hp, t)))
        yield Beat(0.12)

    def _drain(self, figure: Figure, layer: str, before: int, after: int) -> Beat:
        def show(progress: float) -> None:
            figure.layers = replace(figure.layers, **{layer: _between(before, after, progress)})

        return Beat(0.18, show)

    def _death_rolled(self, role: Role, killed: bool) -> Iterator[Beat]:
        self.sounds.effect("death_roll")
        yield Beat(0.25)
        if killed:
            self._figure(role).actor.play(Motion.HIT, 0.5)
            self.sparks.flash(self._centre(role), theme.VERMILION, 300)
            self.sparks.shake(7)
        yield self._say(role, self.tr("pop.killed" if killed else "pop.spared"), 0.45)

    def _bar(self, role: Role) -> Point:
        return layout.spot(self.stage.fighters[role], self.stage.lanes, self._figure(role).owner).bar.centre


def _between(start: int, end: int, progress: float) -> int:
    return round(start + (end - start) * ease_out(progress))
