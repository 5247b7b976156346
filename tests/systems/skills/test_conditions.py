import pytest

from tests.cards import NEVER, armour, item, skill, spirit, sword, when
from tests.duel import duel, side
from tests.scene import Scene

MARKER = {"stat": "ap", "elements": "wind", "multiplier": 500}


def holds(*conditions, role="attacker", own=None, other=None):
    """For a wounded fire 20/40 against a wounded water 30/500 on level 3 earth. Its owner holds 2 wind lands."""
    holder = spirit(20, 40, "assist", skill("land_count_multiplier", *conditions, **MARKER), element="fire")
    holder = side(holder, hp=35, lands={"wind": 2}, **own or {})
    opponent = side(spirit(30, 500, "assist", element="water"), hp=400, lands={"fire": 4}, **other or {})
    fighters = (holder, opponent) if role == "attacker" else (opponent, holder)
    return getattr(duel(*fighters, tile={"element": "earth", "level": 3}), role).atk >= 1000


FIGURES = [
    ("land_level_check", {}, 3),
    ("element_land_count", {"element": "wind"}, 2),
    ("attacker_st_check", {}, 20),
    ("defender_st_check", {}, 30),
    ("enemy_st_check", {}, 30),
    ("enemy_max_hp_check", {}, 500),
]
VERDICTS = {  # against a value one below the figure, equal to it, and one above
    None: [True, True, False],
    ">=": [True, True, False],
    ">": [True, False, False],
    "==": [False, True, False],
    "<": [False, False, True],
    "<=": [False, True, True],
    "!=": [True, False, True],
}


@pytest.mark.parametrize("operator", VERDICTS)
@pytest.mark.parametrize(("kind", "parameters", "figure"), FIGURES)
def test_comparisons_read_printed_figures_from_the_holders_side(kind, parameters, figure, operator):
    armed = {"role": "defender", "own": {"item": sword(7)}, "other": {"item": sword(7)}}
    tests = [when(kind, value=figure + step, operator=operator, **parameters) for step in (-1, 0, 1)]
    assert [holds(test, **armed) for test in tests] == VERDICTS[operator]


@pytest.mark.parametrize("role", ["attacker", "defender"])
@pytest.mark.parametrize(
    ("true", "false"),
    [
        (when("none"), NEVER),
        (when("on_element_land", element="earth"), when("on_element_land", element="fire")),
        (when("enemy_is_element", elements=["wind", "water"]), when("enemy_is_element", elements=["fire"])),
        (when("user_element", elements=["fire"]), when("user_element", elements=["water"])),
        (when("mhp_above", value=500), when("mhp_above", value=501)),
        (when("mhp_below", value=500), when("mhp_below", value=499)),
    ],
)
def test_conditions_on_the_fighters_and_the_tile(true, false, role):
    assert holds(true, role=role)
    assert not holds(false, role=role)
    assert not holds(true, false, role=role)


def test_defender_role():
    assert holds(when("defender_role"), role="defender")
    assert holds(when("defender_role", elements="water"), role="defender")
    assert not holds(when("defender_role", elements="fire"), role="defender")
    assert not holds(when("defender_role"))


HANDS = {
    "nothing": {},
    "weapon": {"item": sword(1)},
    "armor": {"item": armour(1)},
    "scroll": {"item": item("scroll")},
    "assist": {"assist": spirit(1, 1)},
}


@pytest.mark.parametrize(
    ("condition", "whose", "met_by"),
    [
        (when("has_item_type", item_type="armor"), "own", ["armor"]),
        (when("has_item_type", item_type="tool"), "own", ["weapon", "armor"]),
        (when("has_item_type", item_type="assist"), "own", ["assist"]),
        (when("item_equipped", item_type="scroll"), "own", ["scroll"]),
        (when("with_weapon"), "own", ["weapon"]),
        (when("with_weapon"), "other", []),
        (when("self_no_item"), "own", ["nothing"]),
        (when("enemy_no_item"), "other", ["nothing"]),
    ],
)
def test_conditions_on_items(condition, whose, met_by):
    assert [name for name, hand in HANDS.items() if holds(condition, **{whose: hand})] == met_by


@pytest.mark.parametrize(
    ("kind", "details", "whose"),
    [("has_mark", {"statuses": ["curse"]}, "other"), ("adjacent_ally_land", {"adjacent_lands": 1}, "own")],
)
def test_conditions_that_look_at_one_side_only(kind, details, whose):
    assert [each for each in ("own", "other") if holds(when(kind), **{each: details})] == [whose]


@pytest.mark.parametrize(("ally", "left"), [(None, 80), ("a3", 70), ("b4", 70), ("a2", 80), ("b1", 80)])
def test_on_the_board_adjacent_land_is_next_to_the_tile_and_not_the_attackers_own(ally, left):
    scene = Scene().mine("b2", spirit(20, 10, skill("power_strike", when("adjacent_ally_land"))))
    if ally:
        scene.mine(ally, spirit(1, 1), face_down=True)
    assert scene.theirs("b3", spirit(0, 100)).attack("b2", "b3").hp("b3") == left


def test_on_the_board_a_side_holds_the_land_under_its_spirits_face_up_or_down():
    scene = Scene().mine("b2", spirit(0, 10, skill("land_count_multiplier", stat="ap", elements="fire", multiplier=10)))
    for tile in ("b2", "a1", "c1", "b3"):
        scene.with_land(tile, "fire")
    scene.mine("a1", spirit(1, 1), face_down=True).theirs("b3", spirit(0, 100)).attack("b2", "b3")
    assert scene.hp("b3") == 80
