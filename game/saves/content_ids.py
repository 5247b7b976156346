"""The ids of content within a save: following renames, and finding what is gone."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from components.conditions import ModCondition
from components.definitions import Catalog
from components.extensions import Extensions
from components.triggers import ModDeed

T = TypeVar("T")
_NO_IDS = ("names", "title", "about")


def renamed(value: Any, catalog: Catalog) -> Any:
    """JSON values, with each id that an entry once had replaced by the one that it has now."""
    if not catalog.renames:
        return value
    if isinstance(value, dict):
        return {key: renamed(inner, catalog) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [renamed(inner, catalog) for inner in value]
    return catalog.renames.get(value, value) if isinstance(value, str) and not catalog.has_entry(value) else value


def missing_entries(value: Any, mods: Sequence[str], catalog: Catalog) -> tuple[str, ...]:
    """Each mod that the save uses and that is not loaded, and each entry that a loaded one no longer has."""
    prefixes = tuple(f"{mod}:" for mod in mods)
    gone = {text for text in _strings(value) if text.startswith(prefixes) and not catalog.has_entry(text)}
    return tuple(sorted({entry if (mod := entry.partition(":")[0]) in catalog.mods else mod for entry in gone}))


def unregistered_kinds(value: Any, extensions: Extensions) -> tuple[str, ...]:
    """The action kinds and conditions that the save holds and that no loaded code mod has."""
    tables = ((ModDeed.__name__, extensions.action_kinds), (ModCondition.__name__, extensions.conditions))
    held = [(each.get("is"), str(each["kind"])) for each in _objects(value) if "kind" in each]
    return tuple(sorted({kind for tag, kind in held for name, known in tables if tag == name and kind not in known}))


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        yield from _objects(inner)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([inner for key, inner in value.items() if key not in _NO_IDS])
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _strings(inner)


def found_within(value: object, kind: type[T]) -> Iterator[T]:
    """Every struct of one class, however deep in other structs and tuples."""
    if isinstance(value, kind):
        yield value
    for inner in astuple(value) if isinstance(value, msgspec.Struct) else value if isinstance(value, tuple) else ():
        yield from found_within(inner, kind)
