"""Finds a word's parameters by watching its reader read the examples."""

from collections.abc import Callable

from components.definitions import Catalog
from components.skills import FirstStrike
from game.mods.fields import Field, Record
from game.mods.read_conditions import CONDITIONS, SUPPORT_FILTERS
from game.mods.read_skills import SKILLS, Reading
from game.mods.read_triggers import DEEDS
from tools.skill_reference.examples import Entry, Example, as_field

Keys = tuple[str, ...]
"""Keys of which any one will do."""


class _Watched(Record):
    def __init__(self, record: Record) -> None:
        super().__init__(record.origin, record.fields)
        self.wanted: list[Keys] = []
        self.needed: set[Keys] = set()

    def get(self, *keys: str) -> Field | None:
        self.wanted.append(keys)
        return super().get(*keys)

    def parameter(self, *keys: str) -> Field:
        self.needed.add(keys)
        return super().parameter(*keys)


def parameters_of(entry: Entry, catalog: Catalog) -> dict[Keys, bool]:
    """Each, and whether it is required: one that only some of the examples need is not."""
    readings = [_watch(example, catalog) for example in entry.examples]
    asked = [keys for reading in readings for keys in reading.wanted]
    return {
        keys: all(keys in reading.needed for reading in readings)
        for keys in asked
        if not any(set(keys) < set(wider) for wider in asked)
    }


def _watch(example: Example, catalog: Catalog) -> _Watched:
    word, shown = example.word, example.shown
    if example.table == "actions":
        shown = next(action for action in shown["actions"] if action["action"] == word)
    readers: dict[str, Callable[[Record], object]] = {
        "skills": lambda record: (read := SKILLS[word][1]) and read(Reading(record, word, catalog.keywords)),
        "conditions": lambda record: CONDITIONS[word](record),
        "filters": lambda record: SUPPORT_FILTERS[word](record),
        "actions": lambda record: DEEDS[word](record, lambda _: FirstStrike()),
    }
    watched = _Watched(as_field(shown, catalog).record())
    if example.table in readers:
        readers[example.table](watched)
    return watched
