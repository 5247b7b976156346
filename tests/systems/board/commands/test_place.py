import pytest

from components.board_actions import SetFaceDown, Summon
from components.refusals import Refusal
from tests.cards import WALL, spirit, sword
from tests.scene import FOE, Scene, at

FOX = spirit(20, 20, id="fox", cost=40)
either = pytest.mark.parametrize("place", [Summon, SetFaceDown])


def open_tiles(scene, place):
    return {action.tile for action in scene.legal() if isinstance(action, place)}


def tiles(names):
    return {at(name) for name in names.split()}


def test_summon_costs_the_card_and_leaves_it_face_up_and_down():
    scene = Scene(mana=40).holding(WALL, FOX).summon("b2", card=1)
    assert (scene.board, scene.mana, len(scene.hand())) == ({"b2": "fox"}, (0, 40), 1)
    assert scene.is_down("b2")
    assert not scene.is_face_down("b2")


@pytest.mark.parametrize("cost", [0, 40, 100])
def test_set_costs_the_same_whatever_the_card(cost):
    scene = Scene(mana=10).holding(spirit(1, 1, cost=cost)).set_face_down("a1")
    assert scene.mana == (0, 10)
    assert scene.is_down("a1")
    assert scene.is_face_down("a1")


def test_a_card_beyond_the_mana_limit_cannot_be_set():
    assert Scene().holding(spirit(1, 1, cost=101)).refusal(SetFaceDown(0, 0)) is Refusal.BEYOND_MANA_LIMIT


@pytest.mark.parametrize(("place", "mana"), [(Summon, 39), (SetFaceDown, 9)])
def test_it_must_be_paid_for(place, mana):
    assert Scene(mana=mana).holding(FOX).refusal(place(0, 0)) is Refusal.NOT_ENOUGH_MANA


@either
@pytest.mark.parametrize(
    ("card", "tile", "refusal"),
    [
        (2, at("a1"), Refusal.NO_SUCH_CARD),
        (-1, at("a1"), Refusal.NO_SUCH_CARD),
        (1, at("a1"), Refusal.NOT_A_SPIRIT),
        (0, at("d1"), Refusal.NO_SUCH_TILE),
        (0, -4, Refusal.NO_SUCH_TILE),
        (0, at("a3"), Refusal.NOT_YOUR_HALF),
        (0, at("b1"), Refusal.TILE_TAKEN),
        (0, at("c1"), Refusal.DEFILED),
    ],
)
def test_refusals(place, card, tile, refusal):
    assert Scene().holding(FOX, sword(10)).mine("b1", WALL).theirs("c2", WALL).refusal(place(card, tile)) is refusal


@either
def test_each_side_places_on_its_own_half_of_three_or_five_lanes(place):
    assert open_tiles(Scene().holding(FOX), place) == tiles("a1 a2 b1 b2 c1 c2")
    assert open_tiles(Scene(lanes=5).holding(FOX, seat=FOE).end_turn(), place) == tiles("a3 a4 b3 b4 c3 c4 d3 d4 e3 e4")


@either
@pytest.mark.parametrize("face_down", [False, True])
def test_an_invader_defiles_the_tiles_next_to_it(place, face_down):
    assert open_tiles(Scene().holding(FOX).theirs("b2", WALL, face_down=face_down), place) == tiles("a1 c1")
    raided = Scene().holding(FOX, seat=FOE).mine("a4", WALL, face_down=face_down).end_turn()
    assert open_tiles(raided, place) == tiles("b3 c3 c4")


@either
def test_an_enemy_on_its_own_half_defiles_nothing(place):
    assert at("b2") in open_tiles(Scene().holding(FOX).theirs("b3", WALL), place)
