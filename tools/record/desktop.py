"""A private X server with a window manager, and a hand on its mouse."""

import os
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.ui.geometry import HEIGHT, SCREEN, WIDTH, Point
from game.ui.motion.easing import ease

PATIENCE = 90
_GLIDE_STEPS, _GLIDE_PAUSE = 8, 0.025
_WINDOW_MANAGER = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
<applications><application class="*">
<decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
</application></applications>
</openbox_config>"""


class RecordingError(Exception):
    pass


@contextmanager
def running(command: Sequence[object], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A process that is ended on the way out, if it has not ended by itself."""
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


def came_true(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def wait_until(condition: Callable[[], object], what: str) -> None:
    if not came_true(condition, PATIENCE):
        raise RecordingError(f"gave up waiting until {what}")


class Desktop:
    """It is as large as the game's virtual screen, so a place on the one is a place on the other."""

    def __init__(self, display: str) -> None:
        self.display = display
        self.environment = os.environ | {"DISPLAY": display}
        self._pointer = SCREEN.centre

    def has_window(self, title: str) -> bool:
        return bool(self._xdotool("search", "--onlyvisible", "--name", f"^{title}$", check=False))

    def close_window(self) -> None:
        self._xdotool("key", "alt+F4")

    def glide(self, to: Point) -> None:
        way = (self._pointer.towards(to, ease(step / _GLIDE_STEPS)) for step in range(1, _GLIDE_STEPS + 1))
        self._xdotool(*(word for x, y in way for word in ("mousemove", round(x), round(y), "sleep", _GLIDE_PAUSE)))
        self._pointer = to

    def click(self, at: Point) -> None:
        self.glide(at)
        self._xdotool("mousedown", 1, "sleep", 0.08, "mouseup", 1)

    def drag(self, start: Point, end: Point) -> None:
        self.glide(start)
        self._xdotool("mousedown", 1)
        self.glide(end)
        self._xdotool("sleep", 0.2, "mouseup", 1)

    def _xdotool(self, *words: object, check: bool = True) -> bytes:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, check=check).stdout


@contextmanager
def private_desktop(scratch: Path) -> Iterator[Desktop]:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    server = ["Xvfb", "-displayfd", 1, "-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        if not (number := xvfb.stdout and xvfb.stdout.readline().strip()):
            raise RecordingError("Xvfb did not start")
        desktop = Desktop(f":{number.decode()}")
        settings, ready = scratch / "openbox.xml", scratch / "managed"
        settings.write_text(_WINDOW_MANAGER)
        manager = ["openbox", "--sm-disable", "--config-file", settings, "--startup", shlex.join(["touch", str(ready)])]
        with running(manager, env=desktop.environment, **quiet):
            wait_until(ready.exists, "openbox has started")
            yield desktop
