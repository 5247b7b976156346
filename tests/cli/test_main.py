import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.mods.loader import load_catalog

ROOT = Path(__file__).parents[2]
COMMANDS = [
    ["clash", str(ROOT / "tests" / "cases" / "clash.json")],
    ["content"],
    ["sim", "run", "--count", "1", "--agent", "random"],
    ["sim", "battle", "--count", "1", "--agent", "random", "--versus", "random"],
]


def python(*arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | variables
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "clash",
        "content extra",
        "--lang fr content",
        "sim",
        "sim run --count 0",
        "sim run --count many",
        f"sim run --count {10**30}",
        f"sim run --seed {10**30}",
        "sim run --jobs 0",
        "sim run --agent nobody",
        "sim battle --lanes 4",
    ],
)
def test_wrong_usage_exits_2(spiritboard, line):
    ran = spiritboard(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("usage:")


def test_broken_content_exits_1_and_is_named(spiritboard, monkeypatch, tmp_path):
    monkeypatch.setattr(main, "load_catalog", lambda: load_catalog(tmp_path))
    ran = spiritboard("content", "--json")
    assert (ran.status, ran.out) == (1, "")
    assert f"{tmp_path / 'tuning.json'}: error: is missing" in ran.err


def test_these_commands_import_no_window_library():
    script = (
        "import sys; from game.cli.main import main\n"
        f"print([main(command) for command in {COMMANDS}], sorted({{'arcade', 'pyglet'}} & set(sys.modules)))"
    )
    assert python("-c", script).splitlines()[-1] == "[0, 0, 0, 0] []"


def test_japanese_does_not_stop_an_ascii_console():
    assert "\\u" in python("-m", "game", "--lang", "ja", "content", PYTHONIOENCODING="ascii")


def test_runs_are_the_same_in_any_process_and_with_any_number_of_jobs():
    command = ("-m", "game", "sim", "run", "--count", "2", "--seed", "11", "--json", "--jobs")
    one, two = (json.loads(python(*command, number, PYTHONHASHSEED=number)) for number in ("1", "2"))
    assert one == two
    assert len(one["runs"]) == 2
