"""What the player's files hold. Each carries the version of its format."""

from typing import Any

from components.base import Data
from game.session import SessionState


class Versioned(Data, kw_only=True):
    version: int = 2
    """Version 1 differs only in what it lacks, and so is read as it is."""


class RunSave(Versioned):
    session: SessionState
    mods: tuple[str, ...] = ()
    """The mods that were loaded."""
    log: Any = None
    """A `RunLog`. It is read apart, so that damage to it does not cost the run."""
