"""The example code mod as pip installs it, and code mods that raise."""

import json
import os
import re
import subprocess
import sys
import textwrap

import pytest

from components.run import BattlePlan
from components.terms import PLAYER
from game import simulation
from game.mods.code_mods import CodeModError, blaming
from game.mods.installed import with_code_mods
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.saves.settings import Settings
from game.saves.store import UnreadableError
from game.session import Session, standard_options
from tests.cards import deed, skill, triggered, when
from tests.docs.pages import DOCS
from tests.fray import Fray
from tests.mods.modding import write, write_folder
from tests.stories import AIMED, Story, action, afflict, enemy, hero, rulebook, story_game

FIGHTS = ("sim", "encounter", "village:wolf", "--count", 2, "--json")
OX = enemy("ox", 10, 200)


def cores(spiritboard):
    return [core["id"] for core in spiritboard("content", "--json").json["cores"]]


def test_an_installed_mod_is_not_imported_until_it_is_enabled_past_the_warning(spiritboard, dice_duel):
    assert (spiritboard("check").status, "dice" in cores(spiritboard)) == (0, False)
    assert "not one of the battle cores" in spiritboard(*FIGHTS, "--core", "dice").err
    warned = spiritboard("mod", "enable", "dice_duel")
    assert (warned.status, "--trust" in warned.err, "dice" in cores(spiritboard)) == (1, True, False)
    assert (spiritboard("mod", "enable", "dice_duel", "--trust").status, "dice_duel" in sys.modules) == (0, False)
    assert cores(spiritboard)[-1] == "dice"
    assert sys.modules["dice_duel"].__file__.startswith(str(dice_duel))
    assert (spiritboard("mod", "disable", "dice_duel").status, "dice" in cores(spiritboard)) == (0, False)


def test_enabling_keeps_the_other_settings_and_never_writes_over_damaged_ones(spiritboard, dice_duel, home):
    assert "did you mean 'dice_duel'" in spiritboard("mod", "enable", "dice_dual", "--trust").err
    PlayerFiles().settings.write(Settings(language="ja"))
    spiritboard("mod", "enable", "dice_duel", "--trust")
    assert PlayerFiles().settings.read() == Settings(language="ja", enabled_code_mods=("dice_duel",))
    write(home / "settings.json", b"{")
    assert (spiritboard("mod", "disable", "dice_duel").status, (home / "settings.json").read_bytes()) == (1, b"{")


def test_disabling_refuses_an_id_that_is_neither_installed_nor_on(spiritboard):
    PlayerFiles().settings.write(Settings(enabled_code_mods=("gone",)))
    ran = spiritboard("mod", "disable", "nosuch")
    assert (ran.status, ran.out, "no code mod has the id 'nosuch'" in ran.err) == (1, "", True)
    assert (spiritboard("mod", "disable", "gone").status, PlayerFiles().settings.read()) == (0, Settings())


def test_its_core_is_played_from_the_command_line_in_worker_processes_too(spiritboard, dice_duel):
    spiritboard("mod", "enable", "dice_duel", "--trust")
    here = spiritboard(*FIGHTS, "--core", "dice", "--jobs", 1).json
    command = [sys.executable, "-m", "game", *map(str, FIGHTS), "--core", "dice", "--jobs", "2"]
    there = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(dice_duel)}, cwd=DOCS.parent, capture_output=True
    )
    assert (there.returncode, there.stderr, json.loads(there.stdout)) == (0, b"", here)
    assert (here["core"], here["victories"] + here["defeats"], here["median_rounds"] > 1) == ("dice", 2, True)


def test_it_reaches_the_game_through_the_api_alone():
    source = "".join(path.read_text(encoding="utf-8") for path in (DOCS / "examples/dice_duel").rglob("*.py"))
    imported = set(re.findall(r"^(?:from|import) ([\w.]+)", source, re.MULTILINE))
    assert {name for name in imported - sys.stdlib_module_names if not name.startswith(".")} == {"game.api"}


@pytest.fixture
def with_dice(dice_duel, tmp_path):
    return with_code_mods(rulebook(), tmp_path, ["dice_duel"])[0]


def test_its_view_and_actions_read_as_words_and_the_stake_adds_to_the_blow(with_dice):
    game = story_game(hero("a", 20, 90), fights=False, enemies=[OX], over=with_dice)
    stakes = set()
    for seed in range(12):
        session = Story(game, "ox", core="dice", seed=seed).session
        throw, attack, *rest = session.battle.legal_actions()
        assert list(map(str, [throw, attack, *rest])) == ["Throw the die", "attack: Ox", "wait", "Pass"]
        session.act(PLAYER, throw)
        stakes.add(stake := session.battle.view(PLAYER).stake)
        assert (session.battle.acting == PLAYER) == (stake > 0)
        if stake:
            session.act(PLAYER, attack)
            assert str(session.battle.view(PLAYER)).splitlines()[1:] == ["a 90/90", "against", f"Ox {180 - stake}/200"]
    assert {0} < stakes <= {0, 4, 6, 8, 10, 12}


def test_its_action_kind_condition_and_clash_step_work_in_our_cores(with_dice):
    hurl = action("hurl", deed("dice_damage", dice=3), target=AIMED)
    lucky = skill("power_strike", when("even_hp"), multiplier=2)
    party = [hero("a", 20, 90, active="hurl"), hero("even", 20, 90, lucky), hero("odd", 20, 91, lucky)]
    fray = Fray(party, [OX], actions=[hurl], over=with_dice)
    assert (fray["even"].atk, fray["odd"].atk) == (40, 20)
    assert 3 <= 200 - fray.tell("a", "hurl", "ox").hp("ox") <= 18
    warded = hero("a", 20, 90, triggered("on_appear", "self", afflict("ward")))
    assert Fray([warded], [OX], core="cards", over=with_dice).tell("a", "attack", "ox").hp("ox") == 175


def test_its_scenario_action_and_its_listener_change_the_run(with_dice):
    script = "background road\naction run.change darkness=5\naction dice.wager coins=10\nif won_wager goto won\n"
    script += "text Lost.\nend\nlabel won\ntext Won.\naction rpg.battle enemies=ox core=dice"
    game = story_game(hero("a", 200, 90), coins=30, enemies=[OX], scripts={"introduction": script}, over=with_dice)
    stories = {story.words: story for story in (Story(game, seed=seed) for seed in range(8))}
    assert {words: story.view.coins for words, story in stories.items()} == {"Won.": 40, "Lost.": 20}
    assert stories["Won."].go_on().fight().view.darkness == 4


def test_its_checks_refuse_wrong_data_at_its_line(spiritboard, dice_duel, tmp_path):
    spiritboard("mod", "enable", "dice_duel", "--trust")
    (error,) = spiritboard("check", write(tmp_path / "a.scenario", b"\naction dice.wager coins=0"), "--json").json[
        "errors"
    ]
    assert (error["line"], "from 1 to 1000" in error["message"]) == (2, True)


def test_a_fight_saved_in_its_core_waits_while_the_mod_is_off(dice_duel, catalog, home):
    on, off = (PlayerFiles().installed(catalog, Settings(enabled_code_mods=mods)) for mods in (("dice_duel",), ()))
    session = in_a_fight(on.catalog, "dice")
    Keeper(PlayerFiles()).save(session)
    with pytest.raises(UnreadableError) as refusal:
        PlayerFiles().resume(off.catalog)
    assert refusal.value.missing == ("dice_duel",)
    assert PlayerFiles().resume(on.catalog).state_hash() == session.state_hash()


def in_a_fight(game, core):
    session = Session.begin(game, standard_options(game, 1, core))
    while session.battle is None:
        simulation.step(session, "novice")
    return session


HEAD = """
from game.api import *

def boom(*arguments):
    raise RuntimeError("boom")

class Broken(PartyBattle):
    {}

class Core(PartyCore):
    def start(self, catalog, order):
        battle = super().start(catalog, order)
        battle.__class__ = Broken
        return battle

def register(api):
    api.add_core("odd", Core(Style(("attack",))))
"""


@pytest.fixture
def plugin(home):
    """Turns on `faulty`, which has the core `odd`, with a line for the end of `register` or for its battles."""

    def put(registers="pass", battle="pass"):
        write(home / "plugins/faulty.py", (HEAD.format(battle) + textwrap.indent(registers, "    ")).encode())
        PlayerFiles().settings.write(settings := Settings(enabled_code_mods=("faulty",)))
        return settings

    return put


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ({"battle": "boom()"}, "RuntimeError: boom (faulty.py, line 5)"),
        ({"battle": "def ("}, "SyntaxError"),
        ({"battle": "raise SystemExit(3)"}, "SystemExit"),
        ({"registers": "boom()"}, "RuntimeError: boom"),
        ({"registers": "api.add_core('board', Core(None))"}, "already a core called 'board'"),
        ({"registers": "api.add_core('none', object())"}, "needs the methods start and resume"),
        ({"registers": "api.add_action_kind('damage', boom, text='')"}, "already"),
        ({"registers": "api.add_clash_step(99, boom)"}, "the steps 1 to 14"),
        ({"registers": "api.add_scenario_action('odd', boom, check=boom)"}, "RuntimeError: boom"),
    ],
)
def test_one_that_raises_as_it_loads_is_named_and_left_out_whole(spiritboard, plugin, home, lines, cause):
    plugin(**lines)
    script = write(home / "mods/a.scenario", b"action odd")
    listed, checked = spiritboard("content", "--json"), spiritboard("check", script, "--json")
    assert (listed.status, [core["id"] for core in listed.json["cores"]]) == (0, ["board", "command", "cards"])
    for said in (listed.err, checked.json["errors"][0]["message"]):
        assert "the code mod 'faulty'" in said
        assert cause in said


FAULTS_IN_PLAY = {
    "a move": {"battle": "apply = boom"},
    "its agent": {"battle": "suggest = boom"},
    "a clash step": {"registers": "api.add_clash_step(12, boom)"},
    "the end": {"registers": "api.on_battle_end(boom)"},
    "a gift": {"registers": "api.on_victory(lambda victory: (victory.change(coins=9), victory.add_card('nothing')))"},
    "its outcome": {"battle": "outcome = property(lambda self: super(Broken, self).outcome and 'won')"},
    "its survivors": {"battle": "outcome = BattleOutcome(BattleResult.VICTORY, 1, survivors=(99,))"},
    "its snapshot": {"battle": "def snapshot(self): return self"},
    "an illegal move": {"battle": "def suggest(self, agent, seed): return 'resign'"},
}


@pytest.mark.parametrize("fault", FAULTS_IN_PLAY)
def test_one_that_raises_in_play_is_named_and_the_last_save_is_whole(plugin, catalog, home, fault):
    rats = {"first_scenario": "first", "party": ["maid"]}
    files = {"mod.json": {"collection": rats}, "cards.json": hero("maid", 30, 200, active="defend")}
    files |= {"enemies.json": enemy("rat", 1, 50), "first.scenario": b"text Hm.\naction rpg.battle enemies=rat"}
    write_folder(home / "mods/inn", files)
    installed, keeper = PlayerFiles().installed(catalog, plugin(**FAULTS_IN_PLAY[fault])), Keeper(PlayerFiles())
    game = installed.collections["inn"]
    session, saved = Session.begin(game, standard_options(game, 1, "odd")), None
    with pytest.raises(CodeModError, match="the code mod 'faulty' failed"), blaming(installed.code_mods):
        while session.ending is None:
            keeper.save(session)
            saved = session.state_hash()
            simulation.step(session, "novice")
    mended = PlayerFiles().installed(catalog, plugin())
    assert PlayerFiles().resume(mended.collections["inn"]).state_hash() == saved


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_that_raises_in_a_simulation_is_named_with_no_traceback(spiritboard, plugin, jobs):
    plugin(battle="apply = boom")
    ran = spiritboard(*FIGHTS, "--core", "odd", "--jobs", jobs)
    assert (ran.status, ran.err) == (1, "the code mod 'faulty' failed: RuntimeError: boom (faulty.py, line 5)\n")


@pytest.mark.parametrize(("encounter", "result"), [("courier", "escaped"), ("general_ibaraki", "defeat")])
def test_a_core_cannot_escape_where_there_is_no_way_out(plugin, catalog, encounter, result):
    game = PlayerFiles().installed(catalog, plugin(battle="outcome = BattleOutcome(BattleResult.ESCAPED, 5)")).catalog
    session = Session.skirmish(game, standard_options(game, 1, "odd"), BattlePlan(encounter))
    session.leave_battle()
    assert session.view().scene.result == result
