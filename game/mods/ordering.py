"""The order in which mods load: each after those that it names, and otherwise by id."""

from collections.abc import Mapping, Sequence

from game.mods.fields import did_you_mean
from game.mods.files import refusal
from game.mods.manifest import Mod, version_numbers
from game.mods.namespace import BASE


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
            circle = ", ".join(sorted(waiting))
            for mod in waiting.values():
                mod.errors.note([refusal(mod.path, f"dependencies go round in a circle among these mods: {circle}")])
            break
        # `load_after` is only a wish: in a circle it gives way.
        chosen = min(free, key=lambda mod: (any(earlier in waiting for earlier in mod.load_after), mod.id))
        ordered.append(waiting.pop(chosen.id))
    return ordered


def dependencies_met(mod: Mod, others: Mapping[str, Mod]) -> bool:
    """Notes an error for each that is not."""
    met = True
    for needed, at_least, field in (dependency for dependency in mod.dependencies if dependency.mod != BASE):
        if needed not in others:
            cause = f"is not installed{did_you_mean(needed, others)}"
        elif not others[needed].loaded:
            cause = "is turned off or could not be loaded"
        elif at_least and version_numbers(others[needed].version) < version_numbers(at_least):
            cause = f"must be version {at_least} or later, and is {others[needed].version or 'without a version'}"
        else:
            continue
        mod.errors.note([field.error(f"this mod is not loaded: it needs the mod '{needed}', which {cause}")])
        met = False
    return met
