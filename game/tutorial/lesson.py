"""How far the pupil has come, and what the teacher does about it."""

from collections import deque

from msgspec.structs import replace

from components import board_actions as do
from components.base import Event
from components.board import Board, Deck, Hand, Land, Phase
from components.board_actions import BoardAction
from components.cards import Candles
from components.definitions import Catalog
from components.run import BattlePlan, RunOptions
from components.terms import OPPONENT, PLAYER, RANKS, SEATS, CardCopy, Switches
from game.battle.board_core import BoardBattle
from game.session import Session
from game.tutorial.script import Bout, Grave, Script, Step
from systems.board import setup, zones
from systems.board.facing import enter_board
from systems.board.geometry import NARROW_LANES
from systems.board.settling import settle
from systems.cards import spawn_card

_SEED = 0


class Lesson:
    def __init__(self, catalog: Catalog, script: Script) -> None:
        self.catalog, self.script = catalog, script
        self._steps = [(chapter, step) for chapter in script.chapters for step in chapter.steps]
        self._answer = deque[BoardAction]()
        self.done = 0
        """How many steps."""

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def chapter(self) -> Bout | Grave:
        return self._steps[self.done][0]

    @property
    def step(self) -> Step:
        return self._steps[self.done][1]

    def go_on(self) -> None:
        self._answer.extend(self.step.answer)
        self.done += 1

    def wants(self, session: Session, action: BoardAction) -> bool:
        """What the step asks for, or a pass where the rules leave nothing else."""
        assert session.battle
        is_forced = action == do.Pass() and {*session.battle.legal_actions()} == {action, do.Concede()}
        return action == self.step.do or is_forced

    def act(self, session: Session, action: BoardAction) -> list[Event]:
        events = session.act(PLAYER, action)
        if action == self.step.do:
            self.go_on()
        return events

    def play_teacher(self, session: Session) -> list[Event]:
        assert session.battle
        if session.battle.view(OPPONENT).turn.phase is Phase.ITEMS:
            return session.act(OPPONENT, do.Pass())
        return session.act(OPPONENT, self._answer.popleft() if self._answer else do.EndTurn())

    def lay_out(self, bout: Bout) -> Session:
        """The pupil sets out as on a run, so that darkness gives just what it gives there."""
        pupil, teacher = replace(self.script.pupil, darkness=bout.darkness), self.script.teacher
        catalog = replace(
            self.catalog, summoners={pupil.id: pupil}, encounters=self.catalog.encounters | {teacher.id: teacher}
        )
        options = RunOptions(_SEED, pupil.id, catalog.tuning.run.floors)
        session = Session.skirmish(catalog, options, BattlePlan(teacher.id, core="board"))
        sides = [
            setup.Side((), Candles(side.candles, side.candles), boons, side.mana, darkness=bout.darkness)
            for side, boons in zip(bout.sides, (session.order.boons, ()), strict=True)
        ]
        lands = [bout.lands.get(tile, Land()) for tile in range(NARROW_LANES * RANKS)]
        world = setup.deal(catalog, Board(NARROW_LANES, PLAYER, Switches(), catalog.tuning.board), lands, sides, _SEED)
        for seat, side in enumerate(bout.sides):
            for card in side.hand:
                zones.add_to(world, Hand, spawn_card(world, catalog.cards[card], CardCopy(card), seat))
            for card in side.deck:
                zones.add_to(world, Deck, spawn_card(world, catalog.cards[card], CardCopy(card), seat))
            for tile, card in side.spirits.items():
                enter_board(world, spawn_card(world, catalog.cards[card], CardCopy(card), seat), tile, face_down=False)
        settle(world)
        session.battle = BoardBattle(catalog, world)
        for seat in SEATS:
            session.battle.apply(seat, do.KeepHand())
        return session
