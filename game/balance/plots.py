"""The balance report's plots. They need matplotlib, which a player's install leaves out."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from components.terms import Rarity
from game.balance.estimates import Estimate
from game.balance.report import Report

INK, VERMILION = "#2b2a33", "#b8392a"
INCHES_A_ROW, DOTS_AN_INCH = 0.19, 80
MOST_EFFECT = 15


def draw_plots(report: Report, folder: Path) -> list[str]:
    """Returns the names of the files."""
    figures = {}
    if report.cards:
        figures["pick-rate.png"] = _cards(report, "picked", "Taken when offered, %")
        figures["win-rate.png"] = _cards(report, "won", "Runs won with the card, %")
        figures["card-effect.png"] = _cards(report, "effect", "Points of win rate over others of its rarity")
    if report.encounters:
        figure = _figure(len(report.encounters), 7)
        _intervals(figure.subplots(), {each.encounter: each.candles_lost for each in report.encounters}, "Candles lost")
        figures["candles-lost.png"] = figure
    if report.deaths:
        axes = (figure := _figure(len(report.deaths), 7)).subplots()
        axes.barh(list(report.deaths)[::-1], list(report.deaths.values())[::-1], color=INK)
        axes.set_title("Causes of death, in runs")
        axes.tick_params(axis="y", labelsize=8)
        figures["deaths.png"] = figure
    for name, figure in figures.items():
        figure.savefig(folder / name, dpi=DOTS_AN_INCH)
    return list(figures)


def _figure(rows: int, inches_wide: float) -> Figure:
    return Figure((inches_wide, 1.2 + rows * INCHES_A_ROW), layout="constrained")


def _cards(report: Report, measure: str, title: str) -> Figure:
    by_rarity = {
        rarity: {
            c.card: each for c in report.cards if c.rarity is rarity and (each := getattr(c, measure)) and each.count
        }
        for rarity in Rarity
    }
    figure = _figure(max(map(len, by_rarity.values())), 13)
    figure.suptitle(f"{title}, with 95% intervals")
    for axes, (rarity, estimates) in zip(figure.subplots(1, len(Rarity), sharex=True), by_rarity.items(), strict=True):
        _intervals(axes, estimates, rarity)
        for limit in (-MOST_EFFECT, MOST_EFFECT) if measure == "effect" else ():
            axes.axvline(limit, color=VERMILION, linestyle="--", linewidth=1)
    return figure


def _intervals(axes: Axes, estimates: Mapping[str, Estimate], title: str) -> None:
    names = sorted(estimates, key=lambda name: estimates[name].value)
    rows, ordered = range(len(names)), [estimates[name] for name in names]
    axes.hlines(rows, [each.low for each in ordered], [each.high for each in ordered], color=INK, linewidth=1)
    axes.plot([each.value for each in ordered], rows, "o", color=VERMILION, markersize=4)
    axes.set_yticks(rows, [f"{name} ({estimates[name].count})" for name in names], fontsize=8)
    axes.set_title(title)
    axes.margins(y=0.02)
    axes.grid(axis="x", alpha=0.3)
