"""What an id means within one mod. Its own ids are `mod:id`; the base game's stand bare."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from components.definitions import CardDef, Catalog
from game.mods.fields import Field, did_you_mean
from game.mods.files import ModFiles
from game.mods.problems import ContentError

BASE = "base"
MOST_SUGGESTIONS = 40
"""Each searches every id, so a mod with thousands of bad references gets them only for the first few."""


class Use(NamedTuple):
    field: Field
    card: str


class Namespace:
    def __init__(
        self,
        mod: str,
        sees: Collection[str],
        cards: Mapping[str, CardDef],
        renames: Mapping[str, str],
        files: ModFiles | None = None,
    ) -> None:
        """`sees` are the mods whose entries it may name. `cards` and `renames` may grow as the mod is read."""
        self.mod, self.files = mod, files
        self.cards, self._renames, self._sees = cards, renames, {BASE, mod, *sees}
        self.promised: set[str] = set()
        """Its own cards, read or not, so that one may name another that comes later."""
        self.promised_names: dict[str, str] = {}
        self.uses: list[Use] = []
        """The spirits that skills have named, to be checked once every card is read."""
        self._suggestions = 0

    @classmethod
    def of_everything(cls, catalog: Catalog) -> Namespace:
        return cls(BASE, catalog.mods, catalog.cards, catalog.renames)

    def own(self, entry: str) -> str:
        entry = entry.removeprefix(f"{self.mod}:")
        return entry if self.mod == BASE else f"{self.mod}:{entry}"

    def resolve(
        self, field: Field, written: str, known: Collection[str], what: str, promised: Collection[str] = ()
    ) -> str:
        """A bare id is the mod's own if it has one, and otherwise the base game's."""
        mod, colon, bare = written.partition(":")
        if colon and mod not in self._sees:
            raise field.error(f"'{written}' belongs to the mod '{mod}': name that under 'dependencies' in mod.json")
        for candidate in (bare if mod == BASE else written,) if colon else (self.own(written), written):
            if (found := self._renames.get(candidate, candidate)) in known or found in promised:
                return found
            if candidate in known:
                return candidate
        raise self._unknown(field, f"no {what} has the id '{written}'", written, [known, promised])

    def card(self, field: Field, written: str) -> CardDef:
        """For use once the mod's cards are read."""
        found = self.resolve(field, written, self.cards, "card", self.promised)
        if found not in self.cards:
            raise field.error(f"the card '{written}' has an error and is not loaded")
        return self.cards[found]

    def spirit(self, field: Field, *, by_name: bool = False) -> str:
        written = field.identifier()
        found = (by_name and self._named(written)) or self.resolve(field, written, self.cards, "card", self.promised)
        if found in self.cards and not self.cards[found].is_spirit:
            raise field.error(f"'{written}' is not a spirit")
        self.uses.append(Use(field, found))
        return found

    def _named(self, name: str) -> str | None:
        visible = (
            card for card in self.cards.values() if ":" not in card.id or card.id.partition(":")[0] in self._sees
        )
        return self.promised_names.get(name) or next((card.id for card in visible if name in card.name.values()), None)

    def _unknown(self, field: Field, message: str, written: str, known: list[Collection[str]]) -> ContentError:
        self._suggestions += 1
        if self._suggestions <= MOST_SUGGESTIONS:
            ids = {entry.removeprefix(f"{self.mod}:") for entries in known for entry in entries}
            message += did_you_mean(written, sorted(ids))
        return field.error(message)


def spirit_id(field: Field, *, by_name: bool = False) -> str:
    namespace = field.document.namespace
    return namespace.spirit(field, by_name=by_name) if namespace else field.identifier()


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
