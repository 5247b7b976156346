"""What the agents that search find, and how a temperament colours it."""

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.board import Land
from components.definitions import Temperament
from components.terms import OPPONENT, PLAYER, Element
from game.ai.agents import BOARD_AGENTS
from game.ai.thought import conclude
from tests.ai.scene import EMBER, IMP, OGRE, RUNNER, SHIELD, SOLDIER, SWORD, TORTOISE, Hidden, play_turn, scene
from tests.cards import deed, on_cast, spell, spirit
from tests.scene import Scene, at

pytestmark = pytest.mark.parametrize("agent", ["adept", "master"])


def test_it_finds_a_win_that_takes_a_waking_two_kills_and_an_item(catalog, agent):
    battle = scene(
        catalog,
        {5: Hidden(SOLDIER)},
        {6: IMP, 7: replace(TORTOISE, ap=0, hp=50)},
        hand=[SWORD],
        mana=40,
        enemy_candles=3,
    )
    play_turn(battle, agent=agent)
    assert battle.view(PLAYER).victor == PLAYER


def test_it_steps_up_and_strikes_the_last_candles(catalog, agent):
    battle = scene(catalog, {6: RUNNER}, {1: OGRE}, enemy_candles=3)
    assert play_turn(battle, agent=agent) == [do.Move(6, 7), do.AttackKing(7)]


def test_it_keeps_an_item_that_a_clash_does_not_need(catalog, agent):
    battle = scene(catalog, {5: SOLDIER}, {6: IMP}, hand=[SWORD], mana=10)
    actions = play_turn(battle, agent=agent)
    assert do.AttackSpirit(5, 6) in actions
    assert not any(isinstance(action, do.PlayItem) for action in actions)


def test_it_spends_an_item_to_save_a_defender(catalog, agent):
    battle = scene(catalog, {5: SOLDIER}, {6: SOLDIER}, hand=[SWORD, SHIELD], mana=10, seat=OPPONENT)
    battle.apply(OPPONENT, do.AttackSpirit(6, 5))
    battle.apply(OPPONENT, do.Pass())
    assert battle.suggest(agent, 0) == do.PlayItem(1)


def test_it_sets_a_trap_that_it_could_not_pay_to_summon(catalog, agent):
    battle = scene(catalog, {}, {2: SOLDIER, 6: SOLDIER, 10: SOLDIER}, hand=[OGRE], mana=20)
    assert play_turn(battle, agent=agent)[0] in [do.SetFaceDown(0, tile) for tile in (1, 5, 9)]


def test_it_raises_the_land_that_saves_its_spirit(catalog, agent):
    battle = scene(catalog, {4: EMBER}, {5: replace(OGRE, ap=40)}, mana=10, lands={4: Land(Element.FIRE)})
    assert do.Raise(4) in play_turn(battle, agent=agent)


def test_it_casts_at_the_enemy_that_matters(agent):
    nail = spell(on_cast("enemies", deed("damage", 20), pick="chosen"), cost=20)
    board = Scene().theirs("a4", spirit(10, 200)).theirs("c3", spirit(60, 20)).holding(nail)
    thought = BOARD_AGENTS[agent](board.catalog, board.view(), board.legal(), 0, Temperament())
    assert conclude(thought) == do.Cast(0, at("c3"))


@pytest.mark.parametrize(("guile", "placing"), [(-100, do.Summon), (100, do.SetFaceDown)])
def test_guile_at_either_end_is_a_habit(agent, guile, placing):
    board = Scene().holding(spirit(30, 30))
    thought = BOARD_AGENTS[agent](board.catalog, board.view(), board.legal(), 0, Temperament(guile=guile))
    assert isinstance(conclude(thought), placing)
