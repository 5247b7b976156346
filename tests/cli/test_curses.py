import pytest

RUN = ("sim", "run", "--agent", "random", "--count", 1, "--jobs", 1, "--json")
FIGHT = (
    "sim",
    "encounter",
    "grave_warden",
    "--core",
    "command",
    "--count",
    3,
    "--jobs",
    1,
    "--json",
)


def test_content_lists_curses_and_how_summoners_are_earned(spiritboard):
    listing = spiritboard("content", "--json").json
    assert [curse["level"] for curse in listing["curses"] if curse["rules"]] == list(range(1, 11))
    assert [summoner["unlock"] for summoner in listing["summoners"]][:2] == [None, "Reach the middle gate."]


@pytest.mark.parametrize("command", [RUN, FIGHT])
def test_a_simulation_takes_a_summoner_and_a_curse(spiritboard, command):
    plain, named, medium, cursed = (
        spiritboard(*command, *flags).json
        for flags in ((), ("--summoner", "pilgrim", "--curse", 0), ("--summoner", "medium"), ("--curse", 10))
    )
    assert medium != plain == named != cursed


@pytest.mark.parametrize("command", [RUN, FIGHT])
@pytest.mark.parametrize(("flags", "words"), [(("--summoner", "medum"), "medium"), (("--curse", 11), "9, 10")])
def test_one_that_does_not_exist_is_refused(spiritboard, command, flags, words):
    ran = spiritboard(*command, *flags)
    assert ran.status == 1
    assert words in ran.err + ran.out
