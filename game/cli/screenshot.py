"""`spiritboard screenshot`: every screen, figure and effect as PNG."""

import argparse
import re
import sys
from pathlib import Path

from msgspec.structs import replace

from components.definitions import Catalog
from game.cli.loading import read_settings
from game.cli.play import LANGUAGES
from game.mods.problems import plain
from game.saves.files import PlayerFiles

PARTS = ("screens", "effects", "cast")
SMALLEST, LARGEST = (320, 180), (7680, 4320)


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        width, height = map(int, match.groups())
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    limits = "from {}x{} to {}x{}".format(*SMALLEST, *LARGEST)
    raise argparse.ArgumentTypeError(f"expected a size such as 1920x1080, {limits}, found '{text}'")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it is missing")
    # No default, or it would overwrite the flag given before the command's name.
    parser.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help="default: the saved setting")
    parser.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH", help="default: 1280x720")
    parser.add_argument("--only", choices=PARTS, action="append", help="just this part; may be given again")
    parser.set_defaults(run=run, with_mods=False)  # the app lays its own mods


def run(arguments: argparse.Namespace, catalog: Catalog) -> int:
    from game.ui.gallery.launch import Commission, make_gallery  # the other commands must not load the front end
    from game.ui.launch import NoWindowError

    settings = read_settings(PlayerFiles())
    settings = replace(settings, language=arguments.lang or settings.language)
    parts = [part for part in PARTS if part in (arguments.only or PARTS)]
    try:
        album = make_gallery(catalog, Commission(arguments.folder, arguments.size, parts, settings))
    except NoWindowError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(plain(f"{arguments.folder}: pictures cannot be saved here: {error.strerror or error}"), file=sys.stderr)
        return 1
    for warning in album.warnings:
        print(plain(f"warning: {warning}"), file=sys.stderr)
    print(plain(f"{len(album.files)} pictures in {arguments.folder}"))
    return 0
