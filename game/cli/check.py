"""`spiritboard check [PATH...]`."""

import argparse
import gc
import os
import sys
from pathlib import Path

from msgspec.structs import replace

from components.definitions import Catalog
from game.cli.common import add_json_flag, print_json
from game.cli.loading import read_settings
from game.mods.code_mods import CodeModError
from game.mods.installed import Installed, find_data_mods, load_installed
from game.mods.loader import BASE_GAME, load_catalog
from game.mods.manifest import Mod, open_mod
from game.mods.problems import Problem, grouped
from game.saves.files import PlayerFiles


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a mod: a file, a folder or a zip")
    parser.add_argument("--all", action="store_true", help="list every warning, instead of grouping those alike")
    add_json_flag(parser)
    parser.set_defaults(run=run, with_mods=False)


def run(arguments: argparse.Namespace, base: Catalog) -> int:
    gc.disable()  # a large set makes many objects and little garbage, and searching them costs a tenth of the time
    try:
        cards, problems = _check_paths(base, arguments.paths) if arguments.paths else _check_everything()
    finally:
        gc.enable()
    groups = [group for problem in problems for group in grouped([problem])] if arguments.all else grouped(problems)
    errors = sum(problem.is_error for problem in problems)
    if arguments.json:
        entries = [(g.first.is_error, _as_json(g.first) | {"also": [_as_json(p) for p in g.also]}) for g in groups]
        print_json(
            {
                "cards": cards,
                "errors": [entry for is_error, entry in entries if is_error],
                "warnings": [entry for is_error, entry in entries if not is_error],
            }
        )
    else:
        counts = ((cards, "card"), (errors, "error"), (len(problems) - errors, "warning"))
        print(*groups, ", ".join(f"{count} {what}{'s' * (count != 1)}" for count, what in counts), sep="\n")
    return 1 if errors else 0


def _as_json(problem: Problem) -> dict[str, object]:
    return {
        "file": problem.file,
        "line": problem.line,
        "card": problem.card,
        "place": problem.place,
        "message": problem.message,
    }


def _check_everything() -> tuple[int, list[Problem]]:
    """Data mods that are turned off are checked too. Code mods are not, since to check one is to run it."""
    base, warnings = load_catalog()
    settings = read_settings(files := PlayerFiles())
    installed = files.installed(base, replace(settings, disabled_mods=()))
    problems = [problem for mod in installed.mods for problem in mod.problems]
    return _count(installed.catalog), warnings + _failures(installed) + problems


def _failures(installed: Installed) -> list[Problem]:
    failed = (mod for mod in installed.code_mods if mod.failure)
    return [Problem(mod.origin, None, "", str(CodeModError(mod.id, mod.failure))) for mod in failed]


def _count(catalog: Catalog) -> int:
    return sum(not card.is_body for card in catalog.cards.values())


def _check_paths(base: Catalog, paths: list[Path]) -> tuple[int, list[Problem]]:
    # One mod named in two ways is checked once. Unlike Path.resolve, realpath survives a loop of links.
    distinct = {os.path.realpath(path): path for path in map(_here_or_installed, paths)}
    cards, problems = _check_base() if distinct.pop(os.path.realpath(BASE_GAME), None) else (0, [])
    checked = [open_mod(path) for path in distinct.values()]
    taken = {mod.id for mod in checked if mod.states_id}
    for mod in (mod for mod in checked if not mod.states_id):
        # Files of one name in two folders are two mods to whoever checks them side by side.
        while mod.id in taken:
            mod.id += "_"
        taken.add(mod.id)
    enabled = read_settings(files := PlayerFiles()).enabled_code_mods
    problems += _failures(load_installed(base, checked + _installed_dependencies(checked), files.plugins, (), enabled))
    cards += sum(card.startswith(f"{mod.id}:") for mod in checked for card in mod.cards)
    problems += [problem for mod in checked for problem in mod.problems]
    if len(checked) > 1 and any(problem.message.startswith("no card has the id") for problem in problems):
        print(
            "Each path is checked as a mod of its own. If these files are one set, name their folder.", file=sys.stderr
        )
    return cards, problems


def _here_or_installed(path: Path) -> Path:
    installed = PlayerFiles().mods / path
    return installed if not os.path.lexists(path) and os.path.lexists(installed) else path


def _check_base() -> tuple[int, list[Problem]]:
    base, warnings = load_catalog()
    return _count(base), warnings


def _installed_dependencies(checked: list[Mod]) -> list[Mod]:
    if not any(mod.dependencies for mod in checked):
        return []
    installed = {mod.id: mod for mod in find_data_mods(PlayerFiles().mods)}
    mods = list(checked)
    for mod in mods:  # it grows as dependencies bring their own
        for needed in mod.dependencies:
            if needed.mod in installed and all(needed.mod != present.id for present in mods):
                mods.append(installed[needed.mod])
    return mods[len(checked) :]
