"""Experience, levels, loot and wounds."""

import pytest

from components.battle import SUMMONER_PLACE, BattleOutcome, BattleResult
from components.board_actions import Concede, EndTurn, KeepHand, Summon
from components.terms import OPPONENT, PLAYER, Bonus, CardCopy
from systems.cards import printed
from systems.run.fights import fit_to_fight
from systems.run.summoner import strengthened
from tests.cards import deed, sword, triggered
from tests.journey import Journey
from tests.scene import at
from tests.stories import Story, action, enemy, hero, named, story_game

WOLF = enemy("wolf", 10, 40, level=2, exp=12)
ONE, TWO = hero("one", 20, 100), hero("two", 20, 100)


def against(*foes, deck=(ONE,), core="command", fights=False, seed=1, **sections):
    game = story_game(*deck, fights=fights, enemies=list({foe["id"]: foe for foe in foes}.values()), **sections)
    return Story(game, *(foe["id"] for foe in foes), core=core, seed=seed)


@pytest.mark.parametrize("core", ["command", "cards"])
@pytest.mark.parametrize(("deck", "shares"), [((ONE,), {"one": 24}), ((ONE, TWO), {"one": 12, "two": 12})])
def test_a_level_two_wolf_of_twelve_exp_is_shared_by_the_survivors(core, deck, shares):
    story = against(WOLF, deck=deck, core=core).fight()
    assert story.shares == shares == {copy.id: copy.exp for copy in story.view.deck}


@pytest.mark.parametrize("core", ["command", "cards"])
def test_the_fallen_get_nothing(core):
    doomed = hero("doomed", 0, 10, triggered("on_turn_end", "self", deed("destroy")))
    story = against(WOLF | {"hp": 90}, deck=(ONE, doomed), core=core).fight()
    assert (story.shares, story.view.deck[1].exp, story.view.deck[1].wounds) == ({"one": 24}, 0, 10)


def test_the_summoner_takes_a_share_and_each_enemys_is_rounded_down():
    story = against(*[WOLF | {"level": 1, "exp": 5, "hp": 10}] * 2, deck=(ONE, TWO), fights=True).fight()
    assert (story.shares, story.view.hero.exp) == ({"walker": 2, "one": 2, "two": 2}, 2)


def win_on_the_board(session, *tiles):
    """The player summons onto these, and the opponent gives up."""
    while KeepHand() in session.battle.legal_actions():
        session.act(session.battle.acting, KeepHand())
    for tile in tiles:
        session.act(PLAYER, Summon(0, at(tile)))
    session.act(PLAYER, EndTurn())
    session.act(OPPONENT, Concede())


@pytest.mark.parametrize(("summoned", "shares"), [(0, []), (1, [24]), (2, [12, 12])])
def test_on_the_board_the_survivors_are_those_on_it(summoned, shares):
    story = against(WOLF, deck=(ONE, TWO), core="board")
    win_on_the_board(story.session, *("a1", "c1")[:summoned])
    assert (story.fight().scene.result, list(story.shares.values())) == ("victory", shares)
    assert sum(copy.exp for copy in story.view.deck) == sum(shares)


@pytest.mark.parametrize(("exp", "level", "figures"), [(19, 1, (20, 100)), (20, 2, (20, 110)), (999, 3, (25, 110))])
def test_levels_change_the_printed_figures_of_that_copy(exp, level, figures):
    story = against(WOLF | {"level": 1, "exp": exp}).fight()
    (copy,), (gain,) = story.view.deck, story.scene.gains
    assert (copy.level, gain.levels_gained) == (level, level - 1)
    assert printed(story.session.catalog.cards["one"], copy) == Bonus(*figures)


def test_loot_reaches_both_ends_of_its_range_for_each_enemy():
    loot = [{"item_id": "material/pelt", "min_count": 1, "max_count": 3}, {"item_id": "salve", "probability": 0}]
    game = story_game(ONE, fights=False, enemies=[WOLF | {"hp": 1, "loot": loot}])

    def counts(*wolves):
        return {Story(game, *wolves, core="command", seed=seed).fight().view.inventory for seed in range(40)}

    assert counts("wolf") == {(("material/pelt", count),) for count in (1, 2, 3)}
    assert counts("wolf", "wolf") == {(("material/pelt", count),) for count in range(2, 7)}


def test_a_looted_card_waits_in_the_pack_until_it_is_added_to_the_deck():
    story = against(WOLF | {"loot": [{"item_id": "knife"}]}, cards=[named("knife", sword(5))]).fight().go_on()
    assert (story.view.inventory, len(story.view.deck)) == ((("knife", 1),), 1)
    assert (story.choose("unpack").view.inventory, story.view.deck[-1].id) == ((), "knife")


def test_an_enemy_that_fled_is_worth_nothing():
    hare = enemy("hare", 0, 500, exp=100, actions=["bolt"], loot=[{"item_id": "salve"}], recruit="two")
    story = against(WOLF | {"recruit": "one"}, hare, cards=[TWO]).fight()
    assert (story.shares, story.view.inventory) == ({"one": 24}, ())
    assert [copy.id for copy in story.view.deck] == ["one", "one"]


THREE_FIGHTS = """
background road
action rpg.battle enemies=biter core=command
action rpg.battle enemies=wolf core=board
action rpg.battle enemies=wolf core=cards
action run.rest
text Rested.
"""


def test_wounds_stay_until_a_rest_while_cards_come_to_the_board_whole():
    biter = enemy("biter", 15, 60, actions=["maul"])
    game = story_game(
        ONE,
        enemies=[biter, WOLF | {"ap": 0}],
        actions=[action("maul", attack=1, target="enemies")],
        scripts={"introduction": THREE_FIGHTS},
    )
    story = Story(game).fight()
    assert (story.view.deck[0].wounds, story.view.candles.lit, story.view.hero.wounds) == (15, 9, 5)

    session = story.go_on().session
    assert session.order.candles.lit == 9
    win_on_the_board(session, "a1")
    assert session.battle.view(PLAYER).tiles[at("a1")].spirit.hp == 100

    fighters = story.fight().go_on().go_on().session.battle.view(PLAYER).fighters
    assert (fighters[0].hp, fighters[1].most_hp - fighters[1].hp) == (85, 15)
    assert (story.fight().go_on().words, story.view.deck[0].wounds, story.view.hero.wounds) == ("Rested.", 0, 0)
    assert story.view.candles.lit == 9


def test_a_shrine_closes_every_wound():
    journey = Journey("battle", foe="opponent")
    journey.end_fight(BattleOutcome(BattleResult.VICTORY, 5, wounds=((0, 7), (SUMMONER_PLACE, 3))))
    assert (journey.view.deck[0].wounds, journey.view.hero.wounds) == (7, 3)
    assert (journey.come_to("rest").view.deck[0].wounds, journey.view.hero.wounds, journey.candles) == (0, 0, 5)


def test_more_hp_does_not_raise_a_fallen_spirit(catalog):
    full = catalog.cards["yurei"].hp
    deck = tuple(strengthened(catalog, CardCopy("yurei", wounds=wounds), Bonus(hp=10)) for wounds in (full, full - 1))
    assert (fit_to_fight(catalog, deck), deck[1].wounds) == ([1], full - 1)


@pytest.mark.parametrize(("result", "left", "kept"), [("victory", 9, 9), ("escaped", 9, 4), ("escaped", 3, 3)])
def test_an_escape_keeps_no_candle_that_the_fight_relit(result, left, kept):
    journey = Journey("battle", foe="opponent", candles=4)
    journey.end_fight(BattleOutcome(BattleResult(result), left))
    assert journey.candles == kept
