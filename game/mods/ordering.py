"""The order in which mods load: each after those that it names, and otherwise by id."""

from collections.abc import Mapping, Sequence

from game.mods.files import refusal
from game.mods.manifest import Mod, version_numbers
from game.mods.namespace import BASE
from game.mods.suggestions import did_you_mean


def in_load_order(mods: Sequence[Mod]) -> list[Mod]:
    """A mod whose id is taken, or that waits in a circle, gets an error and is left out."""
    waiting: dict[str, Mod] = {}
    for mod in (mod for mod in mods if mod.files):
        if mod.id in waiting:
            mod.errors.note([refusal(mod.path, f"the mod id '{mod.id}' is already used by {waiting[mod.id].path}")])
        else:
            waiting[mod.id] = mod
    ordered = []
    while waiting:
        free = [mod for mod in waiting.values() if not any(needed.mod in waiting for needed in mod.dependencies)]
        if not free:
            # Those that merely need a mod of the circle go on, to be told that it did not load.
            circle = _circle(waiting)
            path = " -> ".join([*circle, circle[0]])
            for name, following in zip(circle, [*circle[1:], circle[0]], strict=True):
                mod = waiting.pop(name)
                field = next(needed.field for needed in mod.dependencies if needed.mod == following)
                mod.errors.note([field.error(f"this mod is not loaded: its dependencies go round in a circle, {path}")])
            continue
        # `load_after` is only a wish: in a circle it gives way.
        ready = [mod for mod in free if not any(earlier in waiting for earlier in mod.load_after)]
        ordered.append(waiting.pop(min(mod.id for mod in ready or free)))
    return ordered


def _circle(waiting: Mapping[str, Mod]) -> list[str]:
    """Each of them needs another of them, so any walk comes round."""
    walked, name = list[str](), min(waiting)
    while name not in walked:
        walked.append(name)
        name = next(needed.mod for needed in waiting[name].dependencies if needed.mod in waiting)
    return walked[walked.index(name) :]


def dependencies_met(mod: Mod, others: Mapping[str, Mod]) -> bool:
    """Notes an error for each that is not."""
    met = True
    for needed, at_least, field in (dependency for dependency in mod.dependencies if dependency.mod != BASE):
        if needed not in others:
            cause = f"is not installed{did_you_mean(needed, [other for other in others if other != mod.id])}"
        elif not others[needed].loaded:
            cause = "is turned off or could not be loaded"
        elif at_least and version_numbers(others[needed].version) < version_numbers(at_least):
            cause = f"must be version {at_least} or later, and is {others[needed].version or 'without a version'}"
        else:
            continue
        mod.errors.note([field.error(f"this mod is not loaded: it needs the mod '{needed}', which {cause}")])
        met = False
    return met
