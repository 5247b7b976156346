"""`check` on scripts, enemies and formulas: each fault with its file and line."""

import pytest

from tests.cards import deed
from tests.mods.modding import write_folder
from tests.stories import AIMED, action, enemy

WOLF = enemy("wolf", 10, 20)


@pytest.fixture
def check(spiritboard, tmp_path):
    """Returns the exit status, and each problem as its kind, file, line and message."""

    def run(files):
        ran = spiritboard("check", write_folder(tmp_path / "m", {"enemies.json": WOLF} | files), "--json", "--all")
        found = [(kind, problem) for kind in ("errors", "warnings") for problem in ran.json[kind]]
        return ran.status, [(kind, p["file"].rpartition("/")[2], p["line"], p["message"]) for kind, p in found]

    return run


def script(lines):
    """The first of them is line 4."""
    return {"a.scenario": f"background road\n\nlabel top\n{lines}\n".encode()}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("txet Hello.", "did you mean 'text'"),
        ("text", "needs some words"),
        ("say Hello.", "NAME: what they say"),
        ("ja: こんにちは", "no words to translate"),
        ("music silence please", "one word"),
        ("label top", "used twice"),
        ("goto tpo", "no label 'tpo'; did you mean 'top'"),
        ("goto", "missing"),
        ("choice Go", "WORDS -> LABEL"),
        ("choice Go -> nowhere", "no label 'nowhere'"),
        ("if coins > 3", "goto LABEL"),
        ("if coins >> 3 goto top", ">>"),
        ("if coins > many goto top", "many"),
        ("if a or b goto top", "not a condition"),
        ("if has nothing goto top", "nothing"),
        ("chance 101 goto top", "100"),
        ("set coins 5", "is no flag"),
        ("add n many", "many"),
        ("entry bell", "needs some words"),
        pytest.param("choice a " + "-> " * 700 + "top", "at most 2000 characters", id="too long"),
        ("end victory", "run.end"),
        ("tale sometimes", "tale if CONDITION"),
        ("patch nothing", "no scenario has the id"),
        ("switch_scene Batle", "did you mean 'Battle'"),
        ("switch_scene Battle", "before any 'action battle.init'"),
        ("goto top", "loops for ever"),
        ("action", "is not an action"),
        ("action battle.begin enemies=wolf", "is not an action"),
        ("action battle.init", "'enemies' or an 'encounter'"),
        ("action battle.init enemies=wolf,wlof", "no enemy has the id 'wlof'; did you mean 'wolf'"),
        ("action battle.init enemies=wolf,,wolf", "missing"),
        ("action battle.init enemies=" + ",".join(["wolf"] * 6), "at most 5"),
        ("action battle.init encounter=nobody", "no encounter has the id"),
        ("action battle.init enemies=wolf scene=nowhere", "neither a label here nor a scenario"),
        ("action rpg.battle enemies=wolf winflag=dead", "did you mean 'win_flag'"),
        ("action rpg.battle enemies", "key=value"),
        ("action rpg.battle enemies=wolf enemies=wolf", "twice"),
        ('action rpg.battle enemies="wolf', "not closed"),
        ("action battle.set_core", "core"),
        ("action run.change", "changes nothing"),
        ("action run.change darkness=999", "100"),
        ("action run.change card=nothing", "no card has the id"),
        ("action run.end ending=draw", "draw"),
        ("action journal.add", "quest_id"),
    ],
)
def test_a_wrong_line_is_an_error(check, line, words):
    status, [(*place, message)] = check(script(line))
    assert (status, place) == (1, ["errors", "a.scenario", 4])
    assert words in message


@pytest.mark.parametrize(
    ("scripts", "place"),
    [
        ({"a": "set n 1\nswitch_scene a"}, ("a.scenario", 2)),
        ({"a": "tale\nswitch_scene b", "b": "switch_scene a"}, ("b.scenario", 1)),
        ({"a": "switch_scene c", "b": "switch_scene a", "c": "goto on\nlabel on\nswitch_scene b"}, ("c.scenario", 3)),
    ],
)
def test_a_loop_through_scenarios_that_never_waits_is_an_error(check, scripts, place):
    status, [(kind, *found, message)] = check({f"{name}.scenario": text.encode() for name, text in scripts.items()})
    assert (status, kind, tuple(found), "loops for ever" in message) == (1, "errors", place, True)


@pytest.mark.parametrize("way_out", ["text Again.", "chance 50 goto out", "if coins > 3 goto out"])
def test_a_loop_through_scenarios_that_waits_or_forks_is_none(check, way_out):
    files = {"a.scenario": b"switch_scene b", "b.scenario": f"{way_out}\nswitch_scene a\nlabel out".encode()}
    assert check(files) == (0, [])


def test_every_wrong_line_is_reported_in_one_pass(check):
    assert [line for _, _, line, _ in check(script("txet a\ntext b\ngoto c"))[1]] == [4, 6]


@pytest.mark.parametrize(
    ("files", "place", "words"),
    [
        (script("action battle.set_core core=card"), ("a.scenario", 4), "did you mean 'cards'"),
        (script("action rpg.battle enemies=wolf core=chess"), ("a.scenario", 4), "not one of the battle cores"),
        (script("background nowhere"), ("a.scenario", 4), "nowhere"),
        (script("figure nobody"), ("a.scenario", 4), "nobody"),
        (script("text a\nif bell goto top"), ("a.scenario", 5), "nothing sets the flag 'bell'"),
        ({"a.scenario": b"text a\naction rpg.battle enemies=wolf"}, ("a.scenario", 2), "before any background"),
        ({"enemies.json": WOLF | {"exp": 0}}, ("enemies.json", 1), "gives no experience"),
    ],
)
def test_what_can_still_be_played_is_a_warning(check, files, place, words):
    status, [(kind, *found, message)] = check(files)
    assert (status, kind, tuple(found)) == (0, "warnings", place)
    assert words in message


def test_what_names_an_enemy_that_has_an_error_says_so(check):
    _, (_, named) = check(script("action rpg.battle enemies=wolf") | {"enemies.json": WOLF | {"level": 0}})
    assert named[3] == "the enemy 'wolf' has an error and is not loaded"


def test_an_enemy_written_like_a_card_is_told_how_to_be_one(check):
    files = script("action rpg.battle enemies=rat") | {"enemies.json": {"id": "rat", "name": "Rat", "ap": 5}}
    assert "to make it an enemy" in check(files)[1][0][3]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("a.atk * c.level", "unknown name 'c.level'"),
        ("a.attack", "unknown name 'a.attack'"),
        ("a.atk *", "is not a formula"),
        ("a.__class__", "unknown name"),
        ("a.atk.real", "only names, numbers"),
        ("len('x')", "only names, numbers"),
        ("[n for n in a]", "only names, numbers"),
        ("'x' * 9", "only names, numbers"),
        ("9 ** 9 ** 9", "only names, numbers"),
        ("1 << 999999999", "only names, numbers"),
        ("1e999", "below a billion"),
        ("9 * " * 60 + "9", "at most 200 characters"),
    ],
)
def test_a_formula_is_arithmetic_over_known_figures_and_nothing_else(check, formula, words):
    status, [(*place, message)] = check({"actions.json": action("hew", deed("formula", formula=formula), target=AIMED)})
    assert (status, place) == (1, ["errors", "actions.json", 5])
    assert words in message


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        *((f"{kind}s", kind) for kind in ("card", "action", "encounter", "summoner", "tale", "curse")),
        ("enemies", "enemy"),
        ("status_effects", "status"),
        ("goods", "goods"),
    ],
)
def test_a_problem_names_its_entry_by_its_real_kind(spiritboard, catalog, tmp_path, file, kind):
    mod = write_folder(tmp_path / "m", {f"{file}.json": {"id": "w4", "name": []}})
    assert f"error: {kind} w4: " in spiritboard("check", mod).out
    error = spiritboard("check", mod, "--json").json["errors"][0]
    assert (list(error), error["card"]) == (["file", "line", "card", "place", "message", "also"], "w4")
    assert all(f"mods.{kind}" in catalog.texts[language] for language in ("en", "ja"))
