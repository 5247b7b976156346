import pytest

from components import board_actions as do
from components.board import Tally
from components.board_events import SpellTurned
from components.refusals import Refusal
from systems.world import TABLE
from tests.cards import NEVER, WALL, deed, on_cast, spell, spirit
from tests.scene import FOE, Scene, at

HURT = deed("damage", 10)
NAIL = spell(on_cast("enemies", HURT, pick="chosen"), id="nail", cost=20)
HAIL = spell(on_cast("enemies", HURT))
LANTERN = spell(on_cast("enemies", deed("turn_face_up"), HURT, face_down=True))
WARDED, MIRROR = spirit(0, 500, "spell_ward"), spirit(0, 500, "spell_reflect")


def wounds(scene):
    return {tile: 500 - scene.hp(tile) for tile in scene.board if scene.hp(tile) < 500}


def test_a_spell_is_paid_for_strikes_its_choice_and_is_out_for_the_battle():
    scene = Scene().theirs("a4", WALL).theirs("c4", WALL).holding(NAIL).cast("c4")
    assert (wounds(scene), scene.mana[0]) == ({"c4": 10}, 80)
    assert (scene.pass_round().hand(), scene.spent()) == ([], ["nail"])


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (do.Cast(3), Refusal.NO_SUCH_CARD),
        (do.Cast(2), Refusal.NOT_A_SPELL),
        (do.Cast(0), Refusal.NEEDS_A_TARGET),
        (do.Cast(1, at("a4")), Refusal.TAKES_NO_TARGET),
        (do.Cast(0, 12), Refusal.NO_SUCH_TILE),
        *((do.Cast(0, at(tile)), Refusal.NOT_A_TARGET) for tile in ("a1", "b2", "b4", "c4")),
        (do.Cast(0, at("a4")), Refusal.NOT_ENOUGH_MANA),
        (do.Summon(0, at("b1")), Refusal.NOT_A_SPIRIT),
    ],
)
def test_refusals(action, refusal):
    scene = Scene(mana=19).mine("a1", WALL).theirs("a4", WALL).theirs("b4", WARDED).theirs("c4", WALL, face_down=True)
    assert scene.holding(NAIL, HAIL, WALL).refusal(action) is refusal


def test_a_spell_is_no_item_and_comes_before_the_first_attack():
    scene = Scene().mine("b2", spirit(0, 9, "assist")).theirs("b3", WALL).holding(HAIL).declare("b2", "b3")
    assert scene.refusal(do.PlayItem(0)) is Refusal.CANNOT_ASSIST
    assert scene.play(do.Pass()).play(do.Pass()).refusal(do.Cast(0)) is Refusal.PREPARE_IS_OVER


@pytest.mark.parametrize(
    "idle",
    [
        on_cast("enemies", HURT),
        on_cast("allies", HURT, only_if=[NEVER]),
        on_cast("allies", deed("heal", 10)),
        on_cast("allies", deed("push")),
        on_cast("allies", deed("rouse")),
        on_cast("allies", deed("change_land", element="neutral", levels=-1)),
        on_cast("own_king", deed("heal", 1)),
        on_cast("own_king", deed("draw", 1)),
        on_cast("own_king", deed("mana", 10)),
    ],
)
def test_a_spell_that_would_do_nothing_is_refused(idle):
    assert Scene().mine("a1", WALL).holding(spell(idle)).refusal(do.Cast(0)) is Refusal.NOTHING_TO_AFFECT


def test_a_ward_stops_the_spells_of_both_sides_and_no_skill():
    scene = Scene().mine("a1", WARDED).mine("b1", WALL).theirs("a4", WARDED).theirs("b4", WALL)
    assert wounds(scene.holding(spell(on_cast("everyone", HURT))).cast()) == {"b1": 10, "b4": 10}
    stinger = spirit(0, 500, {**on_cast("enemies", HURT), "trigger": "on_appear"})
    assert wounds(scene.holding(stinger).summon("c1"))["a4"] == 10


def test_a_reflected_spell_falls_on_the_casters_strongest_face_up_spirit():
    scene = Scene().mine("a1", WALL).mine("b1", spirit(20, 500)).mine("c1", spirit(90, 500), face_down=True)
    scene.theirs("a4", MIRROR).theirs("b4", WALL).holding(HAIL).cast()
    assert (wounds(scene), scene.seen(SpellTurned)) == ({"b1": 10, "b4": 10}, [SpellTurned(at("a4"))])


def test_a_spell_is_reflected_once_and_never_by_an_ally():
    assert wounds(Scene().mine("a1", MIRROR).theirs("a4", MIRROR).holding(NAIL).cast("a4")) == {"a1": 10}
    assert wounds(Scene().mine("a1", MIRROR).holding(spell(on_cast("allies", HURT))).cast()) == {"a1": 10}


def test_a_reflected_spell_with_nobody_to_fall_on_is_lost():
    scene = Scene().mine("a1", WARDED).theirs("a4", MIRROR).holding(NAIL).cast("a4")
    assert (wounds(scene), scene.candles, scene.spent()) == ({}, (10, 10), ["nail"])


@pytest.mark.parametrize(("hidden", "hurt"), [(WALL, {"a4": 10}), (WARDED, {}), (MIRROR, {"a1": 10})])
def test_a_spirit_that_a_spell_turns_up_meets_the_rest_with_its_skills(hidden, hurt):
    scene = Scene().mine("a1", WALL).theirs("a4", hidden, face_down=True).holding(LANTERN).cast()
    assert (scene.is_face_down("a4"), wounds(scene)) == (False, hurt)


def test_what_goes_to_a_side_goes_once_however_many_are_struck():
    tithe = spell(on_cast("everyone", HURT, deed("mana", -10), deed("darkness", 3)))
    scene = Scene().mine("a1", WALL).mine("b1", WALL).theirs("a4", WALL).theirs("b4", WALL).holding(tithe).cast()
    assert (len(wounds(scene)), scene.mana, scene.world.get(TABLE, Tally)) == (4, (90, 90), Tally(darkness=3))


def test_the_opponents_darkness_and_coins_are_not_the_summoners():
    pact = spell(on_cast("self", deed("darkness", 3), deed("coins", 3), deed("mana", -10)))
    scene = Scene().holding(pact, seat=FOE).end_turn().cast()
    assert (scene.mana[FOE], scene.world.find(TABLE, Tally)) == (90, None)
