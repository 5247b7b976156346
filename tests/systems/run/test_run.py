import pytest
from msgspec.structs import replace

from components.definitions import Story
from components.refusals import Refusal
from components.run import Ending, Epilogue, RunOptions
from components.run_actions import Choose, Verb
from systems.run import run
from systems.system import RefusedError
from tests.journey import DECK, Journey, small_game


def test_a_run_starts_with_the_introduction_and_then_the_first_floor():
    game = replace(small_game(), story=Story(introduction=({"en": "Dusk."},)))
    world = run.start(game, RunOptions(1, "walker", 8))
    view = run.view(world, game)
    assert (view.passage.words, view.floor, view.darkness, view.candles.lit, len(view.deck)) == (
        {"en": "Dusk."},
        0,
        0,
        10,
        len(DECK),
    )
    run.apply(world, game, Choose(Verb.PROCEED))
    first_floor = [Choose(Verb.TRAVEL, index) for index, node in enumerate(view.nodes) if node.floor == 1]
    assert run.legal_actions(world, game) == first_floor


@pytest.mark.parametrize("node", [0, 1, 3, 99, -1])
def test_only_the_next_nodes_can_be_reached(node):
    assert Journey("graveyard").choose("leave").refusal("travel", node) is Refusal.OFF_THE_ROAD


def test_a_choice_of_another_stop_is_refused():
    assert Journey("rest").refusal("dig") is Refusal.NOT_NOW


def test_a_fight_cannot_be_walked_away_from():
    journey = Journey("battle", foe="opponent")
    assert (journey.refusal("leave"), journey.refusal("travel", 2)) == (Refusal.NOT_NOW, Refusal.OFF_THE_ROAD)


def test_only_a_fight_can_be_won():
    with pytest.raises(RefusedError):
        Journey("rest").win()


def test_candles_carry_over_and_each_battle_has_its_own_seed():
    journey = Journey("battle", foe="opponent")
    first = journey.scene.order
    second = journey.win(candles=3).choose("proceed").choose("travel", 2).scene.order
    assert (first.candles.lit, second.candles.lit) == (10, 3)
    assert first.seed != second.seed


def test_the_board_is_wide_after_the_middle_general():
    journey = Journey("general", foe="middle_general", floor=6)
    assert not journey.scene.order.wide
    assert journey.win().choose("proceed").choose("travel", 2).scene.order.wide


def test_beating_the_last_general_is_victory():
    journey = Journey("general", foe="last_general", darkness=99).win()
    assert journey.scene.result == "victory"
    assert (journey.choose("proceed").scene, journey.view.choices) == (Epilogue(Ending.VICTORY, told=True), ())


@pytest.mark.parametrize("foe", ["opponent", "last_general"])
def test_losing_a_fight_is_defeat(foe):
    journey = Journey("battle", foe=foe).lose()
    assert (journey.scene.result, journey.candles, len(journey.view.choices)) == ("defeat", 0, 1)
    journey.choose("proceed")
    assert (journey.scene, journey.candles, journey.view.choices) == (Epilogue(Ending.DEFEAT, told=True), 0, ())


@pytest.mark.parametrize(("darkness", "falls"), [(89, False), (90, True), (95, True)])
@pytest.mark.parametrize("verb", ["dig", "dig_deeper"])
@pytest.mark.parametrize("seed", range(3))
def test_full_darkness_is_the_fallen_ending_and_is_shown_first(darkness, falls, verb, seed):
    journey = Journey("graveyard", darkness=darkness, seed=seed)
    assert journey.option(verb).fatal == falls
    assert (journey.choose(verb).scene == Epilogue(Ending.FALLEN, told=True)) == falls
    assert journey.darkness == min(100, darkness + 10)


@pytest.mark.parametrize("kind", ["graveyard", "hunt", "police", "rest", "merchant", "tale"])
@pytest.mark.parametrize("darkness", [0, 99])
def test_every_stop_has_a_choice_that_adds_no_darkness_even_for_the_destitute(kind, darkness):
    choices = Journey(kind, darkness=darkness, candles=1, deck=DECK[:6]).view.choices
    certain = [each.change for each in choices if each.refusal is None and not each.otherwise]
    assert any(change.darkness <= 0 and not change.fight for change in certain)
