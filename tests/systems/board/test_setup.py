import pytest

from components.board_actions import KeepHand
from components.definitions import OpeningSpirit, Terrain
from components.terms import ClashRule, Element, StalemateRule, Switches
from tests.scene import FOE, ME, dealt

TERRAIN = (Terrain(Element.FIRE, 2), Terrain(Element.WIND))


def lands(scene):
    return [(tile.land.element, tile.land.level) for tile in scene.view().tiles]


@pytest.mark.parametrize(("wide", "tiles", "income"), [(False, 12, 30), (True, 20, 40)])
def test_the_two_boards(wide, tiles, income):
    scene = dealt(wide=wide).play(KeepHand()).play(KeepHand())
    assert (len(lands(scene)), scene.mana) == (tiles, (income, 10))


def test_each_side_starts_with_three_cards_and_the_players_candles_carry_over():
    scene = dealt(candles=4)
    assert [(len(scene.hand(seat)), len(scene.deck(seat))) for seat in (ME, FOE)] == [(3, 5), (3, 5)]
    assert scene.candles == (4, 10)


def test_the_seed_decides_the_deal_and_the_land():
    assert dealt(seed=5, terrain=TERRAIN).fingerprint() == dealt(seed=5, terrain=TERRAIN).fingerprint()
    scenes = [dealt(seed=seed, terrain=TERRAIN) for seed in range(6)]
    assert len({tuple(scene.hand()) for scene in scenes}) > 1
    assert len({tuple(lands(scene)) for scene in scenes}) > 1


@pytest.mark.parametrize("wide", [False, True])
def test_both_halves_get_the_encounters_land(wide):
    laid = lands(dealt(wide=wide, terrain=TERRAIN))
    assert laid == laid[::-1]
    assert set(laid) == {("fire", 2), ("wind", 1), ("neutral", 1)}


def test_an_encounter_changes_the_opponents_mana():
    scene = dealt(start_mana=25, income_change=-10).play(KeepHand()).play(KeepHand()).end_turn()
    assert scene.mana == (30, 25 + 10 + 20)


@pytest.mark.parametrize(("wide", "front", "back"), [(False, "b3", "a4"), (True, "c3", "b4")])
def test_an_opening_board_stands_about_the_middle_lane(wide, front, back):
    scene = dealt(wide=wide, opening=(OpeningSpirit("s1"), OpeningSpirit("s2", -1, "back", face_down=True)))
    assert scene.board == {front: "s1", back: "s2"}
    assert [scene.is_face_down(front), scene.is_face_down(back)] == [False, True]


def test_an_encounters_switch_wins_over_the_runs():
    of_run = Switches(ClashRule.LAYERED, StalemateRule.RETURN_TO_HAND)
    scene = dealt(rules=Switches(ClashRule.COMPARE), switches=of_run)
    assert scene.view().board.switches == Switches(ClashRule.COMPARE, StalemateRule.RETURN_TO_HAND)
