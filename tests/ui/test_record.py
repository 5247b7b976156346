"""What `tools.record` does before it films. Filming itself takes too long for a test."""

import subprocess
import sys
from pathlib import Path

import pytest

from components import board_actions as do
from components.terms import OPPONENT, PLAYER
from game.session import Session, standard_options
from tools.record import plan
from tools.record.desktop import RecordingError, running

ROOT = Path(__file__).parents[2]


def test_the_planned_play_comes_to_a_clash_within_three_rounds(catalog):
    session, action = Session.begin(catalog, standard_options(catalog, plan.quickest_seed(catalog))), None
    while session.battle is None:
        session.choose(plan.next_choice(session))
    while not isinstance(action, do.AttackSpirit):
        assert session.battle.view(PLAYER).turn.round <= 3
        if session.battle.acting == OPPONENT:
            session.play_opponent()
        else:
            session.act(PLAYER, action := plan.next_action(session))


def test_a_missing_program_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    command = [sys.executable, "-m", "tools.record", str(tmp_path / "out.mp4")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "ffmpeg" in done.stderr


def test_its_processes_end_when_it_fails():
    with pytest.raises(RecordingError), running([sys.executable, "-c", "import time; time.sleep(600)"]) as process:
        raise RecordingError
    assert process.returncode is not None
