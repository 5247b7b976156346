"""Bonuses that grow with a measure, and conditions that compare one."""

import pytest

from components.terms import Role
from systems.board.clashes import size_up
from systems.board.forecast import Forecaster
from tests.cards import WALL, scroll, skill, spirit, sword, when
from tests.duel import duel, side
from tests.scene import FOE, Scene, at

ONI = spirit(1, 1, race="oni")


def growing(measure, **parameters):
    return spirit(0, 50, skill("scaling", measure=measure, bonus={"ap": 1}, **parameters))


def busy_board(card):
    scene = Scene(round=6, candles=(7, 9)).with_darkness(59).mine("b2", card, hp=39).with_land("b2", "fire", 5)
    scene.mine("a1", ONI).mine("c1", WALL).mine("c2", WALL).mine("a2", ONI, face_down=True).mine(
        "b1", ONI, face_down=True
    )
    scene.theirs("a4", ONI).theirs("b4", ONI, face_down=True).with_discards(ONI, seat=FOE)
    return scene.with_discards(ONI, ONI, ONI, sword(10))


@pytest.mark.parametrize(
    ("measure", "parameters", "value"),
    [
        ("darkness", {}, 59),
        ("darkness", {"every": 20}, 2),
        ("round", {}, 6),
        ("candles", {}, 7),
        ("allies", {}, 3),
        ("allies", {"race": "oni"}, 1),
        ("face_down_allies", {}, 2),
        ("discards", {}, 4),
        ("land_level", {}, 5),
        ("wounds", {}, 11),
    ],
)
def test_a_bonus_grows_with_its_measure_and_a_forecast_agrees(measure, parameters, value):
    scene = busy_board(growing(measure, **parameters))
    assert size_up(scene.world, at("b2"), Role.ATTACKER)[0] == value
    assert Forecaster(scene.view(FOE), scene.catalog).size_up(at("b2"), Role.ATTACKER)[0] == value


@pytest.mark.parametrize("measure", ["darkness", "round", "allies", "face_down_allies", "discards"])
def test_what_a_fight_does_not_have_counts_as_nothing(measure):
    assert duel(growing(measure)).attacker.atk == 0


def test_it_adds_to_a_scroll_attack_and_comes_before_a_power_strike():
    grows = skill("scaling", measure="land_level", bonus={"ap": 10, "hp": 10})
    tile = {"element": "fire", "level": 2}
    assert duel(side(spirit(10, 10, grows), item=scroll(5)), tile=tile).attacker.atk == 25
    assert duel(spirit(10, 10, grows, "power_strike"), spirit(25, 99), tile=tile).attacker == (45, 5)


@pytest.mark.parametrize(("darkness", "candles"), [(49, 9), (50, 7)])
def test_a_condition_on_darkness_holds_from_its_value(darkness, candles):
    dark = spirit(10, 10, skill("buff_ap", when("darkness_check", value=50), value=20))
    assert Scene().with_darkness(darkness).mine("b4", dark).attack_king("b4").candles == (10, candles)


@pytest.mark.parametrize(("operator", "atk"), [("==", 10), ("<", 0)])
def test_a_condition_compares_any_measure(operator, atk):
    test = when("measure_check", measure="allies", race="oni", operator=operator, value=1)
    scene = busy_board(spirit(0, 50, skill("buff_ap", test, value=10)))
    assert size_up(scene.world, at("b2"), Role.ATTACKER)[0] == atk
