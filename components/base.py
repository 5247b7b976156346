"""The base classes of all game data."""

from typing import dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Frozen, so that undo and views can share it instead of copying it."""


class Tagged(Data, tag=True, tag_field="is"):
    """Data that stands in a union. Saves name it by its class, so renaming one needs a migration."""


class Component(Tagged):
    """Data attached to an entity, one of each class at most."""


class Event(Tagged):
    """Something that happened, for animation, sound and logs. Rules never read events."""
