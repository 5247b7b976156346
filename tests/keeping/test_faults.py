"""A kill, a full disk and a read-only folder at every step of every write."""

import shutil
import threading
from contextlib import suppress

import pytest

from game.replays.playback import verify
from game.replays.replay import read_replay
from game.saves import disk, scribe
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, keeping
from game.session import Session, standard_options
from tests.keeping.faults import FAULTS, Death, FailingDisk
from tools.trials.headlong import step


@pytest.fixture(scope="module")
def last_steps(catalog):
    """A won run: its state and log one action before its end, when nothing of it is in the profile."""
    for seed in range(200):
        session = Session.begin(catalog, standard_options(catalog, seed))
        while session.ending is None:
            before = session.state() if session.battle is None else None
            step(session, patience=1)
        if session.ending == "victory":
            session.log.steps.pop()
            return before, session.log
    raise AssertionError("no run was won")


def restart(catalog, home):
    keeper = Keeper(PlayerFiles(home))
    session = keeper.resume(catalog)
    assert (keeper.take_troubles(), keeper.offers) == ([], {})
    return keeper, session


def finish(keeper, session):
    """The last action, and the result screen's way out: between them, a write of every kind."""
    if session and not session.ending:
        step(session)
        keeper.save(session)
        keeper.note_progress(session)
    keeper.change_settings(speed=4)
    if session:
        keeper.forget_run(session.catalog)


@pytest.fixture
def start(catalog, last_steps, tmp_path):
    session = Session.resume(catalog, last_steps[0])
    session.log = last_steps[1]
    Keeper(PlayerFiles(tmp_path / "start")).save(session)
    restart(catalog, tmp_path / "start")
    return lambda name: shutil.copytree(tmp_path / "start", tmp_path / str(name))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_any_step_loses_one_action_at_most_and_counts_the_run_once(catalog, start, fault):
    unbroken, session = restart(catalog, start("unbroken"))
    states = [session.state_hash()]
    with FailingDisk().in_place() as listed:
        finish(unbroken, session)
    states.append(session.state_hash())
    assert {"mkdir", "open", "write", "fsync", "replace", "unlink"} <= set(listed.steps)
    assert (len(unbroken.profile.history), unbroken.profile.unlocked.curse) == (1, 1)

    for first in range(len(listed.steps)):
        keeper, session = restart(catalog, home := start(first))
        with FailingDisk(fault, first).in_place(), suppress(Death):
            finish(keeper, session)
        if fault != "a kill" and first < len(listed.steps) - 1:  # the last step only syncs the folder
            assert [type(trouble) for trouble in keeper.take_troubles()] == [OSError]

        keeper, session = restart(catalog, home)
        assert session.state_hash() in states if session else keeper.profile == unbroken.profile
        finish(keeper, session)
        keeper, session = restart(catalog, home)
        assert (session, keeper.profile, keeper.settings.speed) == (None, unbroken.profile, 4)
        (replay,) = (home / "replays").glob("*.replay")
        assert read_replay(replay).state_hash == states[-1]
    assert verify(read_replay(replay), catalog).ending == "victory"


def test_what_could_not_be_written_is_still_played_and_is_written_once_it_can_be(catalog, start):
    keeper, session = restart(catalog, home := start("home"))
    with FailingDisk("a full disk", 0).in_place():
        step(session)
        keeper.save(session)
        keeper.note_progress(session)
        assert keeper.resume(catalog).state_hash() == session.state_hash()
    assert keeper.scribe.failure

    keeper.change_settings(speed=4)

    assert keeper.scribe.failure is None
    assert PlayerFiles(home).resume(catalog).state_hash() == session.state_hash()
    assert PlayerFiles(home).profile.read() == keeper.profile


def test_a_run_is_not_removed_while_the_profile_lacks_it(catalog, start):
    keeper, session = restart(catalog, home := start("home"))
    (home / "profile.json.tmp").mkdir()
    finish(keeper, session)
    (home / "profile.json.tmp").rmdir()
    assert len(restart(catalog, home)[0].profile.history) == 1


def test_a_write_is_synced_before_it_takes_the_name_and_the_name_after(home):
    home.mkdir()
    with FailingDisk().in_place() as listed:
        disk.put(home / "file", b"words")
    assert listed.steps[:5] == ["mkdir", "open", "write", "fsync", "replace"]
    assert listed.steps[5:] in (["fsync"], [])  # Windows cannot sync a folder


def test_saving_never_waits_for_the_disk_but_the_next_action_and_quitting_do(catalog, monkeypatch):
    answers, put = threading.Event(), disk.put
    monkeypatch.setattr(disk, "put", lambda path, raw: (answers.wait(60), put(path, raw)))
    monkeypatch.setattr(scribe, "PATIENCE", 0.01)
    session = Session.begin(catalog, standard_options(catalog, 1))
    with keeping(PlayerFiles()) as keeper:
        for _ in range(3):
            step(session)
            keeper.save(session)
        assert (PlayerFiles().resume(catalog), keeper.take_troubles()) == (None, [])

        keeper.scribe.catch_up()
        assert [type(trouble) for trouble in keeper.take_troubles()] == [TimeoutError]
        answers.set()
    assert (PlayerFiles().resume(catalog).state_hash(), keeper.scribe.failure) == (session.state_hash(), None)
