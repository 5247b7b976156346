import itertools

import pytest

from components.board_actions import Concede
from components.run import BattlePlan
from game.ai.agents import BOARD_AGENTS
from game.ai.thought import at_once
from game.session import Session, standard_options
from tests.cards import deed, triggered
from tests.mods.modding import write
from tests.stories import enemy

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
    monkeypatch.setitem(BOARD_AGENTS, "coward", lambda *asked: at_once(Concede()))
    summary = spiritboard(*BATTLES, "--versus", "coward", "--count", 6).json
    assert (summary["wins"], summary["first_player_wins"]) == (6, 3)
    assert spiritboard(*BATTLES, "--agent", "coward", "--count", 6).json["wins"] == 0


@pytest.mark.parametrize(("kind", "words"), [("run", "seed 1 "), ("battle", "of 1 battles")])
def test_the_report_for_people(spiritboard, kind, words):
    assert words in spiritboard("sim", kind, "--agent", "random", "--count", 1).out


ENCOUNTERS = ("sim", "encounter", "--json", "--jobs", 1, "--count", 3)


@pytest.mark.parametrize("core", ["board", "ff_battle", "card_battle"])
def test_an_encounter_counts_victories_and_defeats_in_the_core_that_is_named(spiritboard, home, core):
    ogre = enemy("ogre", 500, 50_000, triggered("on_turn_start", "enemy_king", deed("damage", 10)))
    write(home / "mods/den.json", {"enemies": [enemy("rat", 0, 1), ogre]})
    rats, ogres = (spiritboard(*ENCOUNTERS, foes, "--core", core).json for foes in ("rat,den:rat", "ogre"))
    assert (rats["victories"], rats["defeats"], ogres["victories"], ogres["defeats"] + ogres["escapes"]) == (3, 0, 0, 3)
    assert rats["core"] == {"ff_battle": "command", "card_battle": "cards"}.get(core, core)


def test_any_shipped_encounter_can_be_fought_in_any_core(catalog):
    for encounter, core in itertools.product(catalog.encounters, catalog.extensions.cores):
        session = Session.skirmish(catalog, standard_options(catalog, 1), BattlePlan(encounter, core=core))
        assert (session.core.id, session.battle.outcome) == (core, None), encounter


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["nobody"], "no encounter or enemy"), (["village:wolf", "--core", "chess"], "board, command, cards")],
)
def test_an_unknown_foe_or_core_is_refused(spiritboard, arguments, words):
    ran = spiritboard(*ENCOUNTERS, *arguments)
    assert (ran.status, ran.out, words in ran.err) == (1, "", True)
