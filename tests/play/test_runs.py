"""Seeded random runs, resumed from JSON after every action."""

import msgspec
import pytest
from msgspec.structs import replace

from components.board_actions import Concede, EndTurn
from components.board_events import Drew
from components.party_actions import GiveUp
from components.run import Ending, Fight, RunOptions, Spoils, Telling
from components.run_actions import Choose, Verb
from components.terms import OPPONENT, PLAYER
from game.session import Session, SessionState, standard_options
from systems.dice import Stream
from systems.system import RefusedError


def reloaded(session):
    return Session.resume(session.catalog, msgspec.json.decode(msgspec.json.encode(session.state()), type=SessionState))


def advance(session, dice, patience):
    """One action. The opponent gives up once in `patience` times, so that random play gets far."""
    battle = session.battle
    if battle is None:
        return session.choose(dice.choice([each.action for each in session.view().choices if each.refusal is None]))
    if battle.outcome:
        return session.leave_battle()
    legal = battle.legal_actions()
    if battle.acting == OPPONENT and Concede() in legal and dice.below(patience) == 0:
        return session.act(OPPONENT, Concede())
    return session.act(battle.acting, dice.choice([each for each in legal if each not in (Concede(), GiveUp())]))


def begin(catalog, seed):
    return Session.begin(catalog, replace(standard_options(catalog, seed), floors=8 + seed % 5))


@pytest.mark.parametrize("seed", range(5))
def test_resuming_after_every_action_is_the_same_as_unbroken_play(catalog, seed):
    unbroken, resumed, dice = begin(catalog, seed), begin(catalog, seed), (Stream(seed), Stream(seed))
    while unbroken.ending is None:
        assert advance(resumed, dice[0], patience=25) == advance(unbroken, dice[1], patience=25)
        resumed = reloaded(resumed)
        assert (resumed.state_hash(), resumed.agent_seed()) == (unbroken.state_hash(), unbroken.agent_seed())
    assert resumed.view() == unbroken.view()


def test_random_runs_stay_within_their_limits_and_end(catalog):
    endings = set()
    for seed in range(60):
        session, dice = begin(catalog, seed), Stream(seed)
        while session.ending is None:
            view = session.view()
            has_lost = isinstance(view.scene, Spoils) and view.scene.result == "defeat"
            is_over = has_lost or (isinstance(view.scene, Telling) and view.scene.closing)
            assert (0 if is_over else 1) <= view.candles.lit <= view.candles.maximum
            assert 0 <= view.darkness < 100 + is_over
            assert view.coins >= 0
            assert len(view.deck) >= min(8, catalog.tuning.run.least_deck)
            assert isinstance(view.scene, Fight) == (session.battle is not None)
            advance(session, dice, patience=1)
        view = session.view()
        assert (view.darkness == 100) == (session.ending is Ending.FALLEN)
        assert session.ending is not Ending.VICTORY or view.floor == len(view.trail) == view.options.floors
        endings.add(session.ending)
    assert Ending.VICTORY in endings


def first_battle(catalog):
    session, dice = begin(catalog, 1), Stream(1)
    while session.battle is None:
        advance(session, dice, patience=1)
    return session


def test_conceding_ends_the_run_in_defeat(catalog):
    session = first_battle(catalog)
    while session.battle.acting != PLAYER:
        session.play_opponent()
    session.act(PLAYER, Concede())
    session.leave_battle()
    assert session.view().scene.result == "defeat"
    while session.ending is None:
        assert [option.action for option in session.view().choices] == [Choose(Verb.PROCEED)]
        session.choose(Choose(Verb.PROCEED))
    assert (session.ending, session.view().candles.lit) == (Ending.DEFEAT, 0)


def test_looking_asking_and_refused_actions_change_nothing(catalog):
    session = first_battle(catalog)
    before = session.state_hash()
    assert session.battle.suggest("novice", session.agent_seed()) in session.battle.legal_actions()
    for refused in (
        session.leave_battle,
        lambda: session.choose(Choose(Verb.LEAVE)),
        lambda: session.act(0, EndTurn()),
    ):
        with pytest.raises(RefusedError):
            refused()
    assert session.state_hash() == before


def test_there_is_no_battle_to_act_in_on_the_road(catalog):
    with pytest.raises(RefusedError):
        Session.begin(catalog, RunOptions(1, next(iter(catalog.summoners)), 8)).act(PLAYER, EndTurn())


def test_a_session_tells_the_player_nothing_of_the_opponents_draws(catalog):
    session, dice, draws = first_battle(catalog), Stream(1), set()
    while len(draws) < 2:
        events = advance(session, dice, patience=10**9)
        draws |= {(event.seat, event.card is None) for event in events if isinstance(event, Drew)}
    assert draws == {(PLAYER, False), (OPPONENT, True)}
