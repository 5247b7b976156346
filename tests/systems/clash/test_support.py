import pytest

from tests.cards import NEVER, skill, spirit, support, when
from tests.duel import duel, side
from tests.scene import Scene

ONI = spirit(10, 100, element="fire", race="oni", name={"en": "Red Oni", "ja": "赤鬼"})
KAPPA = spirit(10, 100, element="water", name="Kappa")


def supporter(*skills, owner="attacker", **details):
    return {"owner": owner, "card": spirit(1, 1, *skills), **details}


@pytest.mark.parametrize(
    ("filters", "boosted"),
    [
        ([], (20, 20)),
        ([when("element", elements=["water", "wind"])], (10, 20)),
        ([when("battle_role", role="attacker")], (20, 10)),
        ([when("battle_role", role="defender")], (10, 20)),
        ([when("race", race="oni")], (20, 10)),
        ([when("name_contains", name_pattern="鬼")], (20, 10)),
        ([when("name_contains", name_pattern="app")], (10, 20)),
        ([when("owner_match")], (20, 10)),
        ([when("adjacent_to_supporter")], (10, 20)),
        ([when("owner_match"), when("adjacent_to_supporter")], (10, 10)),
    ],
)
def test_a_support_boosts_each_fighter_that_meets_all_its_conditions(filters, boosted):
    assert duel(ONI, KAPPA, supporters=[supporter(support(*filters, ap=10), adjacent_to="defender")]).atks == boosted


def test_supports_stack_and_fighters_give_them_too():
    result = duel(spirit(10, 100, support(ap=1)), KAPPA, supporters=[supporter(support(ap=5), owner="defender")] * 2)
    assert result.atks == (21, 21)


def test_support_hp_shields_base_hp():
    assert duel(spirit(30, 50), spirit(0, 50), supporters=[supporter(support(hp=20))]).hps == (50, 40)


def test_a_bonus_per_land_counts_the_lands_of_the_boosted_fighters_owner():
    banner = supporter(support(ap_per_adjacent_land=10, hp_per_adjacent_land=20))
    result = duel(side(ONI, adjacent_lands=2), side(KAPPA, adjacent_lands=1), supporters=[banner])
    assert (result.attacker, result.defender) == ((30, 100), (20, 90))


@pytest.mark.parametrize(
    "idle", [supporter(support(ap=10), face_down=True), supporter(skill("support", NEVER, bonus={"ap": 10}))]
)
def test_a_supporter_that_is_face_down_or_fails_its_condition_gives_nothing(idle):
    assert duel(ONI, KAPPA, supporters=[idle]).atks == (10, 10)


def test_on_the_board_it_comes_from_any_distance_but_not_from_the_hand():
    banner = spirit(1, 1, support(when("battle_role", role="attacker"), ap=10))
    scene = Scene().mine("a2", ONI).theirs("a3", KAPPA).theirs("c4", banner).holding(banner).attack("a2", "a3")
    assert scene.hp("a3") == 80
