"""Lays one mod on the shelf. An entry with an error is left out, and everything else loads."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from components.definitions import CardDef, CardKind, Story
from game.mods.conversion import convert
from game.mods.fields import Field
from game.mods.manifest import Mod
from game.mods.namespace import Namespace, Use
from game.mods.problems import ContentError, UnusableSkillError
from game.mods.read_cards import patch_card, read_card
from game.mods.read_encounters import read_encounter, read_summoner, read_tale
from game.mods.read_skills import SKILLS, Keywords, read_skill
from game.mods.read_tuning import read_tuning
from game.mods.sections import naming, peek, sort_entries
from game.mods.shelf import Shelf

D = TypeVar("D", bound=Any)


class ModReader:
    def __init__(self, mod: Mod, shelf: Shelf) -> None:
        self.mod, self.shelf = mod, shelf
        sees = [dependency.mod for dependency in mod.dependencies]
        self.namespace = Namespace(mod.id, sees, shelf.cards, shelf.renames, mod.files)
        for document in mod.documents.values():
            document.namespace = self.namespace

    def read(self) -> None:
        shelf, entries = self.shelf, sort_entries(self.mod)
        self._read_whole_files(entries)
        cards = [entry for entry in entries["cards"] if not peek(entry, "patch")]
        self._promise(cards)
        for table in entries["keywords"]:
            self._read_keywords(table)
        self._read_cards(cards)
        for entry in entries["cards"]:
            if target := peek(entry, "patch"):
                self._patch_card(entry, target)
        self._read_others(entries["encounters"], shelf.encounters, read_encounter, "encounter")
        self._read_others(entries["summoners"], shelf.summoners, read_summoner, "summoner")
        self._read_others(entries["tales"], shelf.tales, read_tale, "tale")
        self.mod.loaded = True

    @contextmanager
    def _reading(self, entry: Field) -> Iterator[None]:
        self.namespace.uses = []
        with naming(entry), self.mod.errors.noting():
            yield

    def _read_whole_files(self, entries: dict[str, list[Field]]) -> None:
        """Text, tuning and story: a mod's are merged over what is there."""
        shelf = self.shelf
        for role, field in ((role, field) for role, fields in entries.items() for field in fields):
            with self.mod.errors.noting():
                if role.startswith("text/"):
                    table = convert(field, dict[str, str])
                    shelf.texts.setdefault(role.removeprefix("text/"), {}).update(table)
                elif role == "tuning":
                    shelf.tuning = read_tuning(field, shelf.tuning)
                elif role == "story":
                    shelf.story = convert(field, Story, over=shelf.story)

    def _promise(self, cards: list[Field]) -> None:
        for entry in cards:
            with suppress(ContentError):  # it is reported when the card is read
                if identity := peek(entry, "id"):
                    self.namespace.promised.add(card := self.namespace.own(identity.identifier()))
                    for words in name.name().values() if (name := peek(entry, "name")) else ():
                        self.namespace.promised_names.setdefault(words, card)

    def _read_keywords(self, table: Field) -> None:
        with self.mod.errors.noting():
            for word, field in table.record().fields.items():
                with self.mod.errors.noting():
                    try:
                        if word != "$schema":
                            self._read_keyword(word, field)
                    except UnusableSkillError as unusable:
                        field.document.warnings += unusable.problems

    def _read_keyword(self, word: str, field: Field) -> None:
        if word in self.shelf.keywords or word in SKILLS:
            raise field.error(f"there is already a skill called '{word}'")
        record = field.record()
        name = record.get("name")
        skill = read_skill(record.require("effect_type"), record, self.shelf.keywords)
        if name:
            self.shelf.name(f"keyword.{word}", name.name())
        self.shelf.keywords[word] = replace(skill, keyword=word)

    def _new_id(self, entry: Field, written: str, taken: dict[str, Any]) -> str:
        identity = self.namespace.own(written)
        if ":" in identity.removeprefix(f"{self.mod.id}:"):
            raise entry.at("id").error(
                "an id has no colon; to change another mod's entry, write 'patch' in place of 'id'"
            )
        if identity in taken:
            raise entry.at("id").error(f"the id '{written}' is used twice")
        former = peek(entry, "formerly")
        self.shelf.renames |= {
            self.namespace.own(old.identifier()): identity for old in (former.items() if former else ())
        }
        return identity

    def _read_cards(self, entries: list[Field]) -> None:
        read: dict[str, Field] = {}
        users: dict[str, list[tuple[str, Use]]] = defaultdict(list)
        for entry in entries:
            with self._reading(entry):
                card = read_card(entry, self.shelf.keywords)
                card = replace(card, id=self._new_id(entry, card.id, self.shelf.cards))
                self._shelve(card, entry)
                read[card.id] = entry
                for use in self.namespace.uses:
                    users[use.card].append((card.id, use))
        # A card that names a spirit which did not load is kept out too, and so on along the chain.
        lacking = [used for used in users if not self._is_spirit(used)]
        while lacking:
            for user, use in users.pop(lacking.pop(), ()):
                if user in read:
                    with self._reading(read.pop(user)):
                        del self.shelf.cards[user]
                        lacking.append(user)
                        raise _not_a_spirit(use)
        self.mod.cards = list(read)

    def _patch_card(self, entry: Field, target: Field) -> None:
        with self._reading(entry):
            record = entry.record()
            record.get("patch")
            card = patch_card(self.namespace.card(target, target.identifier()), record, self.shelf.keywords)
            self._check_uses()
            self._shelve(card, entry)
            self.mod.cards += [card.id] * (card.id not in self.mod.cards)

    def _shelve(self, card: CardDef, entry: Field) -> None:
        self.shelf.cards[card.id] = card
        self.shelf.name(f"name.{card.id}", card.name)
        limit = self.shelf.tuning.board.mana_limit if self.shelf.tuning else card.cost
        if card.cost > limit and card.kind is not CardKind.CHARM:
            cause = f"it costs {card.cost} and mana stops at {limit}, so it can never be paid for"
            (peek(entry, "cost") or entry).warn(f"{cause} and is not offered in a run", topic="too dear")

    def _is_spirit(self, card: str) -> bool:
        return card in self.shelf.cards and self.shelf.cards[card].is_spirit

    def _check_uses(self) -> None:
        for use in self.namespace.uses:
            if not self._is_spirit(use.card):
                raise _not_a_spirit(use)

    def _read_others(
        self,
        entries: list[Field],
        table: dict[str, D],
        read: Callable[[Field, Namespace, Keywords, D | None], D],
        what: str,
    ) -> None:
        for entry in entries:
            with self._reading(entry):
                target = peek(entry, "patch")
                patched = target and self.namespace.resolve(target, target.identifier(), table, what)
                new = read(entry, self.namespace, self.shelf.keywords, table[patched] if patched else None)
                self._check_uses()
                identity = patched or self._new_id(entry, new.id, table)
                table[identity] = replace(new, id=identity)


def _not_a_spirit(use: Use) -> ContentError:
    return use.field.error(f"'{use.field.value}' is not a spirit that loads")
