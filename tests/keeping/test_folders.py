"""Where the files are, who may write them, and real kills."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.saves.files import PlayerFiles
from game.saves.keeper import keeping
from game.session import Session, standard_options

ROOT = Path(__file__).parents[2]


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.name != "lock"}


def play(keeper, catalog, seed):
    keeper.save(session := Session.begin(catalog, standard_options(catalog, seed)))
    keeper.note_progress(session)
    keeper.change_settings(music_volume=seed)
    keeper.keep_file(keeper.files.replay_of(str(seed)), b"{}")
    keeper.scribe.catch_up()
    return session.state_hash()


@pytest.mark.skipif(sys.platform != "linux", reason="these are the folders of Linux")
def test_the_files_go_to_the_user_folders_of_a_home_with_spaces_and_japanese(catalog, tmp_path, monkeypatch):
    home = tmp_path / "山田 花子 の ホーム"
    for name in ("SPIRITBOARD_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(home))
    with keeping(PlayerFiles()) as keeper:
        state = play(keeper, catalog, 1)

    assert PlayerFiles().resume(catalog).state_hash() == state
    assert {str(path.relative_to(home)) for path in contents(home)} >= {
        ".local/share/spiritboard/run.json",
        ".local/share/spiritboard/profile.json",
        ".config/spiritboard/settings.json",
    }
    assert PlayerFiles().logs == home / ".local/state/spiritboard/log"


def test_a_second_copy_plays_but_writes_nothing(catalog, home):
    with keeping(PlayerFiles()) as first:
        state = play(first, catalog, 1)
        before = contents(home)
        with keeping(PlayerFiles()) as second:
            assert (first.guest, second.guest, second.resume(catalog).state_hash()) == (False, True, state)
            assert play(second, catalog, 2) == second.resume(catalog).state_hash()
            second.forget_run(catalog)
        assert contents(home) == before
    with keeping(PlayerFiles()) as later:
        assert not later.guest


def test_the_command_line_leaves_the_settings_to_a_game_that_is_running(capsys):
    with keeping(PlayerFiles()):
        assert main(["mod", "disable", "any"]) == 1
    assert ("the game is running" in capsys.readouterr().err, PlayerFiles().settings.read()) == (True, None)


def test_a_folder_that_takes_no_lock_is_no_second_copy(home):
    home.write_text("a file where the folder should be")
    with keeping(PlayerFiles()) as keeper:
        assert not keeper.guest


def test_real_kills_lose_one_action_at_most():
    command = [sys.executable, "-m", "tools.trials.kills", "--kills", "6"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("6 kills")
