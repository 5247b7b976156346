"""What the player's files hold. Each carries the version of its format."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from components.base import Data
from game.session import SessionState

VERSION = 2
Document = dict[str, Any]


class Versioned(Data, kw_only=True):
    version: int = VERSION
    migrations: ClassVar[Mapping[int, Callable[[Document], Document]]] = {}
    """By the version that each starts from. A version that only lacks fields with defaults needs none."""

    @classmethod
    def migrated(cls, document: Document, version: int) -> Document:
        for start in sorted(start for start in cls.migrations if start >= version):
            document = cls.migrations[start](document)
        return document


class RunSave(Versioned):
    session: SessionState
    mods: tuple[str, ...] = ()
    """The data mods that were loaded."""
    log: Any = None
    """A `RunLog`. It is read apart, so that damage to it does not cost the run."""
    code_mods: tuple[str, ...] = ()
