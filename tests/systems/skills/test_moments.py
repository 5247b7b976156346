"""The triggers that watch a whole side, and `on_reveal`."""

import pytest

from tests.cards import WALL, deed, skill, spirit, triggered
from tests.scene import Scene

BRUTE = spirit(20, 100)


def stings(trigger, scope="subject"):
    return triggered(trigger, scope, deed("damage", 1))


def test_a_reveal_fires_each_time_it_turns_up_and_never_on_a_summons():
    peeper = spirit(10, 50, stings("on_reveal", "enemy_king"))
    scene = Scene().holding(peeper).summon("b2")
    assert scene.candles == (10, 10)
    scene.pass_round().lurk("b2").pass_round().appear("b2").pass_round().lurk("b2").end_turn()
    assert scene.theirs("b3", BRUTE).attack("b3", "b2").candles == (10, 8)


@pytest.mark.parametrize(("face_down", "hp"), [(True, 97), (False, 100)])
def test_an_ambush_is_felt_by_the_ambusher_its_allies_and_their_king(face_down, hp):
    web = spirit(0, 50, stings("on_ambush"))
    scene = Scene().with_king(stings("on_ambush")).mine("b2", web, face_down=face_down).mine("a1", web)
    scene.mine("c1", web, face_down=True).theirs("b3", BRUTE).theirs("a4", web)
    assert scene.end_turn().attack("b3", "b2").hp("b3") == hp


@pytest.mark.parametrize(
    ("guard", "attacker", "deflections"),
    [
        (skill("nullify", nullify_type="all_attacks"), BRUTE, 1),
        (skill("nullify", nullify_type="all_attacks", reduction_rate=0.5), BRUTE, 1),
        (skill("reflect_damage"), spirit(20, 100, "double_attack"), 2),
        (skill("reflect_damage"), spirit(20, 100, "nullify_reflect"), 0),
        (skill("reflect_damage"), spirit(0, 100), 0),
        (skill("counter_attack", damage_ratio=0.5), BRUTE, 1),
        (skill("counter_attack", damage_ratio=0.5), spirit(90, 100), 0),
        (skill("regeneration"), BRUTE, 0),
    ],
)
def test_a_deflection_is_a_blow_nullified_reflected_or_countered(guard, attacker, deflections):
    scene = Scene().with_king(stings("on_deflect", "enemy_king")).mine("b2", spirit(0, 50, guard))
    assert scene.theirs("b3", attacker).end_turn().attack("b3", "b2").candles == (10, 10 - deflections)


def test_a_raise_is_felt_once_by_each_of_the_side_and_names_the_raiser():
    watcher = spirit(0, 50, stings("on_raise"))
    scene = Scene().mine("b2", watcher).mine("a1", watcher).theirs("a4", watcher).raise_land("b2")
    assert [scene.hp(tile) for tile in ("b2", "a1", "a4")] == [48, 50, 50]


def test_a_victory_is_felt_by_the_winners_allies():
    cheers = stings("on_ally_victory")
    scene = Scene().mine("b2", spirit(50, 50, cheers)).mine("a1", spirit(0, 9, cheers)).theirs("b3", spirit(0, 10))
    assert scene.theirs("c3", WALL).attack("b2", "b3").attack("b3", "c3").hp("b3") == 49


def test_land_can_be_turned_to_the_element_of_whoever_stands_on_it():
    scene = Scene().with_king(triggered("on_turn_end", "allies", deed("change_land", element="own", levels=1)))
    scene.mine("a1", spirit(1, 1, element="fire")).mine("b1", spirit(1, 1, element="wind")).end_turn()
    assert (scene.land("a1"), scene.land("b1")) == (("fire", 2), ("wind", 2))
