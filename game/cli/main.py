"""Parses the command line. Exit status: 0 fine, 1 the input has errors, 2 wrong usage."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib.metadata import version

from game.cli import play
from game.cli.loading import load_mods
from game.mods.code_mods import CodeModError, blaming
from game.mods.loader import load_catalog
from game.mods.problems import ContentError
from game.simulation import EndlessRunError

INTERRUPTED = 130
_COMMANDS = {
    "clash": ("clash:add_arguments", "resolve clash cases and explain each step"),
    "try": ("play:add_try_arguments", "open a practice battle with a card in hand"),
    "check": ("check:add_arguments", "check mods; with no path, all that is installed"),
    "mod": ("mod:add_arguments", "start a mod, or turn a code mod on or off"),
    "schema": ("schema:add_arguments", "print the JSON Schemas of mod files"),
    "content": ("content:add_arguments", "list what is loaded"),
    "sim": ("sim:add_arguments", "let agents play runs, battles or one encounter"),
    "replay": ("replay:add_arguments", "watch a recorded run, or verify it"),
    "screenshot": ("screenshot:add_arguments", "save every screen, figure and effect as PNG"),
}


def build_parser(words: Sequence[str] | None = None) -> argparse.ArgumentParser:
    """Given the `words` that it will parse, it imports only the command that they name."""
    parser = argparse.ArgumentParser(prog="spiritboard", description="With no command, plays the game.")
    parser.add_argument("--version", action="version", version=f"spiritboard {version('spiritboard')}")
    play.add_arguments(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (adder, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if words is None or name in words:
            pkgutil.resolve_name(f"game.cli.{adder}")(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Japanese names must not stop an ASCII console
    words = sys.argv[1:] if argv is None else argv
    arguments = build_parser(words).parse_args(words)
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
