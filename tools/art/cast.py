"""Finds the figures. Each is a module within a folder of `figures/`, with a function of its own name."""

import importlib
from pathlib import Path

from tools.art.brush.figure import Figure
from tools.art.brush.screen import Screen

PORTRAIT_SIZE = (112, 108)
MODULES = {
    path.stem: f"tools.art.figures.{path.parent.name}.{path.stem}"
    for path in sorted((Path(__file__).parent / "figures").glob("*/[!_]*.py"))
}
NAMES = tuple(MODULES)


def paint(name: str, size: int) -> Figure:
    figure: Figure = getattr(importlib.import_module(MODULES[name]), name)(size)
    return figure


def portrait_of(figure: Figure) -> Screen:
    """The module's `PORTRAIT` is where the centre of its sheet lies on the portrait, and the sheet's size there."""
    portrait = Screen(*PORTRAIT_SIZE)
    portrait.spirit(figure, *importlib.import_module(MODULES[figure.name]).PORTRAIT)
    return portrait
