"""`spiritboard sim report`."""

import argparse
import importlib.util
import sys
from pathlib import Path
from typing import Any

import msgspec

from components.definitions import Catalog
from game.balance.pages import findings_table, whole_page
from game.balance.report import Played, Report, report_on
from game.balance.studies import STUDIES, Runs, samples_of
from game.cli.common import positive, print_json
from game.cli.workers import play_all
from game.mods.files import refusal

SAMPLES_FILE, PAGE_FILE = "samples.json", "report.md"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="samples that it already holds are kept")
    parser.add_argument(
        "--study", nargs="*", choices=STUDIES, default=STUDIES, metavar="NAME", help=f"default: {' '.join(STUDIES)}"
    )
    parser.add_argument("--count", type=positive, metavar="N", help="of each sample; default: the study's own")


def write_report(arguments: argparse.Namespace, catalog: Catalog, seed: int) -> int:
    folder: Path = arguments.folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        played = _played_before(folder / SAMPLES_FILE)
        for name, sample in samples_of(catalog).items():
            if name.split()[0] in arguments.study:
                records: dict[str, list[Any]] = played.runs if isinstance(sample, Runs) else played.battles
                numbers = range(arguments.count or sample.size)
                records[name] = play_all(arguments.installed, "", sample.player(seed), numbers, arguments.jobs, name)
                (folder / SAMPLES_FILE).write_bytes(msgspec.json.encode(played))
        report = report_on(catalog, played)
        (folder / PAGE_FILE).write_text(whole_page(report, _plots(report, folder)), encoding="utf-8")
    except OSError as error:
        raise refusal(folder, f"cannot hold the report: {error.strerror}") from None
    if arguments.json:
        print_json(report)
    else:
        print(f"{findings_table(report)}\nThe rest is in {folder / PAGE_FILE}")
    return 0


def _played_before(path: Path) -> Played:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Played) if path.exists() else Played()
    except msgspec.DecodeError as error:
        raise refusal(path, f"holds no samples of a report ({error}); move it, or name another folder") from None


def _plots(report: Report, folder: Path) -> list[str]:
    if importlib.util.find_spec("matplotlib") is None:
        print("The report has no plots, for matplotlib is not installed: it is in the `plots` extra.", file=sys.stderr)
        return []
    from game.balance.plots import draw_plots

    return draw_plots(report, folder)
