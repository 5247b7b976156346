"""Charms, what skills bring back from a battle, and practice."""

import pytest
from msgspec.structs import replace

from components.battle import BattleOutcome, BattleResult
from components.board_actions import Concede, EndTurn, KeepHand
from components.definitions import LootEntry
from components.run import Ending, RunOptions
from components.terms import OPPONENT, PLAYER, CardCopy
from game.session import Session
from systems.run import run
from tests.cards import charm, deed, on_cast, read, spell, spirit, triggered
from tests.journey import DECK, Journey, encounter, game_with, small_game

PURSE = charm(triggered("on_opening", "self", deed("coins", 7), deed("darkness", 2)), id="purse")
NAIL = spell(on_cast("enemy_king", deed("damage", 1)), id="nail", cost=100)


def looted(*cards):
    loot = tuple(LootEntry(card, 2, 2) for card in cards)
    return small_game().encounters | {"rich": encounter("rich", "opponent", loot=loot)}


def wares(journey):
    return {ware.card.id: ware.price for ware in journey.scene.wares}


def test_a_charm_is_bought_worn_outside_the_deck_and_not_sold_again():
    journey = Journey("merchant", coins=200, game=game_with(PURSE, NAIL))
    assert (wares(journey)["purse"], wares(journey)["nail"]) == (50, 25)
    journey.choose("buy", list(wares(journey)).index("purse"))
    assert (journey.view.charms, journey.deck, journey.view.coins) == (("purse",), DECK, 150)
    assert "purse" not in wares(journey.choose("leave").choose("travel", 2))


def test_a_looted_charm_is_offered_once_and_worn_in_the_next_battle():
    journey = Journey("battle", foe="rich", game=game_with(PURSE, encounters=looted("purse"))).win()
    assert journey.scene.loot == (CardCopy("purse"),)
    journey.choose("take").choose("proceed").choose("travel", 2)
    assert [boon.keyword for boon in journey.scene.order.boons] == ["purse"]
    assert journey.win().scene.loot == ()


def test_a_card_that_could_never_be_played_is_neither_sold_nor_looted():
    game = game_with(NAIL | {"cost": 101}, encounters=looted("nail", "blank"))
    game = replace(game, cards=game.cards | {"blank": read(spell(id="blank"))[0]})
    assert wares(Journey("merchant", game=game)).keys() & {"nail", "blank"} == set()
    assert Journey("battle", foe="rich", game=game).win().scene.loot == ()


@pytest.mark.parametrize(("darkness", "ending"), [(-20, None), (5, None), (90, Ending.FALLEN)])
def test_a_won_battles_darkness_is_counted_within_its_limits(darkness, ending):
    journey = Journey("battle", foe="opponent", darkness=10)
    run.end_fight(journey.world, journey.game, BattleOutcome(BattleResult.VICTORY, 5, darkness))
    assert (journey.darkness, getattr(journey.scene, "ending", None)) == (max(0, 10 + darkness), ending)


def practice(card):
    session = Session.practice(game_with(card), RunOptions(1, "walker", 12), card["id"])
    session.act(PLAYER, KeepHand())
    session.act(OPPONENT, KeepHand())
    return session


@pytest.mark.parametrize("card", [NAIL, spirit(1, 1, id="giant", cost=100)], ids=["spell", "spirit"])
def test_in_practice_the_card_can_be_played_at_once(card):
    battle = practice(card).battle
    place = battle.view(PLAYER).hand.index(CardCopy(card["id"]))
    assert {type(a).__name__ for a in battle.legal_actions() if getattr(a, "card", None) == place} & {"Cast", "Summon"}


@pytest.mark.parametrize(("loser", "coins", "darkness"), [(OPPONENT, 7, 2), (PLAYER, 0, 0)])
def test_a_charms_coins_and_darkness_count_only_after_a_victory(loser, coins, darkness):
    session = practice(PURSE)
    if loser == OPPONENT:
        session.act(PLAYER, EndTurn())
    session.act(loser, Concede())
    session.leave_battle()
    assert (session.view().coins, session.view().darkness) == (coins, darkness)
