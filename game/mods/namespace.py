"""What an id means within one mod. Its own ids are `mod:id`; the base game's stand bare."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property
from typing import NamedTuple

from components.definitions import CardDef, Catalog
from components.extensions import Extensions
from game.mods.fields import Field
from game.mods.files import ModFiles
from game.mods.shelf import Shelf
from game.mods.spellings import narrowed
from game.mods.suggestions import Suggester, did_you_mean

BASE = "base"
_SECTION_OF = {"action": "actions", "enemy": "enemies"}


class Use(NamedTuple):
    field: Field
    card: str


class Namespace:
    def __init__(self, mod: str, sees: Collection[str], loaded: Shelf | Catalog, files: ModFiles | None = None) -> None:
        """`sees` are the mods whose entries it may name. What is loaded may grow as the mod is read."""
        self.mod, self.files, self.loaded = mod, files, loaded
        self.cards, self._renames, self._sees = loaded.cards, loaded.renames, {BASE, mod, *sees}
        self.awaited: dict[str, set[str]] = defaultdict(set)
        """Its own entries of other kinds, read or not, since they name each other in a ring."""
        self.flags_set: set[str] = set()
        self.flags_read: dict[str, Field] = {}
        self.promised: set[str] = set()
        """Its own cards, read or not, so that one may name another that comes later."""
        self.promised_names: dict[str, str] = {}
        self.uses: list[Use] = []
        """The spirits that skills have named, to be checked once every card is read."""
        self.suggester = Suggester()
        self.media_faults: dict[tuple[object, str], str] = {}
        """What each check found in each file, so that one shared by many cards is read once."""

    @classmethod
    def of_everything(cls, catalog: Catalog) -> Namespace:
        return cls(BASE, catalog.mods, catalog)

    def own(self, entry: str) -> str:
        entry = entry.removeprefix(f"{self.mod}:")
        return entry if self.mod == BASE else f"{self.mod}:{entry}"

    def resolve(
        self, field: Field, written: str, known: Collection[str], what: str, promised: Collection[str] = ()
    ) -> str:
        """A bare id is the mod's own if it has one, and otherwise the base game's."""
        mod, colon, bare = written.partition(":")
        mod = mod.strip().casefold()
        if colon and mod not in self._sees:
            raise field.error(f"'{written}' belongs to the mod '{mod}': name that under 'dependencies' in mod.json")
        full = bare.strip() if mod == BASE else f"{mod}:{bare.strip()}"
        for candidate in (full,) if colon else (self.own(written), written):
            for found in (candidate, self._renames.get(candidate, candidate)):
                if found in known or found in promised:
                    return found
            if candidate in self.awaited.get(_SECTION_OF.get(what, ""), ()):
                raise field.error(f"the {what} '{written}' has an error and is not loaded")
        if what == "enemy" and self.own(written) in self.cards:
            raise field.error(f"'{written}' is a card; to make it an enemy, give it \"kind\": \"enemy\" and 'exp'")
        hint = self.suggester.did_you_mean(
            what, written, lambda: {entry.removeprefix(f"{self.mod}:") for entry in (*known, *promised)}
        )
        raise field.error(f"no {what} has the id '{written}'{hint}")

    def status(self, field: Field, written: str) -> str:
        return self.resolve(field, written, self.loaded.statuses, "status effect", self.awaited["status_effects"])

    def action(self, field: Field, written: str) -> str:
        return self.resolve(field, written, self.loaded.actions, "action", self.awaited["actions"])

    def item(self, field: Field) -> str:
        """Goods or a card."""
        return self.resolve(field, field.identifier(), {*self.loaded.goods, *self.cards}, "card or entry under 'goods'")

    def card(self, field: Field, written: str) -> CardDef:
        """For use once the mod's cards are read."""
        found = self._card_id(field, written)
        if found not in self.cards:
            raise field.error(f"the card '{written}' has an error and is not loaded")
        return self.cards[found]

    def spirit(self, field: Field, *, by_name: bool = False) -> str:
        written = field.identifier()
        found = self._named(field, written) if by_name else self._card_id(field, written)
        if found in self.cards and not self.cards[found].is_spirit:
            raise field.error(f"'{written}' is not a spirit")
        self.uses.append(Use(field, found))
        return found

    def _card_id(self, field: Field, written: str) -> str:
        return self.resolve(field, written, self.cards, "card", self.promised)

    def _named(self, field: Field, name: str) -> str:
        """A name, or else an id."""
        if found := self.promised_names.get(name) or self._names_below.get(name):
            return found
        if ":" in name or any(each in self.promised or each in self.cards for each in (self.own(name), name)):
            return self._card_id(field, name)
        hint = self.suggester.did_you_mean("name", name, lambda: {*self.promised_names, *self._names_below})
        raise field.error(f"no spirit has the name or id '{name}'{hint}")

    @cached_property
    def _names_below(self) -> dict[str, str]:
        visible = [c for c in self.cards.values() if ":" not in c.id or c.id.partition(":")[0] in self._sees]
        return {narrowed(name): card.id for card in reversed(visible) if card.is_spirit for name in card.name.values()}


def spirit_id(field: Field, *, by_name: bool = False) -> str:
    namespace = field.document.namespace
    return namespace.spirit(field, by_name=by_name) if namespace else field.identifier()


def status_id(field: Field) -> str:
    namespace = field.document.namespace
    return namespace.status(field, field.identifier()) if namespace else field.identifier()


def action_id(field: Field) -> str:
    namespace = field.document.namespace
    return namespace.action(field, field.identifier()) if namespace else field.identifier()


def extensions_at(field: Field) -> Extensions:
    namespace = field.document.namespace
    return namespace.loaded.extensions if namespace else Extensions()


def find_card(catalog: Catalog, written: str, refuse: Callable[[str], Exception]) -> CardDef:
    """For a person at the command line, who may leave out the mod where only one has that id."""
    full = written.removeprefix(f"{BASE}:")
    if card := catalog.cards.get(full) or catalog.cards.get(catalog.renames.get(full, "")):
        return card
    matches = [card for card in catalog.cards.values() if card.id.partition(":")[2] == written]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise refuse(f"'{written}' could be any of {', '.join(card.id for card in matches)}")
    raise refuse(f"no loaded card has the id '{written}'{did_you_mean(written, catalog.cards)}")
