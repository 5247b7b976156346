import pytest

from tests.cards import WALL
from tests.scene import FOE, Scene


@pytest.mark.parametrize(("round", "toll"), [(11, 0), (12, 1), (13, 1), (14, 2), (15, 2), (16, 3)])
def test_the_toll_starts_at_round_twelve_and_grows_every_two(round, toll):
    assert Scene(round=round).mine("a1", WALL).pass_round().candles == (10, 10 - toll)


def test_it_is_taken_when_the_second_player_ends_its_turn():
    assert Scene(round=12).end_turn().candles == (10, 10)
    assert Scene(round=12, first=FOE).end_turn().candles == (9, 9)


@pytest.mark.parametrize(
    ("mine", "theirs", "candles"),
    [
        ("a1", "a4", (9, 9)),
        ("a1", "a4 b4", (9, 10)),
        ("a3", "a4 b4", (9, 9)),
        ("a3", "a4", (10, 9)),
        ("a2 b2 c2", "a1 b1", (9, 10)),
    ],
)
def test_the_side_with_fewer_pays_and_an_invader_counts_twice(mine, theirs, candles):
    scene = Scene(round=12)
    for tile in mine.split():
        scene.mine(tile, WALL)
    for tile in theirs.split():
        scene.theirs(tile, WALL)
    assert scene.pass_round().candles == candles


def test_face_down_spirits_do_not_count():
    assert Scene(round=12).mine("a3", WALL, face_down=True).theirs("a4", WALL).pass_round().candles == (9, 10)


def test_it_ends_a_battle_in_which_nobody_does_anything():
    scene = Scene(round=12)
    for _ in range(5):
        assert scene.pass_round().victor is None
    assert scene.pass_round().victor is not None
