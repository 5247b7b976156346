"""Measures the front end against its targets: `python -m tools.bench_frame [start] [memory] [python] [rate]`.

It needs Linux, and a display or ARCADE_HEADLESS=1. Python time is the main thread's processor time; with a software
renderer, the draw calls include the renderer's own work on vertices.
"""

import argparse
import functools
import os
import tempfile

from game.mods.loader import load_catalog
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, keeping
from game.ui.launch import LaunchOptions, open_window
from game.ui.window import GameWindow
from tools.bench import frames, memory, start

PARTS = ("start", "memory", "python", "rate")


@functools.cache
def window(keeper: Keeper) -> GameWindow:
    opened = open_window(load_catalog()[0], LaunchOptions(no_audio=True), keeper)
    opened.set_vsync(False)
    print(f"  {opened.ctx.info.RENDERER}, {opened.width} x {opened.height}")
    return opened


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--frames", type=int, default=1800)
    parser.add_argument("--runs", type=int, default=10)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with keeping(PlayerFiles()) as keeper:  # saves reach the disk on a thread of their own, as in play
        measure(arguments, keeper)


def measure(arguments: argparse.Namespace, keeper: Keeper) -> None:
    measures = {
        "start": lambda: start.start_time(5),
        "memory": lambda: memory.memory(window(keeper), arguments.runs),
        "python": lambda: frames.python_time(window(keeper), arguments.frames),
        "rate": lambda: frames.frame_rate(window(keeper), arguments.frames // 4),
    }
    for part in arguments.parts or PARTS:
        print(part, flush=True)
        for line in measures[part]():
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIRITBOARD_HOME"] = home
        main()
