"""A party fight's events as animation, sound and lines of the log."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import astuple, replace

from components import board_events as board
from components import clash_events as clash
from components.base import Event
from components.battle import BattleResult, FightEnded
from components.definitions import Cue
from components.party import FIRST_FOE
from components.party_actions import Acted, FleeRolled, Means, TurnLost
from components.run import Report
from components.terms import PLAYER, Role
from components.triggers import Afflict
from game.text.clash_text import describe_boost, describe_event
from game.text.party_text import name_means
from game.text.rules_text import name_ability
from game.text.stakes_text import describe_report
from game.text.translator import signed
from game.ui import theme
from game.ui.geometry import Point
from game.ui.motion.acting import IMPACT, Motion
from game.ui.motion.easing import ease_out
from game.ui.motion.particles import Particles
from game.ui.motion.timeline import Beat

if TYPE_CHECKING:
    from game.ui.battle.party_screen import PartyScreen

_LUNGE_SECONDS, _LUNGE_SHARE, _HEAVIEST_BLOW = 0.6, 0.3, 70
_BANNER = Point(640, 300)
_FOE = {Role.ATTACKER: Role.DEFENDER, Role.DEFENDER: Role.ATTACKER}


class PartyBeats:
    def __init__(self, screen: PartyScreen) -> None:
        self.screen, self.stage, self.sparks = screen, screen.stage, screen.stage.sparks
        self.tr, self.sounds = screen.app.tr, screen.app.sounds

    def of(self, events: list[Event]) -> Iterator[Beat]:
        for event in events:
            yield from self._of_the_fight(event)
            yield from self._of_a_fighter(event)
            yield from self._of_a_clash(event) if self.stage.clash else ()

    def _of_the_fight(self, event: Event) -> Iterator[Beat]:
        stage, tr = self.stage, self.tr
        match event:
            case board.TurnBegan(seat, number) if seat == PLAYER:
                stage.round = number
                stage.head(tr("log.round", round=number))
                self.sounds.effect("turn_bell")
                yield Beat(0.2)
            case board.TurnBegan():
                yield Beat(0.25)
            case Acted(member, means, what):
                name = name_means(tr, self.screen.catalog, means, what)
                stage.voice = stage.fighters[member].view.seat
                stage.note(tr("log.acts", who=self._name(member), what=name), detail=False)
                if means is not Means.ACTION or what != "attack":
                    self.sparks.pop(self._at(member).moved(0, -40), name, theme.GOFUN)
                    self.sounds.voice(stage.fighters[member].view.card)
                    stage.fighters[member].actor.play(Motion.MOVE, 0.5)
                    yield Beat(0.5)
            case board.Attacked(seat, striker, int(struck)):
                stage.clash = {Role.ATTACKER: striker, Role.DEFENDER: struck}
                self.screen.speech.say(Cue.HIT if seat == PLAYER else Cue.ATTACK)
            case FleeRolled(member, escaped):
                self.sounds.effect("flee" if escaped else "refuse")
                yield self._tell(member, "fled" if escaped else "caught")
            case board.TallyChanged(tally):
                stage.note(describe_report(tr, Report(tally.darkness, 0, tally.coins)))
            case FightEnded(result):
                if result is BattleResult.VICTORY:
                    self.screen.speech.say(Cue.DEFEAT)
                self.sparks.banner(_BANNER, tr(f"outcome_screen.{result}"), seconds=1.5)
                yield Beat(2.6 if self.screen.speech.line and result is BattleResult.VICTORY else 1.3)

    def _of_a_fighter(self, event: Event) -> Iterator[Beat]:
        stage, tr = self.stage, self.tr
        match event:
            case TurnLost(member):
                yield self._tell(member, "stunned")
            case board.HealthChanged(int(place), change, hp):
                self.sounds.effect("heal" if change > 0 else "blow_light")
                yield self._change_hp(place, hp, change)
            case board.Enchanted(int(place)):
                self.sounds.effect("enchant")
                self.sparks.flash(self._at(place), theme.VIOLET, 240)
                yield Beat(0.3)
            case board.Afflicted(int(place), status, turns):
                kept = [borne for borne in stage.fighters[place].view.statuses if borne.status != status]
                self._show(place, statuses=(*kept, Afflict(status, turns)))
                self.sounds.effect("status")
                yield self._tell(place, "afflicted", status=tr(f"status.{status}"), count=turns)
            case board.SkillFired(_, int(place), keyword):
                self.sparks.pop(self._at(place), name_ability(tr, keyword or "unnamed"))
                yield Beat(0.4)
            case board.Transformed(int(place), card, hp) if card.id in self.screen.catalog.cards:
                self._show(place, card=self.screen.catalog.cards[card.id], hp=hp)
                self.sounds.effect("transform")
                stage.fighters[place].actor.appear(0.5)
                yield Beat(0.5)
            case board.SpiritLeft(place, fell):
                stage.clash = {}
                stage.note(tr("log.falls" if fell else "log.bolts", who=self._name(place)))
                self.sounds.effect("fall" if fell else "flee")
                stage.fighters[place].actor.play(Motion.VANISH if place >= FIRST_FOE else Motion.SLUMP, 0.7)
                self._show(place, threat=None, doom=0)
                yield Beat(0.7)
                self._show(place, standing=False)

    def _of_a_clash(self, event: Event) -> Iterator[Beat]:
        places = self.stage.clash
        match event:
            case clash.Boosted(role) if event.atk_change and role is Role.ATTACKER:
                self.sounds.effect("tick")
                self.sparks.pop(self._at(places[role]), describe_boost(self.tr, event), size=19)
                yield Beat(0.3)
            case clash.Struck(role, damage):
                yield from self._lunge(places[role], places[_FOE[role]], damage)
            case clash.Hurt(role, _, damage, layers, hp):
                lost = self.stage.fighters[places[role]].view.hp - hp
                self._show(places[role], shield=max(0, sum(astuple(layers))))
                self.sounds.effect("blow_heavy" if lost >= 40 else "blow_light" if lost else "block")
                if damage > lost and hp:
                    self.stage.note(self.tr("log.shielded", who=self._name(places[role]), value=damage - lost))
                yield self._change_hp(places[role], hp, -lost)
            case clash.Regenerated(role, hp):
                yield self._change_hp(places[role], hp, hp - self.stage.fighters[places[role]].view.hp)
            case clash.Nullified(role) | clash.ItemBroken(role) | clash.ItemStolen(role) | clash.DeathRolled(role):
                self.stage.note(line := describe_event(self.tr, event, {r: self._name(places[r]) for r in Role}))
                key = f"pop.{type(event).__name__}"
                self.sparks.pop(self._at(places[role]), self.tr(key) if key in self.tr else line, size=19)
                self.sounds.effect("death_roll" if isinstance(event, clash.DeathRolled) else "block")
                yield Beat(0.45)
            case clash.ClashEnded():
                self.stage.clash = {}

    def _lunge(self, striker: int, struck: int, damage: int) -> Iterator[Beat]:
        shown, start, end = self.stage.fighters[striker], self._at(striker), self._at(struck)
        shown.reach = Point((end.x - start.x) * _LUNGE_SHARE, (end.y - start.y) * _LUNGE_SHARE)
        shown.actor.play(Motion.ATTACK, _LUNGE_SECONDS)
        yield Beat(_LUNGE_SECONDS * IMPACT)
        self.sounds.effect("slash")
        self.sparks.blow(end, shown.view.card.element, min(1, damage / _HEAVIEST_BLOW), flipped=striker >= FIRST_FOE)

    def _change_hp(self, place: int, hp: int, change: int) -> Beat:
        shown, at = self.stage.fighters[place], self._at(place)
        before = shown.view.hp
        self.sparks.damage(at, signed(change) if change else "0", theme.JADE if change > 0 else theme.CORAL, 40)
        if change:
            self.stage.note(
                self.tr("log.heals" if change > 0 else "log.hurt", who=self._name(place), value=abs(change))
            )
        if change > 0:
            self.sparks.burst(at, Particles.GLINTS, theme.JADE, 8, 0.7)
        elif change:
            shown.actor.play(Motion.HIT, 0.45)
            if shown.view.sovereign:
                self.sounds.effect("king_hit")
                self.sparks.shake(9)
        return Beat(0.45, lambda t: self._show(place, hp=round(before + (hp - before) * ease_out(t))))

    def _tell(self, place: int, what: str, **values: object) -> Beat:
        self.stage.note(self.tr(f"log.{what}", who=self._name(place), **values))
        self.sparks.pop(self._at(place), self.tr(f"party.pop.{what}", **values))
        return Beat(0.55)

    def _show(self, place: int, **changes: object) -> None:
        self.stage.fighters[place].view = replace(self.stage.fighters[place].view, **changes)

    def _at(self, place: int) -> Point:
        return self.screen.figure_box(place).centre

    def _name(self, place: int) -> str:
        return self.screen.name_of(place)
