"""What several commands share."""

import argparse
import json
from contextlib import suppress

import msgspec

from game.seeds import LARGEST_SEED, seed_of

LARGEST_COUNT = 1_000_000


def seed(text: str) -> int:
    if (number := seed_of(text)) is None:
        raise argparse.ArgumentTypeError(f"a seed is a word, or a whole number up to {LARGEST_SEED}")
    return number


def positive(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= LARGEST_COUNT:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {LARGEST_COUNT}, found '{text}'")
    return int(text)


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def print_json(value: object) -> None:
    text = json.dumps(msgspec.to_builtins(value))
    # The standard library indents several times slower, but msgspec refuses a file name that is not Unicode.
    with suppress(msgspec.DecodeError):
        text = msgspec.json.format(text)
    print(text)
