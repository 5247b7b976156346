import pytest

from components import board_actions as do
from components.refusals import Refusal
from tests.cards import WALL, deed, on_cast, spell, spirit, triggered
from tests.scene import FOE, ME, Scene, at

POST = spirit(30, 50, id="post", creature_type="defensive")


def pushed(scene, tiles, seat=ME, **target):
    scene.holding(spell(on_cast("enemies", deed("push", tiles=tiles), **target)), seat=seat)
    return list((scene.end_turn() if seat == FOE else scene).cast().board)


@pytest.mark.parametrize(("tiles", "board"), [(1, ["a3"]), (3, ["a4"]), (-1, ["a1"]), (-3, ["a1"])])
def test_a_push_runs_along_the_lane_as_far_as_the_edge(tiles, board):
    assert pushed(Scene().theirs("a2", WALL), tiles) == board


def test_a_push_stops_at_another_spirit():
    assert pushed(Scene().theirs("a1", WALL).mine("a3", WALL), 3) == ["a2", "a3"]


def test_a_file_of_spirits_is_pushed_together_from_either_seat():
    assert pushed(Scene().theirs("a2", WALL).theirs("a3", WALL), 1) == ["a3", "a4"]
    assert pushed(Scene().mine("a2", WALL).mine("a3", WALL), 1, seat=FOE) == ["a1", "a2"]


def test_a_spirit_returned_to_the_hand_is_healed_and_a_full_hand_discards_it():
    for held, hand, discards in ((0, ["stray"], []), (7, ["held"] * 7, ["stray"])):
        scene = Scene().theirs("a4", spirit(1, 50, id="stray"), hp=5).holding(*[WALL | {"id": "held"}] * held, seat=FOE)
        scene.holding(spell(on_cast("enemies", deed("return_to_hand")))).cast()
        assert (scene.board, scene.hand(FOE), scene.discards(FOE)) == ({}, hand, discards)
        assert scene.end_turn().summon("a4").hp("a4") == (500 if held else 50)


def test_a_roused_spirit_attacks_on_the_turn_it_was_summoned():
    scene = Scene().theirs("b3", WALL).holding(spirit(10, 10), spell(on_cast("allies", deed("rouse"))))
    assert scene.summon("b2").cast().attack("b2", "b3").hp("b3") == 490


@pytest.mark.parametrize(
    ("action", "board", "face_down"),
    [("push", ["b1", "b3"], []), ("return_to_hand", ["b3"], []), ("turn_face_down", ["b2", "b3"], ["b2"])],
)
def test_on_a_fighter_it_waits_until_the_clash_is_over(action, board, face_down):
    scene = Scene().mine("b2", spirit(10, 10))
    scene.theirs("b3", spirit(0, 500, triggered("on_clash_start", "opponent", deed(action)))).attack("b2", "b3")
    assert (scene.hp("b3"), list(scene.board)) == (490, board)
    assert [tile for tile in scene.board if scene.is_face_down(tile)] == face_down


def test_a_spirit_that_rouses_itself_for_ever_is_stopped_by_the_cap_on_actions():
    scene = Scene(turn_action_cap=6).mine("b2", spirit(1, 9, triggered("after_clash", "self", deed("rouse"))))
    scene.theirs("b3", WALL).attack("b2", "b3").attack("b2", "b3")
    assert scene.refusal(do.AttackSpirit(at("b2"), at("b3"))) is Refusal.TOO_MANY_ACTIONS


@pytest.mark.parametrize(
    "action",
    [
        do.Move(at("a4"), at("a3")),
        do.Swap(at("b2"), at("b1")),
        do.Swap(at("b1"), at("b2")),
        do.AttackSpirit(at("b2"), at("b3")),
        do.AttackKing(at("a4")),
    ],
)
def test_a_defensive_spirit_cannot_move_or_attack(action):
    scene = Scene().mine("a4", POST).mine("b2", POST).mine("b1", WALL).theirs("b3", WALL)
    assert scene.refusal(action) is Refusal.IS_DEFENSIVE


def test_a_defensive_spirit_keeps_its_tile_when_it_wins_or_is_pushed():
    assert Scene().mine("b2", spirit(1, 1)).theirs("b3", POST).attack("b2", "b3").board == {"b3": "post"}
    assert pushed(Scene().theirs("a3", POST).theirs("b3", WALL), 1) == ["a3", "b4"]
