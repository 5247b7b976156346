"""The balance report as Markdown."""

from collections.abc import Iterable, Sequence

from game.balance.estimates import Estimate
from game.balance.report import Report


def findings_table(report: Report) -> str:
    rows = (
        (each.name, told(each.figure), each.figure.count, each.target, "met" if each.is_met else "**missed**")
        for each in report.findings
    )
    return _table(("Measure", "Figure (95% interval)", "Sample", "Target", ""), rows)


def whole_page(report: Report, plots: Sequence[str]) -> str:
    cards = (
        (each.card, each.rarity, told(each.picked), each.won.count, told(each.won), told(each.effect))
        for each in sorted(report.cards, key=lambda each: -each.effect.value if each.effect else 0)
    )
    encounters = (
        (each.encounter, each.won.count, *map(told, (each.won, each.candles_lost, each.rounds, each.reached_the_ox)))
        for each in report.encounters
    )
    parts = (
        "# Balance report\n",
        findings_table(report),
        *(f"![]({plot})\n" for plot in plots),
        _table(("Card", "Rarity", "Picked, %", "Runs with it", "Won, %", "Points over its rarity"), cards),
        _table(("Encounter", "Fights", "Won, %", "Candles lost", "Rounds", "Reached the Ox, %"), encounters),
        _table(("Cause of death", "Runs"), report.deaths.items()),
    )
    return "\n".join(parts)


def told(figure: Estimate | None) -> str:
    return f"{figure.value:.1f} ({figure.low:.1f} to {figure.high:.1f})" if figure and figure.count else ""


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (heading, ["---"] * len(heading), *rows)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)
