"""Sends random events to the real window, on a display of its own. Needs Xvfb and openbox.

python -m tools.trials.monkey [--events 100000] [--seed 1] [--battles]
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from game.mods.loader import load_catalog
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, keeping
from game.ui.launch import LaunchOptions, open_window
from tools.record.desktop import private_desktop

EXAMPLES = Path(__file__).parents[3] / "docs/examples"


def final_kinds(kind: type) -> set[type]:
    """The game's own classes below it that are nobody's base."""
    children = [child for child in kind.__subclasses__() if child.__module__.startswith("game.")]
    return {final for child in children for final in final_kinds(child)} or {kind}


def install_examples(keeper: Keeper) -> None:
    """So that mods come and go under saved runs and the history, and a mod's core is played too."""
    shutil.copytree(EXAMPLES / "dojoji", keeper.files.mods / "dojoji")
    shutil.copytree(EXAMPLES / "dice_duel/dice_duel", keeper.files.plugins / "dice_duel")
    keeper.change_settings(enabled_code_mods=("dice_duel",))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--battles", action="store_true", help="hand it saves from the thick of a battle")
    arguments, start = parser.parse_args(), time.process_time()
    with tempfile.TemporaryDirectory() as scratch, private_desktop(Path(scratch)) as desktop:
        os.environ["DISPLAY"] = desktop.display
        with keeping(PlayerFiles(Path(scratch, "home"))) as keeper:
            install_examples(keeper)
            window = open_window(load_catalog()[0], LaunchOptions(no_audio=True), keeper)
            from game.ui.screen import Screen  # these import arcade, which needs the display
            from tools.trials.monkey.monkey import Monkey

            monkey = Monkey(window, arguments.seed, into_battles=arguments.battles)
            try:
                monkey.play(arguments.events)
            finally:
                visits = ", ".join(f"{kind.__name__} {count}" for kind, count in monkey.screens.most_common())
                missed = sorted(kind.__name__ for kind in final_kinds(Screen) - monkey.screens.keys())
                print(f"{monkey.events} events in {time.process_time() - start:.0f} CPU s")
                print(f"{monkey.hands.frames} frames, {monkey.hands.painted} of them painted")
                print(f"errors and dead ends: {monkey.faults.total()}")
                print(f"checks passed: {dict(monkey.checks)}")
                print(f"antics on {len(monkey.screens)} screens: {visits}\nnot visited: {', '.join(missed) or 'none'}")
                window.close()
    return bool(monkey.faults)


sys.exit(main())
