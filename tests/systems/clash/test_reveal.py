from tests.cards import deed, spirit, triggered
from tests.duel import duel, side
from tests.scene import Scene


def test_a_face_down_defender_fights_with_its_skills():
    assert duel(spirit(30, 30), side(spirit(30, 30, "first_strike"), face_down=True)).winner == "defender"


def test_it_turns_face_up_for_free():
    scene = Scene(mana=0).mine("b2", spirit(10, 50)).theirs("b3", spirit(10, 50, cost=90), face_down=True)
    scene.attack("b2", "b3")
    assert not scene.is_face_down("b3")
    assert scene.mana == (0, 0)


def test_an_ambush_that_fells_the_attacker_settles_the_clash_with_no_items():
    trap = spirit(10, 10, triggered("on_attacked_face_down", "opponent", deed("destroy")), id="trap")
    scene = Scene().mine("b2", spirit(90, 90)).theirs("b3", trap, face_down=True).declare("b2", "b3")
    assert scene.board == {"b2": "trap"}
    assert scene.turn.phase == "battle"


def test_land_that_the_defender_changes_on_appearing_shelters_it():
    settler = spirit(0, 30, triggered("on_appear", "self", deed("change_land", element="fire", levels=1)), element="火")
    scene = Scene().mine("b2", spirit(30, 30)).theirs("b3", settler, face_down=True).attack("b2", "b3")
    assert scene.hp("b3") == 20


def test_land_that_the_defender_changes_on_appearing_is_counted_as_held():
    resonance = {"effect_type": "resonance", "element": "fire", "stat_bonus": {"ap": 20}}
    settler = spirit(0, 30, triggered("on_appear", "self", deed("change_land", element="fire")), resonance)
    scene = Scene().mine("b2", spirit(0, 30)).theirs("b3", settler, face_down=True).attack("b2", "b3")
    assert scene.hp("b2") == 10
