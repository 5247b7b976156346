"""From starting Python to the first frame of the title, against the first frame of an empty Arcade window."""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

TARGET_RATIO = 1.5
_SHOW = "window.on_draw(); window.flip(); window.ctx.finish(); import os; os._exit(0)"
_AS_INSTALLED = "import sys; sys.modules['numpy'] = None\n"
"""Players have no numpy, which some of the game's libraries would import if they found it."""
_TITLE = f"""
from game.cli.main import main
from game.ui import launch

def show_and_stop(*arguments, open_window=launch.open_window):
    window = open_window(*arguments)
    {_SHOW}

launch.open_window = show_and_stop
main([])
"""
_PROGRAMS = {
    "empty window": f"import arcade; window = arcade.Window(1280, 720); window.clear(); {_SHOW}",
    "title": _TITLE,
}


def _run(program: str) -> tuple[float, float]:
    def worked() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    started, before = time.perf_counter(), worked()
    # An installed game has its bytecode, whatever this shell says.
    home = f"{os.environ['SPIRITBOARD_HOME']}/start"  # its own, or it would be a second copy of the game
    cached = {"SPIRITBOARD_HOME": home, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
    command = [sys.executable, "-c", _AS_INSTALLED + program]
    subprocess.run(command, check=True, stderr=subprocess.DEVNULL, env=os.environ | cached)
    return time.perf_counter() - started, worked() - before


def start_time(rounds: int) -> Iterator[str]:
    """The first round only writes the bytecode, and warms the disk and the shader cache."""
    taken = [[_run(program) for program in _PROGRAMS.values()] for _ in range(rounds + 1)][1:]
    medians = [[statistics.median(kind) for kind in zip(*side, strict=True)] for side in zip(*taken, strict=True)]
    for name, (elapsed, worked) in zip(_PROGRAMS, medians, strict=True):
        yield f"{name}: {elapsed:.2f} s; processor time {worked:.2f} s"
    (empty, empty_worked), (title, title_worked) = medians
    yield f"title / empty window: {title / empty:.2f}; by processor time {title_worked / empty_worked:.2f}"
    yield f"(target: {TARGET_RATIO})"
