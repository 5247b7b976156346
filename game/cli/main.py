"""Parses the command line. Exit status: 0 fine, 1 the input has errors, 2 wrong usage."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from components.definitions import Catalog
from game.cli import check, clash, content, mod, play, schema, sim
from game.mods.loader import find_mods, lay_mods, load_catalog
from game.mods.problems import ContentError, plain
from game.saves.files import PlayerFiles
from game.saves.formats import Settings
from game.saves.store import UnreadableError

INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spiritboard", description="With no command, plays the game.")
    parser.add_argument("--version", action="version", version=f"spiritboard {version('spiritboard')}")
    play.add_arguments(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    clash.add_arguments(commands.add_parser("clash", help="resolve clash cases and explain each step"))
    play.add_try_arguments(commands.add_parser("try", help="open a practice battle with a card in hand"))
    check.add_arguments(commands.add_parser("check", help="check mods; with no path, all that is installed"))
    mod.add_arguments(commands.add_parser("mod", help="start a mod"))
    schema.add_arguments(commands.add_parser("schema", help="print the JSON Schemas of mod files"))
    content.add_arguments(commands.add_parser("content", help="list what is loaded"))
    sim.add_arguments(commands.add_parser("sim", help="let agents play runs or battles"))
    return parser


def _with_mods(base: Catalog) -> Catalog:
    files = PlayerFiles()
    try:
        settings = files.settings.read() or Settings()
    except UnreadableError:
        settings = Settings()
    catalog, mods = lay_mods(base, find_mods(files.mods), settings.disabled_mods)
    for broken in (each for each in mods if each.errors.problems and each.id not in settings.disabled_mods):
        print(plain(f"{broken.path}: warning: this mod has errors; `spiritboard check` lists them"), file=sys.stderr)
    return catalog


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Japanese names must not stop an ASCII console
    arguments = build_parser().parse_args(argv)
    try:
        catalog, warnings = load_catalog()
        for warning in warnings:
            print(warning, file=sys.stderr)
        status: int = arguments.run(arguments, _with_mods(catalog) if arguments.with_mods else catalog)
        sys.stdout.flush()
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 0
    return status
