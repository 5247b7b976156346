"""Cursed runs and unlocks, in the player's files."""

import shutil
from pathlib import Path

import pytest

from components.run import Ending, Epilogue, Scene, Unlocks
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.session import Session
from game.simulation import Walker, step
from systems.run import run
from systems.world import TABLE


def won(catalog):
    world = run.start(catalog, Walker().options(catalog, 1))
    world.set(TABLE, Scene(Epilogue(Ending.VICTORY, told=True)))
    return Session(catalog, world)


@pytest.mark.parametrize("core", ["board", "command", "cards"])
def test_a_saved_cursed_run_resumes_and_goes_on_the_same(catalog, core):
    session, fought = Session.begin(catalog, Walker("medium", 10).options(catalog, 3, core)), False
    for _ in range(12):
        Keeper(PlayerFiles()).save(session)
        resumed = Keeper(PlayerFiles()).resume(catalog)
        assert (resumed.state_hash(), resumed.catalog.tuning) == (session.state_hash(), session.catalog.tuning)
        for _ in range(5):
            if not session.ending:
                assert step(resumed, "random") == step(session, "random")
                fought = fought or session.battle is not None
        assert resumed.state_hash() == session.state_hash()
    assert fought
    assert resumed.catalog.tuning != catalog.tuning


def test_a_profile_of_version_1_opens_and_takes_an_unlock_at_once_and_only_once(catalog, home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "saves/v1/profile.json", home)
    keeper = Keeper(PlayerFiles())
    assert (keeper.take_troubles(), keeper.profile.unlocked, bool(codex := keeper.profile.codex)) == (
        [],
        Unlocks(),
        True,
    )

    assert keeper.note_progress(won(catalog)) == Unlocks(curse=1)

    keeper = Keeper(PlayerFiles())
    assert keeper.note_progress(won(catalog)) == Unlocks()
    assert keeper.profile.unlocked == keeper.profile.fresh == Unlocks(curse=1)
    assert keeper.profile.codex[: len(codex)] == codex


def test_a_new_run_has_unlocked_nothing_yet(catalog):
    keeper = Keeper(PlayerFiles())
    keeper.note_progress(won(catalog))
    keeper.note_beginning(Session.begin(catalog, Walker(curse=1).options(catalog, 1)))
    assert (keeper.profile.unlocked, keeper.profile.fresh, keeper.profile.last_curse) == (
        Unlocks(curse=1),
        Unlocks(),
        1,
    )
