"""The log of a run, in the save and as a replay."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.ai import agents
from game.replays.log import ChangedCore, LeftBattle
from game.replays.playback import verify
from game.replays.replay import read_replay, replay_of
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.session import Session, standard_options
from game.simulation import step
from systems.system import RefusedError
from tests.replays.recorded import played


@pytest.mark.parametrize("core", ["board", "command", "cards"])
def test_a_whole_run_plays_back_from_its_file_with_no_agent_asked(catalog, core, tmp_path, monkeypatch):
    session = played(catalog, core)
    (path := tmp_path / "run.replay").write_bytes(msgspec.json.encode(replay_of(session)))
    for table in ("BOARD_AGENTS", "PARTY_AGENTS"):
        for name in list(getattr(agents, table)):
            monkeypatch.delitem(getattr(agents, table), name)

    again = verify(read_replay(path), catalog)

    assert (again.state(), again.log.steps) == (session.state(), session.log.steps)
    assert any(isinstance(each, LeftBattle) for each in session.log.steps)


def test_the_log_outlives_saves_and_holds_a_change_of_battle_system(catalog):
    session = Session.begin(catalog, standard_options(catalog, 5))
    identity = session.log.id
    session.set_core("command")
    for _ in range(6):
        for _ in range(7):
            session.ending or step(session, "random")
        Keeper(PlayerFiles()).save(session)
        session = Keeper(PlayerFiles()).resume(catalog)

    assert (session.log.id, session.log.options.core, session.log.steps[0]) == (identity, "", ChangedCore("command"))
    assert verify(replay_of(session), catalog).state() == session.state()


def test_a_refused_action_is_not_logged(catalog):
    session = Session.begin(catalog, standard_options(catalog, 5))
    with pytest.raises(RefusedError):
        session.leave_battle()
    assert session.log.steps == []


def test_two_runs_of_one_seed_are_told_apart(catalog):
    first, second = (Session.begin(catalog, standard_options(catalog, 5)) for _ in range(2))
    assert (first.log.id != second.log.id, first.state_hash()) == (True, second.state_hash())


def test_a_save_with_a_damaged_log_opens_and_has_no_replay(catalog, home):
    Keeper(PlayerFiles()).save(session := Session.begin(catalog, standard_options(catalog, 5)))
    save = json.loads((home / "run.json").read_bytes())
    save["log"]["steps"] = [["Danced"]]
    (home / "run.json").write_text(json.dumps(save))

    resumed = PlayerFiles().resume(catalog)

    assert (resumed.state_hash(), replay_of(resumed)) == (session.state_hash(), None)


def test_a_save_older_than_logs_opens_and_has_no_replay(catalog, home):
    home.mkdir()
    old = next(
        path
        for path in sorted((Path(__file__).parents[1] / "saves/v1").glob("*.json"))
        if b'"session"' in path.read_bytes()
    )
    shutil.copy(old, home / "run.json")
    step(session := PlayerFiles().resume(catalog), "random")
    assert replay_of(session) is None
