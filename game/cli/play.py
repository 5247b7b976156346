"""`spiritboard` with no command: the game."""

import argparse
import math
import sys

from components.definitions import Catalog
from game.cli.common import seed
from game.replays.playback import Playback

LANGUAGES = ("en", "ja")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds, found '{text}'")
    return seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=seed, metavar="S", help="the seed of new runs: a number or a word")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language, in place of the saved setting")
    parser.add_argument("--windowed", action="store_true", help="start in a window, whatever the setting")
    parser.add_argument("--no-audio", action="store_true", help="never open a sound device")
    parser.add_argument("--quit-after", type=_seconds, metavar="SECONDS", help="quit by itself")
    parser.set_defaults(run=run, with_mods=False, card=None)  # the game lays its own mods, to reload them


def add_try_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="its id, such as yurei or my_mod:paper_crane")
    parser.add_argument("--seed", type=seed, default=argparse.SUPPRESS, metavar="S")
    add_window_arguments(parser)


def add_window_arguments(parser: argparse.ArgumentParser) -> None:
    """With no defaults, or they would overwrite flags given before the command's name."""
    parser.add_argument("--windowed", action="store_true", default=argparse.SUPPRESS)
    parser.add_argument("--no-audio", action="store_true", default=argparse.SUPPRESS)
    parser.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)
    parser.add_argument("--quit-after", type=_seconds, default=argparse.SUPPRESS, metavar="SECONDS")


def run(arguments: argparse.Namespace, catalog: Catalog, playback: Playback | None = None) -> int:
    from game.ui.launch import CrashedError, LaunchOptions, NoWindowError, launch  # the others need no display

    try:
        launch(
            catalog,
            LaunchOptions(
                arguments.seed,
                arguments.lang,
                arguments.windowed,
                arguments.no_audio,
                arguments.quit_after,
                arguments.card,
                playback,
            ),
        )
    except (NoWindowError, CrashedError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
