"""Keeps a battle moving: applies actions, plays their events, and lets the opponent take its turn."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from components import board_actions as do
from components.base import Event
from components.board import Phase
from components.board_actions import BoardAction
from components.definitions import Cue
from components.terms import OPPONENT, PLAYER
from game.ai.thought import SLICE_SECONDS
from game.battle.recall import Chapter, recall
from game.ui.board.board_beats import BoardBeats
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.match import Match
from game.ui.board.stage import Stage
from game.ui.motion.acting import Motion
from game.ui.motion.speech import Speech
from game.ui.motion.timeline import Timeline
from systems.system import RefusedError

if TYPE_CHECKING:
    from game.ui.app import App

OPPONENT_PAUSE = 0.3
"""Before each of its actions. It covers the thought over an item, which would tell that its hand holds one."""
ENTRANCE_SECONDS = 1.3
STUDY_RATE = 180
"""Questions a second that are answered during an animation, which would otherwise all fall in its last frame."""
COMMANDING = (Phase.PREPARE, Phase.BATTLE)
_UNHURRIED = do.EndTurn | do.AttackSpirit


class Director:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match, self._battle = app, match, match.battle
        self._timeline = Timeline()
        self._waited = 0.0
        self._interruptible = False
        self.seat = SeatKnowledge(app.catalog, match.view())
        self.shown = self.seat
        """The seat as it was when the stage last caught up."""
        self.stage = Stage(app.catalog, self.seat)
        self._study: Iterator[object] = iter(())
        self._chapters = recall(match.session, match.seat)
        self.speech = Speech(match.encounter)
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
        return self.settled and self.seat.must_act and self._match.forced_action(self.seat) is None

    def hurry(self) -> bool:
        """Cuts short the animation of the player's own command. Returns whether the player may now act."""
        if self._interruptible and not self.settled:
            self._timeline.finish()
            self._catch_up()
        return self.awaits_player

    def act(self, action: BoardAction) -> bool:
        if objection := self._match.objection(action):
            self._refuse(objection)
            return False
        try:
            events = self._match.act(action)
        except RefusedError as error:
            self._app.refuse(error.refusal)
            return False
        self._show(events)
        # A clash is never cut short: there is no other way to learn how it went.
        self._interruptible = self.shown.view.turn.phase in COMMANDING and not isinstance(action, _UNHURRIED)
        return True

    def undo_refusal(self) -> str:
        """While a clash or the enemy's turn plays, the true reason could tell how it ends."""
        if self.settled or self._interruptible:
            return self._match.undo_refusal()
        return self._app.tr("refusal.not_now")

    def undo(self) -> bool:
        if refusal := self.undo_refusal():
            self._refuse(refusal)
            return False
        self.hurry()
        self._match.undo()
        self._match.save()
        self.seat = SeatKnowledge(self._app.catalog, self._match.view())
        while self._chapters and self._chapters.pop().before != self.seat.view:
            pass
        self._catch_up()
        self._app.sounds.effect("page")
        return True

    def history(self) -> list[Chapter]:
        """As far as the stage has shown it."""
        return self._chapters if self.settled else self._chapters[:-1]

    def concede(self) -> None:
        """Only the seat that must act can concede, so the opponent first plays on, unseen, to where that is."""
        self._timeline.finish()
        while self._match.opponent_is_due:
            self._match.play_opponent()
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
        # The opponent thinks while its last action is still being shown.
        decided = not studying and self._match.opponent_is_due and self._match.ponder(SLICE_SECONDS)
        if self._timeline.playing or studying:
            return
        self._catch_up()
        if self.seat.must_act:
            if action := self._match.forced_action(self.seat):
                self.act(action)
        elif self._match.opponent_is_due:
            self._waited += seconds
            if self._waited >= OPPONENT_PAUSE and decided:
                self._waited, self._interruptible = 0, False
                self._show(self._match.play_opponent(), by_player=False)

    def _refuse(self, reason: str) -> None:
        self._app.sounds.effect("refuse")
        self._app.notice.show(reason)

    def _catch_up(self) -> None:
        if not self.settled:
            self.shown, self._study = self.seat, iter(())
            self.stage.catch_up(self.seat)

    def _show(self, events: list[Event], *, by_player: bool = True) -> None:
        if by_player or self._battle.acting == self._match.seat or self._battle.outcome:
            self._match.save()  # halfway through the opponent's turn, the last save leads here again
        self._chapters.append(Chapter(self.seat.view, events))
        self.seat = SeatKnowledge(self._app.catalog, self._match.view())
        self._study = chain([None] * 3, self.seat.study())  # this frame has had enough to do
        self._timeline.play(
            BoardBeats(self.stage, self._app.tr, self._app.sounds, self.speech, self.seat.view).of(events)
        )
