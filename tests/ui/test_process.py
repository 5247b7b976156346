"""The game as a process: how it starts, fails and quits."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAME = [sys.executable, "-W", "error::ResourceWarning", "-m", "game"]


def run(command, *, cwd=ROOT, **environment):
    env = {name: value for name, value in {**os.environ, **environment}.items() if value is not None}
    return subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True, timeout=120, check=False)


def test_quit_after_exits_cleanly_with_no_sound_device(display):
    done = run([*GAME, "--quit-after", "3"], PYGLET_AUDIO=None)
    # Where the system has sound libraries but no card, they say so themselves.
    ours = [line for line in done.stderr.splitlines() if not line.startswith(("ALSA lib", "AL lib", "[ALSOFT]"))]
    assert (done.returncode, done.stdout, ours) == (0, "", [])


@pytest.mark.parametrize("keys", [("Escape", "Return"), ("alt+F4",)], ids=["from the menu", "by closing the window"])
def test_a_normal_quit_exits_cleanly(display, keys):
    with subprocess.Popen(GAME, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as game:
        try:
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Spiritboard$"]
            subprocess.run([*find, "windowactivate", "--sync"], check=True, timeout=60)
            for _ in range(120):  # the window shows a moment before the game listens
                subprocess.run(["xdotool", "key", *keys], check=True)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    game.wait(timeout=0.5)
                    break
            output, _ = game.communicate(timeout=10)
        finally:
            game.kill()
    assert (game.returncode, output) == (0, "")


@pytest.mark.parametrize(
    ("environment", "words"),
    [({"DISPLAY": None}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")],
)
def test_a_machine_that_cannot_show_the_game_is_told_in_one_sentence(display, environment, words):
    done = run(GAME, **environment)
    assert done.returncode == 1
    assert words in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_outside_the_checkout(display, tmp_path, source):
    pip = [sys.executable, "-m", "pip"]
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "--wheel-dir", tmp_path, ROOT], check=True)
        requirement = next(tmp_path.glob("*.whl"))
    elif (ROOT / ".git").exists() and shutil.which("git"):
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git checkout")
    site = tmp_path / "site"
    subprocess.run([*pip, "install", *offline, "--target", site, requirement], check=True)
    outside = {"cwd": tmp_path, "PYTHONPATH": str(site)}

    folders = run([sys.executable, "-c", "import assets, game; print(assets.__file__, game.__file__)"], **outside)
    assert [Path(file).parents[1] for file in folders.stdout.split()] == [site, site]
    for folder in ("assets", "content", "game"):
        assert files_in(site / folder) == files_in(ROOT / folder)
    played = run([site / "bin" / "spiritboard", "--quit-after", "1"], **outside)
    assert (played.returncode, played.stderr) == (0, "")
    assert run([site / "bin" / "spiritboard", "sim", "run", "--count", "1"], **outside).returncode == 0


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix != ".pyc"}
