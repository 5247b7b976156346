"""A private X server with a window manager, and the real window on it."""

import os
import shutil
import subprocess
import sys
import time

import pytest


def _wait_for_the_manager(desktops="3"):
    """One that obeys has finished starting. It is not asked to switch desktops, whose sign would swallow clicks."""
    for _ in range(600):
        command = ["xdotool", "set_num_desktops", desktops, "get_num_desktops"]
        if subprocess.run(command, capture_output=True, text=True).stdout.strip() == desktops:
            return
        time.sleep(0.05)
    pytest.fail("the window manager did not start")


@pytest.fixture(scope="session")
def display():
    if sys.platform != "linux":
        pytest.skip("the window tests need Xvfb")
    if missing := [program for program in ("Xvfb", "xdotool", "openbox") if not shutil.which(program)]:
        pytest.fail(f"{', '.join(missing)} not found: `python3 tools/start.py test` installs or names the packages")
    reader, writer = os.pipe()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], **quiet)
    os.close(writer)
    with os.fdopen(reader) as announced, pytest.MonkeyPatch.context() as patch:
        name = f":{announced.readline().strip()}"
        patch.setenv("DISPLAY", name)
        patch.setenv("PYGLET_AUDIO", "silent")
        manager = subprocess.Popen(["openbox"], **quiet)
        _wait_for_the_manager()
        yield name
    for process in (manager, server):
        process.terminate()
        process.wait()


@pytest.fixture
def open_game(display, catalog):
    from game.ui.launch import LaunchOptions, open_window
    from tests.ui.game import RunningGame

    games = []

    def start(seed=1, language=None, practice=None, catalog=catalog):
        """A second call quits the first game and starts another."""
        if games:
            games.pop().close()
        games.append(RunningGame(open_window(catalog, LaunchOptions(seed, language, no_audio=True, practice=practice))))
        return games[-1]

    yield start
    for game in games:
        game.close()
