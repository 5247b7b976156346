"""Quitting changes nothing: not the state, not the chances to come, and not for want of a mod."""

import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from components.run import Checkpoint, Graveyard, Spoils, Stall
from components.run_actions import Choose, Verb
from components.terms import OPPONENT
from game import simulation
from game.replays.playback import verify
from game.replays.replay import replay_of
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, ModsGone
from game.saves.settings import Settings
from game.session import Session, standard_options
from tests.cards import deed, skill, triggered, when
from tests.docs.pages import DOCS
from tests.mods.modding import FOX, card, write
from tools.trials.headlong import CORES, any_options, step


@pytest.fixture(autouse=True)
def unsynced(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


def quit_and_resume(session, catalog):
    Keeper(PlayerFiles()).save(session)
    return Keeper(PlayerFiles()).resume(catalog)


@pytest.mark.parametrize("core", CORES)
def test_quitting_after_every_action_is_the_same_as_unbroken_play(catalog, core):
    options = replace(any_options(catalog, 3), core=core)
    unbroken, resumed = Session.begin(catalog, options), Session.begin(catalog, options)
    while unbroken.ending is None and len(unbroken.log.steps) < 80:
        step(unbroken)
        step(resumed)
        resumed = quit_and_resume(resumed, catalog)
        assert (resumed.state_hash(), resumed.log.steps) == (unbroken.state_hash(), unbroken.log.steps)


@pytest.mark.parametrize("opponent", ["adept", "master"])
def test_quitting_while_the_opponent_thinks_changes_neither_its_move_nor_the_replay(catalog, opponent):
    options = replace(standard_options(catalog, 3, "board"), opponent=opponent)
    unbroken, resumed, moves, interruptions = Session.begin(catalog, options), Session.begin(catalog, options), 0, 0
    while moves < 3 or not interruptions:
        if unbroken.battle and not unbroken.battle.outcome and unbroken.battle.acting == OPPONENT:
            interruptions += not any(resumed.ponder(0) for _ in range(3))
            resumed = quit_and_resume(resumed, catalog)
            while not resumed.ponder(0):
                assert resumed.state_hash() == unbroken.state_hash()
            for session in (unbroken, resumed):
                session.play_opponent()
            moves += 1
        else:
            step(unbroken)
            step(resumed)
        assert (resumed.state_hash(), resumed.log.steps) == (unbroken.state_hash(), unbroken.log.steps)
    assert verify(replay_of(resumed), catalog).state_hash() == unbroken.state_hash()


def test_quitting_rerolls_no_reward_shop_grave_or_police_roll(catalog):
    """Neither before the roll, nor with its result on the screen."""
    wanted, seen = {Spoils, Stall, Graveyard, Verb.FLEE}, set()
    for seed in range(100):
        session = Session.begin(catalog, standard_options(catalog, seed))
        while session.ending is None and not wanted <= seen:
            before, view = session.state(), session.view()
            flees = isinstance(view.scene, Checkpoint) and Choose(Verb.FLEE) in [each.action for each in view.choices]
            go_on = (lambda run: run.choose(Choose(Verb.FLEE))) if flees else (lambda run: step(run, patience=1))
            go_on(session)
            if (rolled := Verb.FLEE if flees else type(session.view().scene)) in wanted - seen:
                seen.add(rolled)
                go_on(again := quit_and_resume(Session.resume(catalog, before), catalog))
                assert again.view() == quit_and_resume(session, catalog).view() == session.view()
    assert seen == wanted


def installed(catalog, **settings):
    return PlayerFiles().installed(catalog, Settings(**settings)).catalog


def test_a_save_whose_mod_is_gone_names_it_stays_intact_and_loads_when_it_is_back(catalog, home):
    mod = {"cards": [FOX], "summoners": [{"patch": next(iter(catalog.summoners)), "deck": ["fox"] * 8}]}
    write(home / "mods/foxes.json", mod)
    session = Session.begin(modded := installed(catalog), standard_options(modded, 1))
    Keeper(PlayerFiles()).save(session)
    (home / "mods/foxes.json").unlink()
    before = {path: path.read_bytes() for path in home.glob("*.json")}

    keeper = Keeper(PlayerFiles())
    assert (keeper.resume(installed(catalog)), keeper.offers) == (None, {})
    assert [trouble.missing for trouble in keeper.take_troubles()] == [("foxes",)]
    assert {path: path.read_bytes() for path in home.glob("*.json")} == before

    write(home / "mods/foxes.json", mod)
    assert keeper.resume(installed(catalog)).state_hash() == session.state_hash()


def test_a_mod_that_left_nothing_in_the_save_is_named_and_the_run_goes_on(catalog, home):
    write(home / "mods/tweak.json", {"summoners": [{"patch": next(iter(catalog.summoners)), "coins": 7}]})
    session = Session.begin(modded := installed(catalog), standard_options(modded, 1))
    (keeper := Keeper(PlayerFiles())).save(session)
    assert keeper.resume(installed(catalog, disabled_mods=("tweak",))).state_hash() == session.state_hash()
    assert keeper.take_troubles() == [ModsGone(("tweak",))]


PLUGIN = """
def register(api):
    api.on_victory(lambda victory: victory.change(coins=1000))
"""
CLEAN_START = """
from game.mods.loader import load_catalog
from tests.keeping.test_resuming import whole_run
print(whole_run(load_catalog()[0]))
"""


def whole_run(catalog):
    """The novice and the search each keep caches, so both take part."""
    session = Session.begin(catalog, replace(standard_options(catalog, 1), opponent="adept"))
    for _ in range(40):
        if session.ending is None:
            simulation.step(session, "novice")
    while session.ending is None:
        step(session, patience=1)
    return session.state_hash()


def test_a_plain_run_after_a_modded_one_equals_a_clean_start(catalog, home):
    """The mods change the very cards and foes that the plain run uses, so that any cache would be caught."""
    shutil.copytree(DOCS / "examples/dojoji", home / "mods/dojoji")
    spirits = [card.id for card in catalog.cards.values() if card.is_spirit and not card.is_body]
    write(home / "mods/giants.json", {"cards": [{"patch": card, "ap": 70, "hp": 70} for card in spirits]})
    (home / "plugins").mkdir()
    (home / "plugins/rich.py").write_text(PLUGIN)
    with_mods = PlayerFiles().installed(catalog, Settings(enabled_code_mods=("rich",)))
    assert ({*with_mods.catalog.mods}, [mod.id for mod in with_mods.code_mods if mod.loaded]) == (
        {"dojoji", "giants"},
        ["rich"],
    )
    modded = whole_run(with_mods.catalog)

    plain = whole_run(installed(catalog, disabled_mods=("dojoji", "giants")))

    clean = subprocess.run([sys.executable, "-c", CLEAN_START], cwd=DOCS.parent, capture_output=True, check=True)
    assert modded != plain == clean.stdout.decode().strip()


LEECH = b"""
def register(api):
    api.add_action_kind("halve", lambda actor, target, _: target.damage(target.hp // 2), text="halves {whom}")
    api.add_condition("hungry", lambda holder, opponent, _: True, text="it is hungry")
"""
OF_THE_LEECH = {
    "halve": triggered("on_turn_start", "enemies", deed("halve")),
    "hungry": skill("first_strike", conditions=[when("hungry")]),
}


def saved_with_the_leech(catalog, home, *skills):
    """In a fight. Returns the session, and what is installed with the code mod on and off."""
    write(home / "plugins/leech.py", LEECH)
    deck = {"patch": next(iter(catalog.summoners)), "deck": ["tick"] * 8}
    write(home / "mods/ticks.json", {"cards": [card("tick", *skills)], "summoners": [deck]})
    on, off = (PlayerFiles().installed(catalog, Settings(enabled_code_mods=mods)) for mods in (("leech",), ()))
    session = Session.begin(on.catalog, standard_options(on.catalog, 1))
    while session.battle is None:
        simulation.step(session, "novice")
    for _ in range(8):
        simulation.step(session, "novice")
    Keeper(PlayerFiles()).save(session, on.code_mods)
    return session, on, off


@pytest.mark.parametrize("kind", OF_THE_LEECH)
def test_a_save_that_holds_what_a_code_mod_added_names_the_mod_and_waits_for_it(catalog, home, kind):
    session, on, off = saved_with_the_leech(catalog, home, OF_THE_LEECH[kind])
    before, keeper = (home / "run.json").read_bytes(), Keeper(PlayerFiles())
    assert (keeper.resume(off.catalog, off.code_mods), keeper.offers) == (None, {})
    assert [trouble.missing for trouble in keeper.take_troubles()] == [("leech",)]
    assert (home / "run.json").read_bytes() == before
    assert keeper.resume(on.catalog, on.code_mods).state_hash() == session.state_hash()
    assert keeper.take_troubles() == []


def test_a_kind_that_its_code_mod_no_longer_adds_is_named_itself(catalog, home):
    saved_with_the_leech(catalog, home, OF_THE_LEECH["halve"])
    write(home / "plugins/leech.py", b"def register(api): pass")
    now, keeper = PlayerFiles().installed(catalog, Settings(enabled_code_mods=("leech",))), Keeper(PlayerFiles())
    assert keeper.resume(now.catalog, now.code_mods) is None
    assert [trouble.missing for trouble in keeper.take_troubles()] == [("halve",)]


def test_a_code_mod_that_left_nothing_in_the_save_is_named_and_the_run_goes_on(catalog, home):
    session, _, off = saved_with_the_leech(catalog, home)
    keeper = Keeper(PlayerFiles())
    assert keeper.resume(off.catalog, off.code_mods).state_hash() == session.state_hash()
    assert keeper.take_troubles() == [ModsGone(("leech",))]


@pytest.mark.parametrize(("day", "core"), [("", "cards"), ("2026-01-01", "board")])
def test_a_saved_run_takes_a_new_battle_system_unless_it_is_the_daily_road(catalog, day, core):
    session = quit_and_resume(Session.begin(catalog, standard_options(catalog, 1), day), catalog)
    session.set_core("cards")
    while session.battle is None:
        simulation.step(session, "novice")
    assert (session.core.id, session.log.day) == (core, day)
