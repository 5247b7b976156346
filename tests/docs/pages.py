"""Reads the pages under docs/."""

import re
from pathlib import Path
from typing import NamedTuple

from components.terms import CardCopy
from game.mods.loader import find_mods, lay_mods
from systems.cards import spawn_card
from tests.cards import base_game
from tests.scene import Scene

DOCS = Path(__file__).parents[2] / "docs"


class Block(NamedTuple):
    language: str
    text: str


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def section(name, heading):
    return page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def blocks(text):
    return [Block(*found) for found in re.findall(r"^ *```(\w*)\n(.*?)^ *```$", text, re.DOTALL | re.MULTILINE)]


def rows(text):
    """The cells of every table row, heads included."""
    lines = (line for line in text.splitlines() if line.startswith("|") and "---" not in line)
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def named_in_first_column(text):
    return {word for row in rows(text) for word in re.findall(r"`(\w+)`", row[0])}


def loaded(folder, without=()):
    catalog, mods = lay_mods(base_game(), [mod for mod in find_mods(folder) if mod.path not in without])
    assert [str(problem) for mod in mods for problem in mod.problems] == []
    return catalog


class ModdedScene(Scene):
    """A card may also be given as a definition, or as an id in the catalog."""

    def __init__(self, catalog, **options):
        super().__init__(**options)
        self.world.library = catalog.cards

    def _spawn(self, card, seat):
        if isinstance(card, dict):
            return super()._spawn(card, seat)
        definition = self.world.library[card] if isinstance(card, str) else card
        return spawn_card(self.world, definition, CardCopy(definition.id), seat)
