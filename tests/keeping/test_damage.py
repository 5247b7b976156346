"""Files that are empty, cut, garbled, older or newer."""

import json
import random
from contextlib import suppress

import pytest

from game.saves.files import PlayerFiles
from game.saves.formats import VERSION, Versioned
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.saves.store import Store
from game.session import Session, standard_options
from tests.keeping.faults import Death, FailingDisk
from tools.trials.headlong import step

NAMES = ("run", "profile", "settings")
DAMAGE = {
    "empty": lambda raw: b"",
    "cut": lambda raw: raw[: len(raw) // 2],
    "zeroed": lambda raw: bytes(len(raw)),
    "garbled": lambda raw: raw[:12] + bytes(range(128, 256)) + raw[12:],
    "of another shape": lambda raw: b'{"version": 2, "session": 1, "codex": 1, "speed": []}',
    "bottomless": lambda raw: b'{"version": 1, "x": ' + b"[" * 100_000,
}


def contents(home):
    return {path.name: path.read_bytes() for path in home.iterdir() if path.is_file()}


@pytest.fixture
def played(catalog):
    """Leaves all three files, in the middle of a battle. Returns the keeper and the hashes of the last two saves."""
    keeper, session, hashes = Keeper(PlayerFiles()), Session.begin(catalog, standard_options(catalog, 1)), []
    while session.battle is None:
        step(session)
    keeper.change_settings(language="ja", speed=8)
    keeper.note_progress(session)
    for _ in range(2):
        keeper.save(session)
        hashes.append(session.state_hash())
        step(session, patience=10**9)
    return keeper, hashes


def spoil(home, name, damage):
    path = home / f"{name}.json"
    path.write_bytes(raw := DAMAGE[damage](path.read_bytes()))
    return raw


def opened(catalog):
    keeper = Keeper(PlayerFiles())
    return keeper, keeper.resume(catalog)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", NAMES)
def test_the_backup_of_a_damaged_file_is_offered_and_the_bad_file_is_kept(catalog, home, played, name, damage):
    earlier, hashes = played
    bad = spoil(home, name, damage)
    before = contents(home)

    keeper, _ = opened(catalog)
    assert (list(keeper.offers), contents(home)) == ([getattr(keeper.files, name)], before)
    keeper.answer_offer(getattr(keeper.files, name), restore=True)

    keeper, session = opened(catalog)
    assert (keeper.profile, keeper.settings) == (earlier.profile, earlier.settings)
    assert session.state_hash() == hashes[name != "run"]
    assert (keeper.offers, keeper.take_troubles(), contents(home)[f"{name}.kept-1.json"]) == ({}, [], bad)


@pytest.mark.parametrize("name", NAMES)
def test_a_backup_that_is_declined_is_kept_too_and_not_offered_again(catalog, home, played, name):
    kept = {spoil(home, name, "cut"), (home / f"{name}.backup.json").read_bytes()}
    keeper, _ = opened(catalog)
    keeper.answer_offer(getattr(keeper.files, name), restore=False)

    blank = {"run": None, "profile": Profile(), "settings": Settings()}[name]
    assert (getattr(PlayerFiles(), name).read(), opened(catalog)[0].offers) == (blank, {})
    assert kept <= set(contents(home).values())


def test_a_kill_at_any_step_of_restoring_leaves_the_run_or_the_offer(catalog, home, played):
    spoil(home, "run", "cut")
    before = contents(home)
    for first in range(100):
        for path in home.iterdir():
            path.unlink()
        for name, raw in before.items():
            (home / name).write_bytes(raw)
        keeper, _ = opened(catalog)
        with FailingDisk("a kill", first).in_place() as disk, suppress(Death):
            keeper.answer_offer(keeper.files.run, restore=True)
        keeper, session = opened(catalog)
        assert session or keeper.offers
        if len(disk.steps) <= first:
            break
    assert session.state_hash() == played[1][0]


@pytest.mark.parametrize("name", NAMES)
def test_with_no_good_backup_the_player_is_told_and_the_file_is_kept(catalog, home, played, name):
    bad = spoil(home, name, "garbled")
    spoil(home, f"{name}.backup", "empty")
    keeper, _ = opened(catalog)
    assert (keeper.offers, [trouble.path.name for trouble in keeper.take_troubles()]) == ({}, [f"{name}.json"])

    keeper.save(session := Session.begin(catalog, standard_options(catalog, 2)))
    keeper.note_progress(session)
    keeper.change_settings(speed=4)
    assert contents(home)[f"{name}.kept-1.json"] == bad


def test_no_changed_byte_or_value_stops_the_start(catalog, home, played):
    dice, whole, outcomes = random.Random(1), contents(home), set()
    for _ in range(150):
        name = f"{dice.choice(('run', *NAMES))}.json"
        raw = bytearray(whole[name])
        digits = [place for place, byte in enumerate(raw) if chr(byte).isdigit()]
        raw[dice.choice(dice.choice((digits, range(len(raw)))))] = dice.choice(b'0123456789-"x\xff')
        (home / name).write_bytes(raw)
        keeper = Keeper(PlayerFiles(), guest=True)
        keeper.resume(catalog)
        outcomes.add(bool(keeper.offers))
        (home / name).write_bytes(whole[name])
    assert outcomes == {True, False}


def test_a_newer_versions_files_are_never_touched_and_play_is_saved_beside_them(catalog, home, played):
    for name in NAMES:
        (home / f"{name}.json").write_text(json.dumps({"version": VERSION + 1, "unheard_of": name}))
    theirs = contents(home)

    keeper, session = opened(catalog)
    assert (session, [trouble.newer for trouble in keeper.take_troubles()]) == (None, [True] * 3)
    keeper.save(session := Session.begin(catalog, standard_options(catalog, 2)))
    keeper.note_progress(session)
    keeper.change_settings(speed=4)

    again, resumed = opened(catalog)
    assert (resumed.state_hash(), again.profile, again.settings.speed) == (session.state_hash(), keeper.profile, 4)
    again.forget_run(catalog)
    assert theirs.items() <= contents(home).items()


class Lantern(Versioned):
    flames: int
    migrations = {  # noqa: RUF012
        1: lambda old: {"flames": old["candles"]},
        0: lambda old: {"candles": len(old["wicks"])},
    }


@pytest.mark.parametrize("file", [{"version": 0, "wicks": "iii"}, {"version": 1, "candles": 3}])
def test_an_older_file_passes_through_each_later_migration_in_turn(tmp_path, file):
    (tmp_path / "lantern.json").write_text(json.dumps(file))
    assert Store(tmp_path / "lantern.json", Lantern).read() == Lantern(3)
