"""`spiritboard clash FILE`."""

import argparse
import sys
from pathlib import Path

from components.clash_events import ClashEnded
from components.definitions import Catalog
from components.terms import Role
from game.cases.case import Case
from game.cases.read import read_cases
from game.cases.resolve import Resolution, resolve
from game.cli.common import add_json_flag, print_json, seed
from game.text.clash_text import describe_event
from game.text.translator import Translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one case or a list of cases, as JSON")
    # No default here, or it would overwrite a seed given before the command's name.
    parser.add_argument("--seed", type=seed, default=argparse.SUPPRESS, help="for chance, once the rolls are used up")
    add_json_flag(parser)
    parser.set_defaults(run=run, with_mods=True)


def run(arguments: argparse.Namespace, catalog: Catalog) -> int:
    cases, warnings = read_cases(arguments.file, catalog)
    for warning in warnings:
        print(warning, file=sys.stderr)
    tr = Translator(catalog.texts, arguments.lang or "en")
    results, failures = [], 0
    for case in cases if isinstance(cases, list) else [cases]:
        resolution = resolve(case, catalog, arguments.seed or 0)
        results.append(_as_json(resolution.result))
        if not arguments.json:
            _explain(tr, case, resolution)
        for role in resolution.refused_assists:
            _complain(arguments.file, "warning", case, f"the {role} has no assist for that element, and fights alone")
        for key, (wanted, actual) in resolution.differences(case).items():
            _complain(arguments.file, "error", case, f"expected {key} {_shown(wanted)}, but it is {_shown(actual)}")
        failures += bool(resolution.differences(case))
    if arguments.json:
        print_json(results if isinstance(cases, list) else results[0])
    else:
        print(tr("case.summary", count=len(results), failures=failures))
    return 1 if failures else 0


def _as_json(result: ClashEnded) -> dict[str, object]:
    return {"winner": result.winner, "attacker": result.attacker, "defender": result.defender}


def _shown(value: object) -> str:
    return "null" if value is None else str(value)


def _complain(file: Path, kind: str, case: Case, message: str) -> None:
    sys.stdout.flush()
    print(f"{file}: {kind}: {case.name}: {message}", file=sys.stderr)


def _explain(tr: Translator, case: Case, resolution: Resolution) -> None:
    print(case.name)
    names = {role: tr(f"role.{role}") for role in Role}
    for role, side in case.sides.items():
        print("  " + tr("case.fighter", who=names[role], atk=side.card.ap, hp=side.hp))
    for number, events in resolution.steps.items():
        lines = [line for event in events if (line := describe_event(tr, event, names))] or ["–"]
        title = f"{number:>2}. {tr(f'step.{number}')}"
        for line in lines:
            print(f"  {title:<24}{line}")
            title = ""
    print()
