"""The novice's attacks and items."""

import pytest

from components.board_actions import AttackKing, AttackSpirit, EndTurn, Pass, PlayItem, Summon
from components.definitions import CardDef, Catalog
from components.terms import OPPONENT, PLAYER, ClashRule, StalemateRule, Switches
from tests.ai.scene import (
    CRONE,
    DUELLIST,
    IMP,
    OGRE,
    SHIELD,
    SOLDIER,
    SWORD,
    TORTOISE,
    WALL,
    play_turn,
    scene,
    standing,
)


def test_it_ends_the_battle_with_two_blows_though_a_rich_kill_is_on_offer(catalog: Catalog) -> None:
    prize = CardDef("prize", {}, ap=90, hp=10)
    battle = scene(catalog, {3: SOLDIER, 11: SOLDIER}, {2: prize}, hand=[SOLDIER], mana=30, enemy_candles=6)
    assert play_turn(battle) == [AttackKing(3), AttackKing(11)]
    assert battle.view(PLAYER).victor == PLAYER


def test_it_cuts_through_to_the_king_with_momentum(catalog: Catalog) -> None:
    battle = scene(catalog, {5: SOLDIER}, {6: IMP, 7: IMP}, enemy_candles=3)
    play_turn(battle)
    assert battle.view(PLAYER).victor == PLAYER


def test_it_fells_the_invader_before_a_like_spirit_that_is_far_from_its_king(catalog: Catalog) -> None:
    battle = scene(catalog, {5: SOLDIER}, {4: SOLDIER, 6: SOLDIER})
    assert play_turn(battle)[0] == AttackSpirit(5, 4)


def test_it_does_not_run_onto_a_first_strike(catalog: Catalog) -> None:
    assert AttackSpirit(5, 6) not in play_turn(scene(catalog, {5: SOLDIER}, {6: DUELLIST}))


def test_two_spirits_together_bring_down_what_neither_could_alone(catalog: Catalog) -> None:
    battle = scene(catalog, {0: SOLDIER, 8: SOLDIER}, {4: CardDef("bear", {}, ap=20, hp=60)})
    play_turn(battle)
    assert standing(battle, OPPONENT) == []


def test_it_keeps_mana_for_the_item_that_wins_a_clash(catalog: Catalog) -> None:
    battle = scene(catalog, {5: SOLDIER}, {6: OGRE}, hand=[SOLDIER, SWORD], mana=30)
    assert not any(isinstance(action, Summon) for action in play_turn(battle))
    assert standing(battle, OPPONENT) == []


def test_it_spends_no_item_on_a_clash_that_is_won_already(catalog: Catalog) -> None:
    actions = play_turn(scene(catalog, {5: SOLDIER}, {6: IMP}, hand=[SWORD, SHIELD], mana=30))
    assert actions[:2] == [AttackSpirit(5, 6), Pass()]


def test_it_calls_on_an_assist(catalog: Catalog) -> None:
    battle = scene(catalog, {5: CRONE}, {4: OGRE}, hand=[SOLDIER], mana=30)
    assert PlayItem(0) in play_turn(battle)
    assert standing(battle, OPPONENT) == []


@pytest.mark.parametrize(("attacker", "answer"), [(SOLDIER, PlayItem(1)), (OGRE, Pass())])
def test_it_raises_a_shield_only_if_that_saves_the_defender(
    catalog: Catalog, attacker: CardDef, answer: PlayItem | Pass
) -> None:
    battle = scene(catalog, {5: SOLDIER}, {6: attacker}, hand=[SWORD, SHIELD], mana=30, seat=OPPONENT)
    battle.apply(OPPONENT, AttackSpirit(6, 5))
    battle.apply(OPPONENT, Pass())
    assert battle.suggest("novice", 0) == answer


@pytest.mark.parametrize(("rule", "target"), [(ClashRule.LAYERED, 1), (ClashRule.COMPARE, 9)])
def test_its_target_follows_the_clash_rule(catalog: Catalog, rule: ClashRule, target: int) -> None:
    frail_giant = CardDef("frail_giant", {}, ap=60, hp=10)
    battle = scene(catalog, {5: SOLDIER}, {1: frail_giant, 9: TORTOISE}, switches=Switches(clash=rule))
    assert play_turn(battle)[0] == AttackSpirit(5, target)


@pytest.mark.parametrize(("rule", "attacks"), [(StalemateRule.STAY, True), (StalemateRule.RETURN_TO_HAND, False)])
def test_it_wears_down_a_wall_unless_that_sends_it_home(catalog: Catalog, rule: StalemateRule, attacks: bool) -> None:
    battle = scene(catalog, {1: SOLDIER}, {0: WALL, 2: WALL, 5: WALL}, switches=Switches(stalemate=rule))
    assert (play_turn(battle) != [EndTurn()]) is attacks
