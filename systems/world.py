"""The one owner of esper's global state, and the one journalled way to change it."""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple, TypeVar

import esper
from msgspec.structs import replace

from components.base import Component, Event
from components.definitions import ActionDef, CardDef, Catalog, StatusDef
from components.extensions import Extensions
from components.terms import Entity

C = TypeVar("C", bound=Component)

TABLE: Entity = 1
"""The first entity of every world. It carries what belongs to no card, tile or king."""


class Mark(NamedTuple):
    writes: int
    events: int
    entities: int


class World:
    """An esper world. Any number can be used side by side, from one thread.

    Components are frozen and every write is journalled, so `undo` needs no copies. A despawned
    entity keeps its number, which lets undo give it back its components.
    """

    _active: ClassVar[World | None] = None
    _numbers: ClassVar[Iterator[int]] = itertools.count()

    def __init__(self) -> None:
        self.library: Mapping[str, CardDef] = {}
        """The cards that a skill may turn a spirit into."""
        self.statuses: Mapping[str, StatusDef] = {}
        self.actions: Mapping[str, ActionDef] = {}
        self.extensions = Extensions()
        self._name = f"spiritboard-{next(self._numbers)}"
        self._journal: list[tuple[Entity, type[Component], Component | None]] = []
        self._events: list[Event] = []
        self._in_use = 0
        self._created = 0
        # `_active` keeps the current world alive, so esper is never asked to delete that one.
        weakref.finalize(self, esper.delete_world, self._name).atexit = False
        self.spawn()

    def consult(self, catalog: Catalog) -> None:
        """What skills look up as they work. It is content, not state, so snapshots leave it out."""
        self.library, self.statuses, self.actions = catalog.cards, catalog.statuses, catalog.actions
        self.extensions = catalog.extensions

    def _activate(self) -> None:
        esper.switch_world(self._name)
        World._active = self

    def get(self, entity: Entity, kind: type[C]) -> C:
        if World._active is not self:
            self._activate()
        return esper.component_for_entity(entity, kind)

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        if World._active is not self:
            self._activate()
        return esper.try_component(entity, kind)

    def has(self, entity: Entity, kind: type[Component]) -> bool:
        if World._active is not self:
            self._activate()
        return esper.has_component(entity, kind)

    def having(self, kind: type[Component]) -> list[Entity]:
        """Sorted, because esper's own order depends on the history of insertions."""
        if World._active is not self:
            self._activate()
        return sorted([entity for entity, _ in esper.get_component(kind)])

    def components(self, entity: Entity) -> tuple[Component, ...]:
        if World._active is not self:
            self._activate()
        return esper.components_for_entity(entity)

    def entities(self) -> range:
        return range(1, self._in_use + 1)

    def set(self, entity: Entity, *components: Component) -> None:
        for component in components:
            kind = type(component)
            self._journal.append((entity, kind, self.find(entity, kind)))
            esper.add_component(entity, component)

    def update(self, entity: Entity, kind: type[Component], **changes: Any) -> None:
        self.set(entity, replace(self.get(entity, kind), **changes))

    def remove(self, entity: Entity, *kinds: type[Component]) -> None:
        for kind in kinds:
            if self.has(entity, kind):
                self._journal.append((entity, kind, esper.remove_component(entity, kind)))

    def spawn(self, *components: Component) -> Entity:
        if World._active is not self:
            self._activate()
        self._in_use += 1
        if self._in_use > self._created:
            self._created = esper.create_entity()
        self.set(self._in_use, *components)
        return self._in_use

    def despawn(self, entity: Entity) -> None:
        self.remove(entity, *map(type, self.components(entity)))

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def mark(self) -> Mark:
        return Mark(len(self._journal), len(self._events), self._in_use)

    def undo(self, mark: Mark) -> None:
        if World._active is not self:
            self._activate()
        for entity, kind, before in reversed(self._journal[mark.writes :]):
            if before is None:
                esper.remove_component(entity, kind)
            else:
                esper.add_component(entity, before)
        del self._journal[mark.writes :]
        del self._events[mark.events :]
        self._in_use = mark.entities

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever happens inside is undone at the end."""
        mark = self.mark()
        try:
            yield
        finally:
            self.undo(mark)
