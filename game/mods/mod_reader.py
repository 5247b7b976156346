"""Lays one mod on the shelf. An entry with an error is left out, and everything else loads."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from components.definitions import CardDef, CardKind, Story
from game.mods.conversion import convert
from game.mods.document import place_of
from game.mods.fields import Field
from game.mods.keywords import ModKeywords
from game.mods.limits import MOST_KEYWORDS
from game.mods.manifest import LOOSE_SECTIONS, Mod
from game.mods.namespace import BASE, Namespace, Use
from game.mods.problems import ContentError, Errors, UnusableSkillError
from game.mods.read_cards import KINDS, patch_card, read_card
from game.mods.read_collection import shelve_collection
from game.mods.read_curses import read_curse
from game.mods.read_encounters import read_encounter, read_summoner, read_tale
from game.mods.read_fighting import read_action, read_enemy, read_goods, read_status
from game.mods.read_skills import Keywords
from game.mods.read_tuning import read_tuning
from game.mods.scenario_shelving import shelve_scenarios
from game.mods.sections import naming, peek, sort_entries
from game.mods.shelf import Shelf
from game.mods.spellings import narrowed
from game.mods.suggestions import Suggester
from game.text.released import FORMER_SLOTS, RETIRED_KEYS
from game.text.translator import slots_in
from systems.run.curses import keyword_of

D = TypeVar("D", bound=Any)
_OWN_TEXT_KEYS = ("$schema", "keyword.", "name.", "race.", "journal.")
_SHORT_KINDS = {"status effect": "status", "entry under 'goods'": "goods"}


class ModReader:
    def __init__(self, mod: Mod, shelf: Shelf) -> None:
        self.mod, self.shelf = mod, shelf
        sees = [dependency.mod for dependency in mod.dependencies]
        self.namespace = Namespace(mod.id, sees, shelf, mod.files)
        self.keywords = ModKeywords(shelf, self.namespace)
        self._claimed: set[tuple[str, str]] = set()
        for document in mod.documents.values():
            document.namespace = self.namespace

    def read(self) -> None:
        shelf, entries = self.shelf, sort_entries(self.mod)
        self._read_whole_files(entries)
        cards = [entry for entry in entries["cards"] if not peek(entry, "patch")]
        self._promise(cards)
        self._await(entries, "actions", "status_effects", "enemies")
        self._gather_card_patches(entries)
        for table in entries["keywords"]:
            self._read_keywords(table)
        self._read_cards(cards)
        self._withdraw_dangling_keywords()
        for entry in entries["cards"]:
            if target := peek(entry, "patch"):
                self._patch_card(entry, target)
        self.mod.cards = list(dict.fromkeys(self.mod.cards))
        self._read_fighting(entries)
        self._read_others(entries["encounters"], shelf.encounters, read_encounter, "encounter")
        self._read_others(entries["summoners"], shelf.summoners, read_summoner, "summoner")
        self._read_others(entries["tales"], shelf.tales, read_tale, "tale")
        self._read_others(entries["curses"], shelf.curses, read_curse, "curse")
        for curse in shelf.curses.values():
            shelf.name(f"name.{keyword_of(curse)}", curse.name)
        shelve_scenarios(self.mod, shelf, self.namespace)
        if self.mod.collection:
            with self.mod.errors.noting():
                shelve_collection(self.mod, self.mod.collection, shelf, self.namespace)
        self._drop_idle_renames()
        self.mod.loaded = True

    @contextmanager
    def _reading(self, entry: Field, kind: str = "card") -> Iterator[None]:
        self.namespace.uses = []
        with naming(entry, kind), self.mod.errors.noting():
            yield

    def _read_whole_files(self, entries: dict[str, list[Field]]) -> None:
        """Text, tuning and story: a mod's are merged over what is there."""
        shelf = self.shelf
        for role, field in ((role, field) for role, fields in entries.items() for field in fields):
            with self.mod.errors.noting():
                if role.startswith("text/"):
                    self._read_text(field, role.removeprefix("text/"))
                elif role == "tuning":
                    shelf.tuning = read_tuning(field, shelf.tuning)
                elif role == "story":
                    shelf.story = convert(field, Story, over=shelf.story)

    def _read_text(self, table: Field, language: str) -> None:
        """Line by line, so that a bad one costs only itself."""
        if not isinstance(table.value, dict):
            raise table.expected("an object")
        with self.mod.errors.noting():
            table.refuse_repeated_keys()
        known = {} if self.mod.id == BASE else dict(self.shelf.texts["en"])
        words, suggester = self.shelf.texts.setdefault(language, {}), Suggester()
        for key in table.value:
            with self.mod.errors.noting():
                if key != "$schema":
                    words[key] = table.member_field(key).text()
                    _warn_of_strange_slots(table.at(key), key, words[key], self.shelf.base_text)
                if key.removesuffix(".one") in RETIRED_KEYS:
                    table.at(key).warn(f"the game no longer shows the line '{key}'", topic="retired text")
                elif key not in known and known and not key.startswith(_OWN_TEXT_KEYS) and not key.endswith(".one"):
                    hint = suggester.did_you_mean("text", key, known.keys)
                    table.at(key).warn(f"the game has no text with the key '{key}'{hint}", topic="unknown text")

    def _promise(self, cards: list[Field]) -> None:
        for entry in cards:
            with suppress(ContentError):  # it is reported when the card is read
                if identity := peek(entry, "id"):
                    self.namespace.promised.add(card := self.namespace.own(identity.identifier()))
                    self._rename(entry, card)
                    kind = peek(entry, "type")
                    if (name := peek(entry, "name")) and (not kind or kind.one_of(KINDS) is CardKind.SPIRIT):
                        for words in name.name().values():
                            self.namespace.promised_names.setdefault(narrowed(words), card)

    def _await(self, entries: dict[str, list[Field]], *sections: str) -> None:
        for section, entry in ((name, each) for name in sections for each in entries[name]):
            with suppress(ContentError):  # it is reported when the entry is read
                if identity := peek(entry, "id"):
                    self.namespace.awaited[section].add(self.namespace.own(identity.identifier()))

    def _gather_card_patches(self, entries: dict[str, list[Field]]) -> None:
        """A file called `enemies.json` may patch cards as well as hold them."""
        shelf = self.shelf
        for section in LOOSE_SECTIONS:
            table = shelf.statuses if section == "status_effects" else getattr(shelf, section)
            own = {self.namespace.own(str(field.value)) for entry in entries[section] if (field := peek(entry, "id"))}
            written, entries[section] = entries[section], []
            for entry in written:
                is_card = self._patches(entry, shelf.cards, self.namespace.promised)
                entries["cards" if is_card and not self._patches(entry, table, own) else section].append(entry)

    def _patches(self, entry: Field, known: Collection[str], promised: Collection[str]) -> bool:
        with suppress(ContentError):
            if target := peek(entry, "patch"):
                return bool(self.namespace.resolve(target, target.identifier(), known, "", promised))
        return False

    def _read_fighting(self, entries: dict[str, list[Field]]) -> None:
        shelf = self.shelf
        self._read_others(entries["actions"], shelf.actions, read_action, "action")
        self._read_others(entries["status_effects"], shelf.statuses, read_status, "status effect")
        self._read_others(entries["goods"], shelf.goods, read_goods, "entry under 'goods'")
        self._read_others(entries["enemies"], shelf.enemies, read_enemy, "enemy")
        for status in shelf.statuses.values():
            shelf.name(f"status.{status.id}", status.name)
        for enemy in list(shelf.enemies.values()):  # as a card, an enemy can stand on the board too
            body = replace(enemy.body, id=f"{enemy.id}/body")
            shelf.cards[body.id], shelf.enemies[enemy.id] = body, replace(enemy, body=body)
            shelf.name(f"name.{body.id}", body.name)

    def _read_keywords(self, table: Field) -> None:
        with self.mod.errors.noting():
            words = table.record().fields
            if len(self.keywords.uses) + len(words) > MOST_KEYWORDS:
                raise table.error(f"a mod defines at most {MOST_KEYWORDS} keywords")
            for word, field in words.items():
                self.namespace.uses = []
                with self.mod.errors.noting():
                    try:
                        if word != "$schema":
                            self.keywords.define(word, field)
                    except UnusableSkillError as unusable:
                        field.document.warnings += unusable.problems

    def _withdraw_dangling_keywords(self) -> None:
        for word, uses in self.keywords.uses.items():
            if dangling := [_not_a_spirit(use) for use in uses if not self._is_spirit(use.card)]:
                self.mod.errors.note(dangling)
                self.keywords.withdraw(word)

    def _rename(self, entry: Field, identity: str) -> None:
        """An old id with a colon is one that the entry had in another mod."""
        for field in former.items() if (former := peek(entry, "formerly")) else ():
            old = field.identifier()
            self.shelf.renames[old if ":" in old else self.namespace.own(old)] = identity

    def _drop_idle_renames(self) -> None:
        """An id that is in use means what it says, and none may lead to an entry that did not load."""
        shelf = self.shelf
        if not shelf.renames or not shelf.tuning:
            return
        loaded = shelf.catalog().has_entry
        for old in [old for old, new in shelf.renames.items() if loaded(old) or not loaded(new)]:
            del shelf.renames[old]

    def _read_new(self, entry: Field, what: str, read: Callable[[], D]) -> D:
        """Its id is checked whether or not the rest reads, so that one pass shows both faults."""
        errors = Errors()
        with errors.noting():
            new = read()
        with errors.noting():
            if (field := peek(entry, "id")) and all(p.place != place_of(field.path) for p in errors.problems):
                identity = self._claim(field, what)
                self._rename(entry, identity)
        errors.raise_any()
        return replace(new, id=identity)

    def _claim(self, field: Field, what: str) -> str:
        identity = self.namespace.own(field.identifier())
        if ":" in identity.removeprefix(f"{self.mod.id}:"):
            raise field.error("an id has no colon; to change another mod's entry, write 'patch' in place of 'id'")
        if (what, identity) in self._claimed:
            raise field.error(f"the id '{field.identifier()}' is used twice")
        self._claimed.add((what, identity))
        return identity

    def _read_cards(self, entries: list[Field]) -> None:
        read: dict[str, Field] = {}
        users: dict[str, list[tuple[str, Use]]] = defaultdict(list)
        for entry in entries:
            with self._reading(entry):
                card = self._read_new(entry, "card", partial(read_card, entry, self.keywords))
                self._shelve(card, entry)
                read[card.id] = entry
                for use in self.namespace.uses:
                    users[use.card].append((card.id, use))
        # A card that names a spirit which did not load is kept out too, and so on along the chain.
        lacking = [used for used in users if not self._is_spirit(used)]
        while lacking:
            for user, use in users.pop(lacking.pop(), ()):
                if user in read:
                    with self._reading(entry := read.pop(user)):
                        del self.shelf.cards[user]
                        lacking.append(user)
                        raise _not_a_spirit(use, entry)
        self.mod.cards = list(read)

    def _patch_card(self, entry: Field, target: Field) -> None:
        with self._reading(entry):
            record = entry.record()
            record.get("patch")
            card = patch_card(self.namespace.card(target, target.identifier()), record, self.keywords)
            self._check_uses()
            self._rename(entry, card.id)
            self._shelve(card, entry)
            self.mod.cards.append(card.id)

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
            with self._reading(entry, _SHORT_KINDS.get(what, what)):
                if target := peek(entry, "patch"):
                    patched = self.namespace.resolve(target, target.identifier(), table, what)
                    new = replace(read(entry, self.namespace, self.keywords, table[patched]), id=patched)
                    self._rename(entry, patched)
                else:
                    new = self._read_new(entry, what, partial(read, entry, self.namespace, self.keywords, None))
                self._check_uses()
                table[new.id] = new


def _warn_of_strange_slots(field: Field, key: str, line: str, base: dict[str, str]) -> None:
    plural = key.removesuffix(".one")
    if ours := [base[each] for each in (key, plural) if each in base]:
        offered = slots_in(" ".join(ours)) | ({"count"} if key != plural else set())
        if strange := slots_in(line) - offered - FORMER_SLOTS.get(plural, set()):
            cause = f"the game's own line has no {_braced(strange)}, so that may be shown unfilled"
            field.warn(f"{cause}; it has {_braced(offered) or 'no slots'}", topic="unknown slot")


def _braced(slots: set[str]) -> str:
    return ", ".join(f"{{{slot}}}" for slot in sorted(slots))


def _not_a_spirit(use: Use, user: Field | None = None) -> ContentError:
    cause = f"'{use.field.value}' is not a spirit that loads"
    if user and (use.field.document is not user.document or use.field.path[: len(user.path)] != user.path):
        return user.error(f"it has a keyword in which {cause}")
    return use.field.error(cause)
