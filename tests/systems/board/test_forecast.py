from components.board_actions import AttackKing, AttackSpirit, PlayItem
from components.clash_events import ClashEnded
from components.terms import Role
from systems.board.forecast import Forecaster
from tests.cards import WALL, skill, spirit, sword
from tests.scene import Scene, at

ATTACK = AttackSpirit(at("b2"), at("b3"))


def forecaster(scene):
    return Forecaster(scene.view(), scene.catalog)


def test_a_forecast_is_what_then_happens_however_often_it_is_asked():
    scene = Scene().with_land("b3", "fire", 2).mine("b2", spirit(20, 60), hp=50).mine("b1", spirit(1, 1, "aura"))
    oracle = forecaster(scene.theirs("b3", spirit(15, 70, element="fire")).holding(sword(10)))
    foreseen = [oracle.clash(ATTACK, PlayItem(0)).result for _ in range(2)]
    assert foreseen == scene.attack("b2", "b3", attacker_plays=0).seen(ClashEnded) * 2
    assert (scene.hp("b2"), scene.hp("b3")) == (35, 50)


def test_chance_is_told_apart_from_the_result():
    reaper = spirit(10, 10, skill("instant_death", probability=50), "double_attack")
    forecast = forecaster(Scene().mine("b2", reaper).theirs("b3", WALL)).clash(ATTACK)
    assert (forecast.result.defender.hp, forecast.death_chances) == (480, {Role.ATTACKER: 75})


def test_a_blow_at_the_king():
    assert forecaster(Scene().mine("a4", spirit(25, 10))).candles(AttackKing(at("a4"))) == 3
