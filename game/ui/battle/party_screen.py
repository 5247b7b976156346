"""What the screens of party cores share: the flow of the fight, and picking a member, a choice and a target."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from components.base import Event
from components.battle import FightEnded
from components.definitions import Cue
from components.party_actions import Choice, EndRound, GiveUp, Means, Order, PartyAction, PartyView
from components.refusals import Refusal
from components.terms import OPPONENT, PLAYER, Seat
from game.battle.party_core import PartyBattle
from game.session import Session
from game.text.party_text import name_means
from game.ui.battle import party_details
from game.ui.battle.party_beats import PartyBeats
from game.ui.battle.party_forecasts import Forecasts, Prospects, hp_foreseen
from game.ui.battle.party_ledger import Page, pages
from game.ui.battle.party_stage import OnFighter, PartyStage
from game.ui.battle.screen import BattleScreen
from game.ui.controls import Control, Look
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.ledger import LedgerScreen
from game.ui.motion.speech import Speech
from game.ui.motion.timeline import Timeline
from game.ui.parts.details import PANEL, Details, draw_details
from game.ui.parts.prompts import draw_prompt
from game.ui.screens.dialog import Confirmation
from game.ui.screens.settings import after

if TYPE_CHECKING:
    from game.ui.app import App

_UNDO, _DECK, _LOG = Box(1066, 629, 76, 27), Box(1168, 629, 76, 27), Box(896, 43, 80, 25)
_PROMPTED = {Intent.UNDO: _UNDO, Intent.DECK: _DECK, Intent.LOG: _LOG}


class PartyScreen(BattleScreen):
    """A subclass says where things are, lists its controls, and draws. A choice's control has the id (means, what)."""

    battle: PartyBattle

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.view: PartyView = self.battle.view(PLAYER)
        self.stage, self.speech = PartyStage(self.view), Speech(self.encounter)
        self.member = self.places(PLAYER)[0]
        """Whose choices are showing."""
        self.armed: Choice | None = None
        """The choice that waits for a target."""
        self._timeline, self.settled = Timeline(), True
        self._chosen_in = 0
        self._forecasts = Forecasts(self.battle)
        self._entries_before: list[int] = []
        """How long the log was before each order that was given on this screen."""
        self.stage.head(self.tr("log.round", round=self.view.round))
        if self.view.round == 1:
            self.speech.say(Cue.START)
            for place in self.places(OPPONENT):
                self.stage.fighters[place].actor.appear(0.9)
        if self.view.result:
            self.present([FightEnded(self.view.result)])
        self._begin_choosing()

    # For a subclass to say

    def fighter_box(self, place: int) -> Box:
        """Where it is pressed."""
        raise NotImplementedError

    def figure_box(self, place: int) -> Box:
        """The square in which its figure stands."""
        raise NotImplementedError

    def first_focus(self) -> Hashable:
        """Where the focus goes when a member's choices come up."""
        raise NotImplementedError

    # What is showing

    @property
    def ready(self) -> bool:
        """Whether it waits for the player."""
        return self.settled and self.view.seat == PLAYER and self.view.result is None

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.stage.fighters[self.member].view.choices

    def places(self, seat: Seat) -> list[int]:
        return [place for place, fighter in self.view.fighters.items() if fighter.seat == seat]

    def targets(self) -> list[int]:
        return [order.target for order in self.armed.orders if order.target is not None] if self.armed else []

    def can_act(self, place: int) -> bool:
        return any(choice.orders for choice in self.stage.fighters[place].view.choices)

    def name_of(self, place: int) -> str:
        """Two of a kind are told apart by a letter."""
        card = (fighter := self.stage.fighters[place].view).card
        alike = [each for each in self.places(fighter.seat) if self.stage.fighters[each].view.card.id == card.id]
        name = self.app.tr.pick(card.name)
        return (
            name
            if len(alike) == 1
            else self.tr("party.twin", name=name, letter=self.tr(f"party.letter.{alike.index(place)}"))
        )

    def name_of_choice(self, choice: Choice) -> str:
        return name_means(self.app.tr, self.catalog, choice.means, choice.what)

    def hint(self) -> str:
        if not self.ready:
            return ""
        if self.armed:
            return self.tr("party.hint.target", what=self.name_of_choice(self.armed))
        left = self.view.last_round - self.view.round + 1
        return (
            self.tr("party.hint.last", count=left)
            if left <= 3
            else self.tr("party.hint.choose", who=self.name_of(self.member))
        )

    def prospects(self) -> Prospects:
        """Of the choice that has the focus, or waits for its target."""
        choice, aim = self.armed or self.focused_choice(), self.focus
        if not self.ready or choice is None:
            return {}
        return self._forecasts.of(choice, aim.place if isinstance(aim, OnFighter) else None)

    def hp_ahead(self, place: int) -> int:
        return hp_foreseen(self.prospects()).get(place, self.stage.fighters[place].view.hp)

    def why_idle(self, place: int) -> str:
        """Empty for an enemy, and for a member who can act."""
        fighter = self.stage.fighters[place].view
        if fighter.seat != PLAYER or not self.ready or self.can_act(place):
            return ""
        if not fighter.standing:
            return self.tr("party.idle.fallen")
        return self.tr(f"refusal.{Refusal.IS_STUNNED}" if fighter.stunned else "party.idle.done")

    def details(self) -> Details:
        if details := self.explain(self.focus):
            return details
        if self.ready and (choice := self.armed or self.focused_choice()):
            return party_details.choice_details(self, choice)
        place = self.focus.place if isinstance(self.focus, OnFighter) else self.member
        return party_details.fighter_details(self, self.stage.fighters[place].view)

    def explain(self, control: Hashable) -> Details | None:
        """What the paper says of a control that is neither a choice nor a fighter. A subclass adds its own."""
        if control == "undo":
            return party_details.tool_details(self.app.tr, "undo", self.undo_refusal())
        if control in ("deck", "log"):
            return party_details.tool_details(self.app.tr, str(control))
        return self.strip_details()

    def focused_choice(self) -> Choice | None:
        return next((choice for choice in self.choices if self.focus == (choice.means, choice.what)), None)

    def fighter_controls(self) -> list[Control]:
        shown = (place for place, each in self.stage.fighters.items() if each.view.standing or each.view.seat == PLAYER)
        return [Control(OnFighter(place), self.fighter_box(place), partial(self._touch, place)) for place in shown]

    def strip_controls(self) -> list[Control]:
        return [
            Control("undo", _UNDO, self.undo, Look.LINK, self.tr("party.undo"), dimmed=bool(self.undo_refusal())),
            Control("deck", _DECK, partial(self._show_ledger, Page.DECK), Look.LINK, self.tr("party.deck")),
            Control("log", _LOG, partial(self._show_ledger, Page.LOG), Look.LINK, self.tr("party.log")),
            *super().strip_controls(),
        ]

    def draw_overlay(self, painter: Painter) -> None:
        """Last: the strip, the paper panel, the buttons, speech and sparks."""
        self.draw_strip(painter, self.stage.round)
        draw_details(painter, self.details(), PANEL.top if self.app.lingering and self.ready else None)
        self.draw_buttons(painter)
        for intent, box in _PROMPTED.items() if self.app.device is not Device.MOUSE else ():
            draw_prompt(painter, prompt(self.app.tr, self.app.device, intent), box.at(box.width + 6, 12), 20)
        self.speech.draw(painter, self.app.tr)
        self.stage.sparks.draw(painter)

    # Playing

    def take(self, choice: Choice) -> None:
        """Carries it out, or waits for its target."""
        if not self.ready:
            return
        if choice.refusal:
            self.app.refuse(choice.refusal)
        elif choice.orders[0].target is None:
            self.play(choice.orders[0])
        else:
            self.armed = choice
            if self.app.device is not Device.MOUSE:
                self.focus = OnFighter(self.targets()[0])

    def aim(self, place: int) -> None:
        if self.armed and self.ready:
            self.play(Order(self.member, self.armed.means, self.armed.what, place))

    def play(self, action: PartyAction) -> None:
        if self.ready and (events := self.act(action)) is not None:
            self._entries_before.append(len(self.stage.entries))
            self.present(events)

    def end_round(self) -> None:
        """Asks first if a member who could attack has done nothing."""
        members = (self.view.fighters[place] for place in self.places(PLAYER))
        rested = (member for member in members if member.points == self.view.points)
        if self.ready and any(self._is_attack(choice) for member in rested for choice in member.choices):
            self.app.open(Confirmation(self.app, "party.unspent", partial(self.play, EndRound())))
        else:
            self.play(EndRound())

    def undo(self) -> None:
        if not self.undo_refusal():
            self._timeline.finish()
        if self.take_back():
            before = self.view
            self.view, self.armed, self.settled = self.battle.view(PLAYER), None, True
            self._forecasts = Forecasts(self.battle)
            self.stage.go_back(self.view, self._entries_before.pop() if self._entries_before else 1)
            self.app.sounds.effect("back")
            restored = (p for p in self.places(PLAYER) if self.view.fighters[p].points > before.fighters[p].points)
            self._select(next(restored, self.member))

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        if not self.settled:
            return
        if self.view.result:
            self.leave()
        elif self.view.seat == OPPONENT:
            self.present(self.play_opponent())

    def animate(self, seconds: float) -> None:
        self.speech.update(seconds)
        self._timeline.advance(self.stage.update(seconds * self.speed))
        if not self._timeline.playing and not self.settled:
            self.settled = True
            self.stage.catch_up(self.view)
            self._begin_choosing()

    def cancel(self) -> None:
        if self.armed:
            self.focus, self.armed = (self.armed.means, self.armed.what), None
        else:
            super().cancel()

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.UNDO:
            self.undo()
        elif intent in (Intent.DECK, Intent.LOG):
            self._show_ledger(Page.DECK if intent is Intent.DECK else Page.LOG)
        elif intent not in (Intent.NEXT, Intent.PREVIOUS):
            super().shortcut(intent)
        elif self.ready:
            ring = self.targets() or [place for place in self.places(PLAYER) if self.can_act(place)]
            ring = ring if intent is Intent.NEXT else ring[::-1]
            if self.armed:
                self.focus = after(self.focus, list(map(OnFighter, ring)))
            else:
                self._select(after(self.member, ring))

    def way_to_concede(self) -> Callable[[], None] | None:
        return self._concede if self.view.result is None else None

    def _concede(self) -> None:
        """Only the seat that must act can, so the enemies first finish their turn, unseen."""
        self._timeline.finish()
        while self.battle.outcome is None and self.battle.acting == OPPONENT:
            self.play_opponent()
        self.present([] if self.battle.outcome else self.act(GiveUp()) or [])

    def _touch(self, place: int) -> None:
        is_ours = self.view.fighters[place].seat == PLAYER
        if self.armed and (place in self.targets() or not is_ours):
            self.aim(place)
        elif self.ready and is_ours and self.view.fighters[place].standing:
            self._select(place)
        elif why := self.why_idle(place):
            self.app.notice.show(why)

    def _is_attack(self, choice: Choice) -> bool:
        return bool(choice.orders and choice.means is Means.ACTION and self.catalog.actions[choice.what].attack)

    def _show_ledger(self, page: Page) -> None:
        ledger = pages(self.app.tr, self.catalog, self.run.deck, self.view, self.stage.entries)
        self.app.open(LedgerScreen(self.app, ledger, page))

    def _select(self, member: int) -> None:
        self.member, self.armed = member, None
        if self.app.device is not Device.MOUSE:
            self.focus = self.first_focus()

    def _begin_choosing(self) -> None:
        if self.ready:
            able = [place for place in self.places(PLAYER) if self.can_act(place)]
            goes_on = self.member in able and self._chosen_in == self.view.round
            self.member, self._chosen_in = self.member if goes_on else able[0], self.view.round
            self.focus = self.first_focus()

    def present(self, events: list[Event]) -> None:
        self.view, self.armed, self.settled = self.battle.view(PLAYER), None, False
        self._forecasts = Forecasts(self.battle)
        self._timeline.play(PartyBeats(self).of(events))
