"""The one owner of esper's global state, and the one journalled way to change it."""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Iterator, Mapping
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
    entity keeps its number, which lets undo give it back its components. Reads by entity, which are
    most of the rules' work, go to rows kept beside esper's, and so never have to switch its world.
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
        self._rows: list[dict[type[Component], Any]] = [{}]
        self._queries: dict[type[Component], tuple[Entity, ...]] = {}
        self._in_use = 0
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
        component: C = self._rows[entity][kind]
        return component

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self._rows[entity].get(kind)

    def has(self, entity: Entity, kind: type[Component]) -> bool:
        return kind in self._rows[entity]

    def row(self, entity: Entity) -> Mapping[type[Component], Any]:
        """Its components by class, for asking after several at once."""
        return self._rows[entity]

    def having(self, kind: type[Component]) -> tuple[Entity, ...]:
        """Sorted, because esper's own order depends on the history of insertions."""
        if (found := self._queries.get(kind)) is None:
            if World._active is not self:
                self._activate()
            found = self._queries[kind] = tuple(sorted([entity for entity, _ in esper.get_component(kind)]))
        return found

    def components(self, entity: Entity) -> tuple[Component, ...]:
        return tuple(self._rows[entity].values())

    def entities(self) -> range:
        return range(1, self._in_use + 1)

    def set(self, entity: Entity, *components: Component) -> None:
        row = self._rows[entity]
        for component in components:
            kind = type(component)
            self._journal.append((entity, kind, row.get(kind)))
            self._write(entity, kind, component)

    def update(self, entity: Entity, kind: type[Component], **changes: Any) -> None:
        self.set(entity, replace(self._rows[entity][kind], **changes))

    def remove(self, entity: Entity, *kinds: type[Component]) -> None:
        row = self._rows[entity]
        for kind in kinds:
            if kind in row:
                self._journal.append((entity, kind, row[kind]))
                self._write(entity, kind, None)

    def _write(self, entity: Entity, kind: type[Component], component: Component | None) -> None:
        if World._active is not self:
            self._activate()
        row = self._rows[entity]
        if component is None or kind not in row:
            self._queries.pop(kind, None)
        if component is None:
            del row[kind]
            esper.remove_component(entity, kind)
        else:
            row[kind] = component
            esper.add_component(entity, component)

    def spawn(self, *components: Component) -> Entity:
        self._in_use += 1
        if self._in_use == len(self._rows):
            if World._active is not self:
                self._activate()
            esper.create_entity()
            self._rows.append({})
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
        for entity, kind, before in reversed(self._journal[mark.writes :]):
            self._write(entity, kind, before)
        del self._journal[mark.writes :]
        del self._events[mark.events :]
        self._in_use = mark.entities

    def trial(self) -> Trial:
        """Whatever happens inside this `with` is undone at the end."""
        return Trial(self)


class Trial:
    def __init__(self, world: World) -> None:
        self._world, self._mark = world, world.mark()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        # The collector may close an abandoned search at any moment, even halfway through another world's write.
        if kind is not GeneratorExit:
            self._world.undo(self._mark)
