"""A world as plain data, and back."""

import functools
import hashlib
import operator
from collections.abc import Iterator
from typing import Any

import msgspec

from components import battle, board, cards, clash, forms, party, run, skills
from components.base import Component
from systems.world import TABLE, World

Snapshot = list[list[Any]]
"""The components of each entity in turn, as JSON values."""


def _component_classes() -> Iterator[type[Component]]:
    for module in (battle, board, cards, clash, forms, party, run, skills):
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, Component) and value.__module__ == module.__name__:
                yield value


_ANY_COMPONENT: Any = functools.reduce(operator.or_, _component_classes())


def capture(world: World) -> Snapshot:
    rows = [sorted(world.components(entity), key=lambda c: type(c).__name__) for entity in world.entities()]
    snapshot: Snapshot = msgspec.to_builtins(rows, str_keys=True)
    return snapshot


def restore(snapshot: Snapshot) -> World:
    """Raises `msgspec.ValidationError` if the snapshot is not one."""
    world = World()
    for entity, components in enumerate(msgspec.convert(snapshot, list[list[_ANY_COMPONENT]]), start=TABLE):
        if entity == TABLE:
            world.set(TABLE, *components)
        else:
            world.spawn(*components)
    return world


def fingerprint(state: object) -> str:
    """The same for equal states, in any process."""
    return hashlib.blake2b(msgspec.json.encode(state, order="sorted"), digest_size=8).hexdigest()
