import pytest

from components.board_actions import Concede
from game.ai.agents import BOARD_AGENTS

RUNS = ("sim", "run", "--agent", "random", "--json", "--jobs", 1)
BATTLES = ("sim", "battle", "--agent", "random", "--versus", "random", "--json", "--jobs", 1)


def test_runs_have_their_keys(spiritboard):
    ran = spiritboard(*RUNS, "--count", 2, "--seed", 5)
    assert (ran.status, [run["seed"] for run in ran.json["runs"]]) == (0, [5, 6])
    for run in ran.json["runs"]:
        assert run["ending"] in ("victory", "defeat", "fallen")
        assert 1 <= run["floors"] <= 12
        assert 0 <= run["darkness"] <= 100
    assert len({run["state_hash"] for run in ran.json["runs"]}) == 2


def test_a_run_depends_on_its_own_seed_alone_wherever_that_is_given(spiritboard):
    second = spiritboard(*RUNS, "--count", 2, "--seed", -1).json["runs"][1:]
    assert second == spiritboard("--seed", 0, *RUNS, "--count", 1).json["runs"]


@pytest.mark.parametrize("lanes", [3, 5])
def test_battles_have_their_keys_and_follow_from_the_seed(spiritboard, lanes):
    first, again = (spiritboard(*BATTLES, "--count", 4, "--seed", "moon", "--lanes", lanes).json for _ in range(2))
    assert first.pop("seconds") > 0 < again.pop("seconds")
    assert first == again
    assert 0 <= first["wins"] <= 4 >= first["first_player_wins"] >= 0
    assert first["actions"] > 4 * first["median_rounds"] >= 4


def test_wins_are_the_first_named_agents_from_either_seat(spiritboard, monkeypatch):
    monkeypatch.setitem(BOARD_AGENTS, "coward", lambda catalog, view, legal, seed: Concede())
    summary = spiritboard(*BATTLES, "--versus", "coward", "--count", 6).json
    assert (summary["wins"], summary["first_player_wins"]) == (6, 3)
    assert spiritboard(*BATTLES, "--agent", "coward", "--count", 6).json["wins"] == 0


@pytest.mark.parametrize(("kind", "words"), [("run", "seed 1 "), ("battle", "of 1 battles")])
def test_the_report_for_people(spiritboard, kind, words):
    assert words in spiritboard("sim", kind, "--agent", "random", "--count", 1).out
