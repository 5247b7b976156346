"""Forecasts against results, and random fights between invented cards. FUZZ_ROUNDS makes them more."""

import json
import os

import pytest
from msgspec.structs import replace

from components.battle import BattleOrder
from components.cards import Candles
from components.definitions import CardKind, EnemyDef
from components.party_actions import GiveUp, Order
from components.terms import PLAYER, CardCopy
from systems import snapshot
from systems.dice import Stream
from tests.cards import skill, triggered
from tests.fray import Fray
from tests.play.invention import invented_set
from tests.stories import afflict, enemy, hero, story_game

SETS = int(os.environ.get("FUZZ_ROUNDS", "8"))
MOST_ACTIONS = 12 * (4 * 3 + 5)


def test_with_no_roll_in_it_every_forecast_is_the_result():
    party = [
        hero("a", 20, 100, "double_attack"),
        hero("b", 10, 100, triggered("on_hit", "opponent", afflict("poison"))),
    ]
    lined_up = Fray(party, [enemy("ox", 25, 90, "反射[1/2]"), enemy("calf", 15, 20)], core="cards", wounds=20)
    for order in (each for each in lined_up.battle.legal_actions() if isinstance(each, Order)):
        fray = lined_up.again(1)
        before, foreseen = fray.view.fighters, fray.battle.prospect(order)
        after = fray.play(order).view.fighters
        assert foreseen.hp == {place: each.hp for place, each in after.items() if each.hp != before[place].hp}
        fray.end_round().let_them_act()
        assert fray.hp("a", "b") == tuple(after[place].hp - after[place].doom for place in (0, 1))


def test_a_forecast_tells_nothing_of_the_dice():
    lined_up = Fray([hero("a", 20, 100, skill("instant_death", probability=50))], [enemy("ox", 10, 90)])
    frays = [lined_up.again(seed) for seed in range(10)]
    assert {fray.battle.prospect(fray.order("a", "attack", "ox")).hp[fray["ox"].place] for fray in frays} == {70}
    assert {fray.tell("a", "attack", "ox").hp("ox") for fray in frays} == {0, 70}


def line_up(seed):
    cards, dice = invented_set(seed), Stream(seed)
    spirits = dice.shuffled(card for card in cards.values() if card.is_spirit)
    enemies = {card.id: EnemyDef(card.id, card, bolts_below=dice.choice((0, 0, 50))) for card in spirits[3:6]}
    game = replace(story_game(hero("idle", 1, 1), fights=seed % 3 > 0), cards=cards, enemies=enemies)
    deck = [*spirits[:3], *(card for card in cards.values() if card.kind in (CardKind.ITEM, CardKind.SPELL))]
    return game, BattleOrder(
        "",
        seed,
        tuple(CardCopy(card.id) for card in deck),
        Candles(8, 10),
        boons=tuple(each for card in cards.values() if card.kind is CardKind.CHARM for each in card.skills),
        enemies=tuple(enemies),
        summoner="walker",
        party=(0, 1, 2),
        goods=(("salve", 2),),
    )


def play_out(seed):
    (game, order), dice = line_up(seed), Stream(seed)
    core = game.extensions.cores[("command", "cards")[seed % 2]].core
    battle = core.start(game, order)
    for _ in range(MOST_ACTIONS):
        before, legal, view = battle.snapshot(), battle.legal_actions(), battle.view(PLAYER)
        assert all(0 <= each.hp <= each.most_hp and (each.hp or not each.standing) for each in view.fighters.values())
        assert (legal == []) == (battle.outcome is not None)
        if not legal:
            return
        chosen = dice.choice([action for action in legal if action != GiveUp()])
        if isinstance(chosen, Order):
            battle.prospect(chosen)
        if dice.below(10) == 0:
            assert battle.suggest("novice", seed) in legal
        assert battle.snapshot() == before
        events = battle.apply(battle.acting, chosen)
        if dice.below(4) == 0:
            twin = core.resume(game, order, json.loads(json.dumps(before)))
            assert twin.apply(twin.acting, chosen) == events
            assert snapshot.fingerprint(twin.snapshot()) == snapshot.fingerprint(battle.snapshot())
    pytest.fail("the fight does not end")


@pytest.mark.parametrize("seed", range(SETS))
def test_invented_cards_end_a_fight_and_looking_ahead_changes_nothing(seed):
    play_out(seed)


def test_a_plan_shows_its_whole_blow_though_the_target_has_less_hp():
    fray = Fray([hero("a", 10, 20)], [enemy("ox", 45, 90, "double_attack"), enemy("calf", 15, 20)])
    assert fray["a"].doom == 20
    assert fray["ox"].threat.damage == 90
    assert (fray["calf"].threat.damage, fray["calf"].threat.targets) == (15, (fray["a"].place,))


def test_a_forecast_has_the_very_steps_that_follow():
    fray = Fray([hero("a", 20, 100, "double_attack"), hero("b", 10, 100)], [enemy("ox", 25, 90, "反射[1/2]")])
    order = fray.order("a", "attack", "ox")
    assert list(fray.battle.prospect(order).steps) == fray.battle.apply(PLAYER, order) != []
