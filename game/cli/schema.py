"""`spiritboard schema [KIND]`."""

import argparse

from components.definitions import Catalog
from game.cli.common import add_json_flag, print_json
from game.mods.schema import KINDS, schemas


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", choices=KINDS, help="one schema; with none, all of them by name")
    add_json_flag(parser)
    parser.set_defaults(run=run, with_mods=True)


def run(arguments: argparse.Namespace, catalog: Catalog) -> int:
    every = schemas(catalog)
    print_json(every[arguments.kind] if arguments.kind else every)
    return 0
