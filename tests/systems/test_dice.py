from collections import Counter

from systems.dice import Stream, derive_seed


def test_the_generator_is_splitmix64():
    """Its published first outputs. Saves and seeds mean the same on every machine only while this holds."""
    dice = Stream(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_rolls_cover_their_range_and_no_more():
    dice = Stream(1)
    assert {dice.percent() for _ in range(2000)} == set(range(100))
    assert {dice.between(3, 5) for _ in range(100)} == {3, 4, 5}


def test_scripted_rolls_come_first():
    dice = Stream(1, (7, 99))
    assert [dice.percent() for _ in range(3)] == [7, 99, Stream(1).percent()]


def test_weights_are_heeded():
    dice = Stream(1)
    drawn = Counter(dice.weighted({"never": 0, "seldom": 1, "often": 3}) for _ in range(2000))
    assert drawn["never"] == 0
    assert 400 < drawn["seldom"] < 600


def test_a_shuffle_reaches_every_order():
    dice = Stream(1)
    assert len({tuple(dice.shuffled("abc")) for _ in range(100)}) == 6


def test_each_purpose_has_its_own_seed():
    assert len({derive_seed(1, "map"), derive_seed(1, "rewards"), derive_seed(2, "map"), derive_seed(1, 2)}) == 4
