"""What the novice does before it attacks."""

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.board import Land
from components.definitions import Catalog
from components.terms import OPPONENT, PLAYER, Element
from tests.ai.scene import EMBER, IMP, OGRE, RUNNER, SOLDIER, SWORD, TORTOISE, Hidden, play_turn, scene, standing


def test_it_spends_its_mana_on_spirits(catalog: Catalog) -> None:
    actions = play_turn(scene(catalog, {}, hand=[SOLDIER, SOLDIER], mana=60))
    assert [type(action) for action in actions] == [do.Summon, do.Summon, do.EndTurn]


def test_it_does_not_summon_into_the_jaws_of_a_stronger_spirit(catalog: Catalog) -> None:
    battle = scene(catalog, {}, {6: OGRE}, hand=[SOLDIER], mana=30)
    play_turn(battle)
    assert standing(battle, PLAYER) not in ([], [5])


def test_it_sets_a_spirit_that_it_cannot_yet_pay_for(catalog: Catalog) -> None:
    assert isinstance(play_turn(scene(catalog, {}, hand=[OGRE], mana=30))[0], do.SetFaceDown)


def test_it_saves_up_to_turn_a_dear_spirit_face_up(catalog: Catalog) -> None:
    battle = scene(catalog, {5: Hidden(OGRE)}, hand=[IMP, IMP], mana=30)
    play_turn(battle)
    battle.apply(OPPONENT, do.EndTurn())
    assert do.Appear(5) in play_turn(battle)


def test_a_spirit_appears_and_strikes_in_one_turn(catalog: Catalog) -> None:
    battle = scene(catalog, {0: Hidden(SOLDIER)}, {4: SOLDIER}, hand=[SOLDIER], mana=30)
    assert play_turn(battle)[:2] == [do.Appear(0), do.AttackSpirit(0, 4)]


def test_it_marches_straight_to_an_unguarded_king(catalog: Catalog) -> None:
    battle, actions = scene(catalog, {4: SOLDIER}), []
    for _ in range(4):
        actions += play_turn(battle)[:-1]
        battle.apply(OPPONENT, do.EndTurn())
    assert actions == [do.Move(4, 5), do.Move(5, 6), do.Move(6, 7), do.AttackKing(7)]


def test_it_turns_back_for_an_invader_at_its_king(catalog: Catalog) -> None:
    assert play_turn(scene(catalog, {9: SOLDIER}, {0: SOLDIER}))[0] in (do.Move(9, 5), do.Move(9, 8))


def test_an_unyielding_spirit_steps_aside_to_strike(catalog: Catalog) -> None:
    battle = scene(catalog, {1: RUNNER}, {9: SOLDIER})
    assert play_turn(battle)[:2] == [do.Move(1, 5), do.AttackSpirit(5, 9)]


def test_it_swaps_a_sturdy_spirit_in_front_of_a_frail_one(catalog: Catalog) -> None:
    assert do.Swap(0, 1) in play_turn(scene(catalog, {0: Hidden(OGRE), 1: Hidden(IMP)}, {2: SOLDIER}))


def test_it_raises_the_land_that_lets_a_cornered_spirit_live(catalog: Catalog) -> None:
    brute = replace(TORTOISE, ap=40, hp=300)
    battle = scene(catalog, {0: EMBER}, {1: brute, 4: brute}, lands={0: Land(Element.FIRE)}, mana=10)
    assert do.Raise(0) in play_turn(battle)


def test_a_cornered_spirit_lurks_to_use_its_grudge(catalog: Catalog) -> None:
    ghost = replace(IMP, id="ghost", skills=(catalog.keywords["grudge"],))
    assert do.Lurk(0) in play_turn(scene(catalog, {0: ghost}, {1: OGRE, 4: OGRE}))


def test_it_offers_an_item_only_to_dig_for_a_spirit(catalog: Catalog) -> None:
    assert play_turn(scene(catalog, {}, hand=[SWORD], deck=[SOLDIER], mana=30))[0] == do.Offer(0)
    assert play_turn(scene(catalog, {}, hand=[SWORD], deck=[SWORD], mana=30)) == [do.EndTurn()]


@pytest.mark.parametrize("late", [False, True])
def test_it_crosses_the_middle_for_the_hour_of_the_ox(catalog: Catalog, late: bool) -> None:
    round_number = catalog.tuning.board.ox_round if late else 1
    battle = scene(catalog, {5: SOLDIER}, {7: OGRE, 2: IMP}, round_number=round_number)
    assert (do.Move(5, 6) in play_turn(battle)) is late
