"""Which spells the novice casts, and at whom."""

import pytest

from components import board_actions as do
from components.definitions import Temperament
from game.ai.novice import play_novice
from game.ai.thought import conclude
from tests.cards import deed, on_cast, skill, spell, spirit, triggered
from tests.scene import Scene, at

OGRE = spirit(60, 20)
NAIL = spell(on_cast("enemies", deed("damage", 20), pick="chosen"), cost=20)


def choice(scene):
    return conclude(play_novice(scene.catalog, scene.view(), scene.legal(), 0, Temperament()))


def test_it_fells_the_enemy_that_matters():
    scene = Scene().theirs("a4", spirit(10, 200)).theirs("c3", OGRE).holding(NAIL)
    assert choice(scene) == do.Cast(0, at("c3"))


@pytest.mark.parametrize("enemy", [spirit(10, 500), spirit(60, 20, "spell_reflect")], ids=["scratch", "mirror"])
def test_it_holds_a_spell_that_gains_nothing(enemy):
    scene = Scene().mine("a1", OGRE | {"creature_type": "defensive"}).theirs("c4", enemy).holding(NAIL)
    assert do.Cast(0, at("c4")) in scene.legal()
    assert choice(scene) == do.EndTurn()


def test_it_casts_a_dear_spell_that_wins_and_never_one_that_loses():
    last_word = spell(on_cast("enemy_king", deed("damage", 1)), cost=90)
    assert choice(Scene(candles=(10, 1)).holding(last_word)) == do.Cast(0)
    pyre = spell(on_cast("enemies", deed("destroy")), on_cast("own_king", deed("damage", 1)))
    assert [choice(Scene(candles=(lit, 10)).theirs("b3", OGRE).holding(pyre)) for lit in (2, 1)] == [
        do.Cast(0),
        do.EndTurn(),
    ]


@pytest.mark.parametrize(("change", "tile"), [(20, "b2"), (-20, "b3")])
def test_it_blesses_its_own_and_curses_the_enemy(change, tile):
    either = spell(on_cast("everyone", deed("enchant", skill=skill("buff_ap", value=change)), pick="chosen"))
    post = spirit(30, 90, "defensive")
    assert choice(Scene().mine("b2", post).theirs("b3", post).holding(either)) == do.Cast(0, at(tile))


def test_it_can_weigh_a_clash_whose_skills_give_mana():
    scene = Scene().mine("b2", spirit(60, 60)).theirs("b3", spirit(10, 10), face_down=True)
    assert choice(scene.with_king(triggered("on_enemy_fall", "self", deed("mana", 10)))) == do.AttackSpirit(
        at("b2"), at("b3")
    )


def test_it_lays_a_status_on_the_side_that_deserves_it():
    post = spirit(30, 90, "defensive")
    for status, tile in (("poison", "c4"), ("ward", "a1")):
        either = spell(on_cast("everyone", deed("status", status=status, duration=3), pick="chosen"))
        assert choice(Scene().mine("a1", post).theirs("c4", post).holding(either)) == do.Cast(0, at(tile))


def test_it_gives_a_spirit_its_own_land():
    rite = spell(on_cast("allies", deed("change_land", element="own", levels=2), pick="chosen"))
    assert choice(Scene(mana=0).mine("a1", spirit(30, 90, "defensive", element="fire")).holding(rite)) == do.Cast(0, 0)


def test_it_raises_barren_land_for_a_skill_that_waits_for_it():
    quake = spirit(30, 90, "defensive", triggered("on_raise", "enemies", deed("damage", 20)))
    assert choice(Scene(mana=10).mine("a1", quake).theirs("c3", OGRE)) == do.Raise(at("a1"))
    assert choice(Scene(mana=10).mine("a1", quake)) == do.EndTurn()
