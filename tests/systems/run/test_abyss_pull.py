"""From the abyss on, each victory darkens, and every choice that leads to a fall by it says so."""

import pytest
from msgspec.structs import replace

from components.battle import BattleOutcome, BattleResult
from components.run import Ending
from tests.journey import Journey, small_game


def pulling():
    game = small_game()
    run = replace(game.tuning.run, darkness=replace(game.tuning.run.darkness, abyss_pull=5))
    return replace(game, tuning=replace(game.tuning, run=run))


@pytest.mark.parametrize(("before", "after"), [(79, 79), (80, 85), (94, 99)])
def test_a_victory_in_the_abyss_darkens(before, after):
    assert Journey("battle", foe="opponent", darkness=before, game=pulling()).win().view.darkness == after


def test_an_escape_does_not():
    journey = Journey("battle", foe="opponent", darkness=80, game=pulling())
    assert journey.end_fight(BattleOutcome(BattleResult.ESCAPED, 5)).view.darkness == 80


def test_it_can_be_the_fall():
    assert Journey("battle", foe="opponent", darkness=95, game=pulling()).win().scene.ending is Ending.FALLEN


@pytest.mark.parametrize(("darkness", "fatal"), [(89, False), (90, True)])
def test_the_way_to_such_a_battle_is_marked(darkness, fatal):
    journey = Journey("battle", foe="opponent", darkness=darkness, game=pulling()).win().choose("proceed")
    assert {way.fatal for way in journey.view.choices} == {fatal}


@pytest.mark.parametrize(("darkness", "is_near"), [(84, False), (85, True)])
def test_so_are_the_grave_before_it_and_the_warden_that_would_finish_it(darkness, is_near):
    grave, *_, deeper, leave = Journey("graveyard", darkness=darkness, game=pulling()).view.choices
    assert (grave.at_the_brink, grave.fatal, deeper.fatal, leave.at_the_brink) == (is_near, False, is_near, False)
