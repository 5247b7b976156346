"""From the abyss on, each victory darkens, and every choice that leads to a fall by it says so."""

import pytest
from msgspec.structs import replace

from components.battle import BattleOutcome, BattleResult
from components.board_actions import Concede, KeepHand
from components.run import Charms, Crossroads, Ending, Scene, Trail
from components.terms import OPPONENT, PLAYER
from game.session import Session
from game.text.stakes_text import darkness_at_stake
from systems.run.summoner import SUMMONER
from systems.world import TABLE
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


@pytest.mark.parametrize(
    ("charm", "darkness", "after"),
    [
        ("black_thread", 92, 99),
        ("black_thread", 93, 100),
        ("mermaid_flesh", 91, 99),
        ("mermaid_flesh", 92, 100),
        ("corpse_wax", 93, 100),
        ("lantern_boat", 96, 93),
        ("pilgrim_staff", 95, 100),
    ],
)
def test_the_warning_counts_what_a_charm_does_on_a_victory(catalog, charm, darkness, after):
    game = replace(pulling(), cards=pulling().cards | {charm: catalog.cards[charm]})
    world = Journey("battle", foe="opponent", darkness=darkness, game=game).world
    world.set(SUMMONER, Charms((charm,)))
    world.set(TABLE, Trail((0,)), Scene(Crossroads()))
    session = Session(game, world)
    (way,) = session.view().choices
    session.choose(way.action)
    session.act(PLAYER, KeepHand())
    session.act(OPPONENT, Concede())
    session.leave_battle()
    assert (way.fatal, session.view().darkness) == (after == 100, after)


@pytest.mark.parametrize(("darkness", "at_stake"), [(69, 10), (70, 15)])
def test_the_stakes_of_a_fight_include_the_pull(darkness, at_stake):
    *_, deeper, _ = Journey("graveyard", darkness=darkness, game=pulling()).view.choices
    assert darkness_at_stake(deeper) == at_stake
