"""What code mods have registered. The functions are theirs; everything else here is plain data."""

from collections.abc import Callable
from typing import Any

from components.base import Data
from components.terms import Text

Parameter = str | int | bool
Parameters = tuple[tuple[str, Parameter], ...]
"""Pairs, so that the skill that holds them stays hashable."""


class Extension(Data):
    """An action kind, a condition or a scenario action."""

    run: Callable[..., Any]
    check: Callable[[dict[str, Parameter]], object]
    """Raises `ValueError`, with the cause, for parameters that it cannot work with."""


class CoreDef(Data):
    id: str
    mod: str
    core: Any
    """A `BattleCore`."""
    name: Text
    takes_party: bool = False
    screen: str = ""
    """As `module:Class`, so that it is imported only where there is a window."""


class Extensions(Data):
    cores: dict[str, CoreDef] = {}  # noqa: RUF012 - msgspec makes a new one each time
    core_aliases: dict[str, str] = {}  # noqa: RUF012
    action_kinds: dict[str, Extension] = {}  # noqa: RUF012
    conditions: dict[str, Extension] = {}  # noqa: RUF012
    scenario_actions: dict[str, Extension] = {}  # noqa: RUF012
    clash_steps: dict[int, tuple[Callable[..., None], ...]] = {}  # noqa: RUF012
    """By the number of the step that they follow."""
    end_listeners: tuple[Callable[..., object], ...] = ()
    victory_listeners: tuple[Callable[..., object], ...] = ()
    words: dict[str, Text] = {}  # noqa: RUF012
    """For the translation table."""

    def core_named(self, name: str) -> CoreDef | None:
        return self.cores.get(self.core_aliases.get(name, name))
