"""Parses the command line. Exit status: 0 fine, 1 the input has errors, 2 wrong usage."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from game.cli import check, clash, content, mod, play, replay, schema, screenshot, sim
from game.cli.loading import load_mods
from game.mods.code_mods import CodeModError, blaming
from game.mods.loader import load_catalog
from game.mods.problems import ContentError
from game.simulation import EndlessRunError

INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spiritboard", description="With no command, plays the game.")
    parser.add_argument("--version", action="version", version=f"spiritboard {version('spiritboard')}")
    play.add_arguments(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    clash.add_arguments(commands.add_parser("clash", help="resolve clash cases and explain each step"))
    play.add_try_arguments(commands.add_parser("try", help="open a practice battle with a card in hand"))
    check.add_arguments(commands.add_parser("check", help="check mods; with no path, all that is installed"))
    mod.add_arguments(commands.add_parser("mod", help="start a mod, or turn a code mod on or off"))
    schema.add_arguments(commands.add_parser("schema", help="print the JSON Schemas of mod files"))
    content.add_arguments(commands.add_parser("content", help="list what is loaded"))
    sim.add_arguments(commands.add_parser("sim", help="let agents play runs, battles or one encounter"))
    replay.add_arguments(commands.add_parser("replay", help="watch a recorded run, or verify it"))
    screenshot.add_arguments(commands.add_parser("screenshot", help="save every screen, figure and effect as PNG"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Japanese names must not stop an ASCII console
    arguments = build_parser().parse_args(argv)
    try:
        catalog, warnings = load_catalog()
        for warning in warnings:
            print(warning, file=sys.stderr)
        arguments.installed = installed = load_mods(catalog) if arguments.with_mods else None
        with blaming(installed.code_mods if installed else ()):
            status: int = arguments.run(arguments, installed.catalog if installed else catalog)
        sys.stdout.flush()
    except (ContentError, CodeModError, EndlessRunError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 0
    return status
