"""Whole runs as a Hypothesis state machine: any choices, with undoing and reloading at any point."""

from collections import Counter
from typing import ClassVar

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from components.board_actions import Concede
from components.board_view import BoardView
from components.cards import Card
from components.definitions import CardKind
from components.party_actions import GiveUp
from components.run import MAX_DARKNESS, Ending, Report, Spoils, Telling
from components.terms import OPPONENT, PLAYER, SEATS
from game.session import Session
from systems.board import geometry
from systems.dice import Stream
from systems.system import RefusedError
from tests.cards import base_game
from tests.play.test_battles import whereabouts
from tests.play.test_runs import reloaded
from tools.trials.headlong import any_options

MOST_STEPS = 3000
_GIVING_UP = (Concede(), GiveUp())


class Run(RuleBasedStateMachine):
    met: ClassVar = Counter()

    @initialize(seed=st.integers(0, 10**6))
    def set_out(self, seed):
        self.session = Session.begin(base_game(), any_options(base_game(), seed))
        self.dice, self.dealt, self.earlier = Stream(seed), None, {}

    @rule(picks=st.lists(st.integers(0, 999), min_size=4, max_size=12))
    def play(self, picks):
        for pick in picks:
            self.take(lambda legal, pick=pick: legal[pick % len(legal)])

    @precondition(lambda self: self.session.battle is None)
    @rule()
    def walk_to_a_fight(self):
        while self.session.battle is None and self.session.ending is None:
            self.take(self.dice.choice)

    @precondition(lambda self: self.session.battle is not None)
    @rule(commands=st.integers(1, 3), undos=st.integers(1, 4))
    def command_and_undo(self, commands, undos):
        while self.session.battle and self.session.battle.acting != PLAYER:
            self.take(self.dice.choice)
        for _ in range(commands):
            self.take(self.dice.choice)
        session = self.session
        for _ in range(undos):
            before, steps = session.state_hash(), len(session.log.steps)
            if session.undo_refusal(PLAYER):
                with pytest.raises(RefusedError):
                    session.undo(PLAYER)
                assert session.state_hash() == before
            else:
                session.undo(PLAYER)
                assert len(session.log.steps) < steps
                assert session.state_hash() == self.earlier[len(session.log.steps)]
                self.met["an undo"] += 1

    @rule()
    def quit_and_resume(self):
        resumed = reloaded(self.session)
        assert (resumed.state_hash(), resumed.view()) == (self.session.state_hash(), self.session.view())
        self.session, resumed.log = resumed, self.session.log

    def teardown(self):
        """Every run is played to its end, against opponents who soon give up."""
        if hasattr(self, "session"):
            while self.session.ending is None:
                assert len(self.session.log.steps) < MOST_STEPS
                self.take(self.dice.choice, opponent_concedes=True)
            self.met[self.session.ending] += 1

    def take(self, choose, opponent_concedes=False):
        session, battle = self.session, self.session.battle
        if session.ending:
            return
        before = session.view()
        if battle is None:
            legal = [option for option in before.choices + before.pack if option.refusal is None]
            assert any(option in before.choices for option in legal), "no way on"
            session.choose((option := choose(legal)).action)
            check_deck(session, before, (option.change, option.otherwise))
            self.dealt = None
        elif battle.outcome:
            session.leave_battle()
            check_deck(session, before, ())
        else:
            legal = [action for action in battle.legal_actions() if action not in _GIVING_UP]
            assert legal, "nothing to do but give up"
            if not opponent_concedes:
                self.earlier[len(session.log.steps)] = session.state_hash()
            concedes = opponent_concedes and battle.acting == OPPONENT and Concede() in battle.legal_actions()
            self.check_fight(battle)
            session.act(battle.acting, Concede() if concedes else choose(legal))
            self.check_fight(battle)
            assert session.view().deck == before.deck
        check_figures(session)

    def check_fight(self, battle):
        if not isinstance(view := battle.view(PLAYER), BoardView):
            self.met["a party fight"] += 1
            for fighter in view.fighters.values():
                assert fighter.hp <= fighter.most_hp
                assert fighter.hp > 0 or not fighter.standing
                assert min(fighter.points, fighter.shield, fighter.atk) >= 0
            return
        self.met["a board"] += 1
        world, tuning = battle._world, view.board.tuning
        places = whereabouts(world, PLAYER) + whereabouts(world, OPPONENT)
        self.dealt = self.dealt or set(world.having(Card))
        if not view.clash:  # in one, an item is in its holder's hands
            assert places == Counter(world.having(Card)), "a card is in two places, or in none"
            assert self.dealt <= places.keys()
        for seat in SEATS:
            side = view.sides[seat]
            assert 0 <= side.mana.amount <= tuning.mana_limit
            assert side.hand_size <= tuning.hand_limit
            assert side.candles.lit <= side.candles.maximum
            assert side.candles.lit > 0 or view.victor is not None
        assert all(tile.spirit.hp > 0 for tile in view.tiles if tile.spirit and tile.spirit.hp is not None)
        assert sum(len(geometry.spirits_of(world, seat)) for seat in SEATS) == sum(bool(t.spirit) for t in view.tiles)


def check_figures(session):
    view, scene = session.view(), session.view().scene
    has_lost = isinstance(scene, Spoils) and scene.result == "defeat"
    is_over = has_lost or session.ending or (isinstance(scene, Telling) and scene.closing)
    assert (0 if is_over else 1) <= view.candles.lit <= view.candles.maximum
    assert 0 <= view.darkness <= MAX_DARKNESS
    assert view.coins >= 0
    assert 0 <= view.floor <= view.options.floors
    assert all(count > 0 for _, count in view.inventory)


def check_deck(session, before, changes):
    """The deck gains and loses what the choice promised, or what the next page reports, and nothing else."""
    after, cards = session.view(), session.catalog.cards

    def in_deck(copies):
        return sum(cards[copy.id].kind is not CardKind.CHARM for copy in copies)

    report = getattr(after.scene, "report", Report())
    told = {in_deck(report.gained) - len(report.lost)} if report != getattr(before.scene, "report", None) else set()
    promised = {
        in_deck(change.gain) - change.confiscate - (change.release is not None) - (change.fuse is not None)
        for change in changes
        if change
    }
    assert len(after.deck) - len(before.deck) in (promised | told or {0})


def test_any_play_conserves_cards_keeps_figures_in_range_and_can_go_on_and_be_undone():
    seeded = settings(
        max_examples=12,
        stateful_step_count=15,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Run, settings=seeded)
    assert {"an undo", "a board", "a party fight"} <= Run.met.keys()
    assert Run.met.keys() & set(Ending)
