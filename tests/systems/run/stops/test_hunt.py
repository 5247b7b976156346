from components.run import Crossroads, Ending, Epilogue
from tests.journey import DECK, Journey


def test_the_chosen_creature_is_fought_and_leaves_its_own_spirit():
    journey = Journey("hunt")
    prey = journey.scene.prey[1]
    assert journey.option("hunt", 1).change.prize.darkness == 25
    assert (journey.choose("hunt", 1).scene.order.encounter, journey.deck) == (prey, DECK)
    journey.win(candles=6)
    assert (journey.deck, journey.darkness, journey.candles) == ((*DECK, prey.removeprefix("prey_")), 25, 6)


def test_walking_on_costs_nothing():
    journey = Journey("hunt").choose("leave")
    assert (journey.scene, journey.darkness) == (Crossroads(), 0)


def test_a_kill_that_crosses_eighty_takes_only_the_candles_above_seven():
    assert [Journey("hunt", darkness=60).choose("hunt").win(candles=lit).candles for lit in (9, 5)] == [7, 5]


def test_a_kill_can_be_the_last_step_into_the_dark():
    journey = Journey("hunt", darkness=75)
    assert journey.option("hunt").fatal
    assert journey.choose("hunt").win().scene == Epilogue(Ending.FALLEN, told=True)
