"""Keeps a battle moving: applies actions, plays their events, and lets the opponent take its turn."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from components import board_actions as do
from components.base import Event
from components.board import Phase
from components.board_actions import BoardAction
from components.definitions import Cue, EncounterDef
from components.terms import OPPONENT, PLAYER
from game.battle.core import Battle
from game.session import Session
from game.ui.board.board_beats import BoardBeats
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.stage import Stage
from game.ui.motion.acting import Motion
from game.ui.motion.speech import Speech
from game.ui.motion.timeline import Timeline
from systems.system import RefusedError

if TYPE_CHECKING:
    from game.ui.app import App

OPPONENT_PAUSE = 0.3
"""The same before each of its actions, so that no hesitation tells what its hand holds."""
ENTRANCE_SECONDS = 1.3
STUDY_RATE = 180
"""Questions a second that are answered during an animation, which would otherwise all fall in its last frame."""
COMMANDING = (Phase.PREPARE, Phase.BATTLE)
_UNHURRIED = do.EndTurn | do.AttackSpirit


class Director:
    def __init__(self, app: App, session: Session, battle: Battle, encounter: EncounterDef) -> None:
        self._app, self._session, self._battle = app, session, battle
        self._timeline = Timeline()
        self._waited = 0.0
        self._interruptible = False
        self.seat = SeatKnowledge(app.catalog, battle.view(PLAYER))
        self.shown = self.seat
        """The seat as it was when the stage last caught up."""
        self.stage = Stage(app.catalog, self.seat)
        self._study: Iterator[object] = iter(())
        self.speech = Speech(encounter)
        if self.seat.view.turn.phase is Phase.OPENING:
            self.speech.say(Cue.START)
            self.stage.leaders[OPPONENT].appear(ENTRANCE_SECONDS)
            app.sounds.effect("card_shuffle")
        elif self.seat.view.victor is not None:
            beaten = Motion.VANISH if self.seat.view.victor == PLAYER else Motion.SLUMP
            self.stage.leaders[1 - self.seat.view.victor].play(beaten, ENTRANCE_SECONDS)

    @property
    def settled(self) -> bool:
        """Whether the stage shows the battle as it is."""
        return self.shown is self.seat

    @property
    def awaits_player(self) -> bool:
        return self.settled and self.seat.must_act and self._forced_action() is None

    def hurry(self) -> bool:
        """Cuts short the animation of the player's own command. Returns whether the player may now act."""
        if self._interruptible and not self.settled:
            self._timeline.finish()
            self._catch_up()
        return self.awaits_player

    def act(self, action: BoardAction) -> bool:
        try:
            events = self._session.act(PLAYER, action)
        except RefusedError as error:
            self._app.refuse(error.refusal)
            return False
        self._show(events)
        # A clash is never cut short: there is no other way to learn how it went.
        self._interruptible = self.shown.view.turn.phase in COMMANDING and not isinstance(action, _UNHURRIED)
        return True

    def concede(self) -> None:
        """Only the seat that must act can concede, so the opponent first plays on, unseen, to where that is."""
        self._timeline.finish()
        while self._battle.outcome is None and self._battle.acting != PLAYER:
            self._session.play_opponent()
        self._show([])
        self._catch_up()
        if self.seat.must_act:
            self.act(do.Concede())

    def update(self, seconds: float) -> None:
        self.speech.update(seconds)
        seconds *= self._app.settings.speed
        unstopped = self.stage.sparks.update(seconds)
        self.stage.update(unstopped)
        self._timeline.advance(unstopped)
        studying = list(islice(self._study, max(1, round(seconds * STUDY_RATE))))
        if self._timeline.playing or studying:
            return
        self._catch_up()
        if self.seat.must_act:
            if action := self._forced_action():
                self.act(action)
        elif self._battle.outcome is None:
            self._waited += seconds
            if self._waited >= OPPONENT_PAUSE:
                self._waited, self._interruptible = 0, False
                self._show(self._session.play_opponent(), by_player=False)

    def _forced_action(self) -> BoardAction | None:
        """The player is not asked about an item when passing is all there is."""
        if self.seat.view.clash and not any(self.seat.allows(do.PlayItem(i)) for i in range(len(self.seat.view.hand))):
            return do.Pass()
        return None

    def _catch_up(self) -> None:
        if not self.settled:
            self.shown, self._study = self.seat, iter(())
            self.stage.catch_up(self.seat)

    def _show(self, events: list[Event], *, by_player: bool = True) -> None:
        if by_player or self._battle.acting == PLAYER or self._battle.outcome:
            self._app.save(self._session)  # halfway through the opponent's turn, the last save leads here again
        self.seat = SeatKnowledge(self._app.catalog, self._battle.view(PLAYER))
        self._study = chain([None] * 3, self.seat.study())  # this frame has had enough to do
        self._timeline.play(
            BoardBeats(self.stage, self._app.tr, self._app.sounds, self.speech, self.seat.view).of(events)
        )
