"""Where a code mod registers what it adds."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec.structs import replace

from components.clash import Fighter as InClash
from components.definitions import Catalog
from components.extensions import CoreDef, Extension, Extensions, Parameter
from components.run import Change
from components.terms import Entity, Text
from game.api.endings import BattleEnd, Victory
from game.api.fighters import Fighter
from game.api.runs import Run
from game.battle.core import BattleCore
from systems.clash.fighters import fighters
from systems.clash.order import STEPS
from systems.world import World

Parameters = dict[str, Parameter]
Check = Callable[[Parameters], object]
Words = str | Mapping[str, str]


def _accept(parameters: Parameters) -> None:
    pass


def _as_text(words: Words) -> Text:
    return {"en": words} if isinstance(words, str) else {str(code): str(text) for code, text in words.items()}


class ModApi:
    """What a mod's `register` is given. A name that is taken, or is no plain word, raises `ValueError`."""

    def __init__(self, mod: str, extensions: Extensions, reserved: Mapping[str, Collection[str]]) -> None:
        self.extensions = extensions
        self._mod, self._reserved = mod, reserved

    def add_core(
        self,
        name: str,
        core: BattleCore,
        *,
        title: Words = "",
        takes_party: bool = False,
        screen: str = "",
        aliases: Sequence[str] = (),
    ) -> None:
        if not isinstance(core, BattleCore):
            raise ValueError(f"the core '{name}' needs the methods start and resume")
        for each in (name, *aliases):
            self._claim("core", each, {*self.extensions.cores, *self.extensions.core_aliases})
        self._add("cores", {name: CoreDef(name, self._mod, core, _as_text(title or name), takes_party, screen)})
        self._add("core_aliases", dict.fromkeys(aliases, name))

    def add_action_kind(
        self, name: str, run: Callable[[Fighter, Fighter, Parameters], object], *, text: Words, check: Check = _accept
    ) -> None:
        """It is at once an action of party fights, of statuses, and of triggered skills and spells on the board."""

        def act(world: World, actor: Entity, target: Entity, parameters: Parameters) -> None:
            run(Fighter(world, actor), Fighter(world, target), parameters)

        self._claim("action kind", name, self.extensions.action_kinds)
        self._add("action_kinds", {name: Extension(act, check)})
        self.add_text(f"deed.mod.{name}", text)

    def add_condition(
        self,
        name: str,
        holds: Callable[[Fighter, Fighter | None, Parameters], bool],
        *,
        text: Words,
        check: Check = _accept,
    ) -> None:
        def test(world: World, holder: Entity, opponent: Entity | None, parameters: Parameters) -> bool:
            with world.trial():  # a question changes nothing
                return holds(Fighter(world, holder), Fighter(world, opponent) if opponent else None, parameters)

        self._claim("condition", name, self.extensions.conditions)
        self._add("conditions", {name: Extension(test, check)})
        self.add_text(f"condition.mod.{name}", text)

    def add_clash_step(self, after: int, run: Callable[[Fighter, Fighter | None], object]) -> None:
        """It is run for each fighter in strike order, with its opponent."""

        def step(world: World) -> None:
            for fighter in fighters(world):
                opponent = world.get(fighter, InClash).opponent
                run(Fighter(world, fighter), Fighter(world, opponent) if opponent else None)

        if after not in STEPS:
            raise ValueError(f"a clash has the steps 1 to {max(STEPS)}, not {after}")
        self._add("clash_steps", {after: (*self.extensions.clash_steps.get(after, ()), step)})

    def add_scenario_action(
        self, name: str, run: Callable[[Run, Parameters], object], *, check: Check = _accept
    ) -> None:
        def act(world: World, catalog: Catalog, parameters: Parameters) -> Change:
            run(handle := Run(world, catalog), parameters)
            return handle.given

        self._claim("scenario action", name, self.extensions.scenario_actions)
        self._add("scenario_actions", {name: Extension(act, check)})

    def on_battle_end(self, listener: Callable[[BattleEnd], object]) -> None:
        self.extensions = replace(self.extensions, end_listeners=(*self.extensions.end_listeners, listener))

    def on_victory(self, listener: Callable[[Victory], object]) -> None:
        self.extensions = replace(self.extensions, victory_listeners=(*self.extensions.victory_listeners, listener))

    def add_text(self, key: str, words: Words) -> None:
        self._add("words", {key: _as_text(words)})

    def _claim(self, what: str, name: str, taken: Collection[str]) -> None:
        if not re.fullmatch(r"[a-z][a-z0-9_.]{0,59}", name):
            raise ValueError(f"the name of a {what} has small letters, digits, _ and ., unlike '{name}'")
        if name in taken or name in self._reserved.get(what, ()):
            raise ValueError(f"there is already a {what} called '{name}'")

    def _add(self, table: str, entries: Mapping[str, object] | Mapping[int, object]) -> None:
        """Never in place, so that a mod which raises halfway leaves nothing behind."""
        self.extensions = replace(self.extensions, **{table: {**getattr(self.extensions, table), **entries}})
