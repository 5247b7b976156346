"""Reads a content folder. Every problem is found in one pass."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from msgspec.structs import replace

import content
from components.definitions import Catalog, EncounterDef, Story, SummonerDef, TaleDef
from components.skills import AnySkill
from components.tuning import Tuning
from game.battle.platform import CORES
from game.mods import checks
from game.mods.document import Document
from game.mods.fields import Field
from game.mods.problems import ContentError, Problem
from game.mods.read_ability import read_ability
from game.mods.read_cards import listed, read_card
from game.mods.read_skills import Keywords, read_skill

BASE_GAME = Path(content.__file__).parent


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T")
D = TypeVar("D", bound=Identified)


def load_catalog(folder: Path = BASE_GAME) -> tuple[Catalog, list[Problem]]:
    """The catalog and its warnings. Raises `ContentError`, with all the errors, if there are any."""
    return _Loader(folder).load()


class _Loader:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.errors: list[Problem] = []
        self.documents: list[Document] = []

    def load(self) -> tuple[Catalog, list[Problem]]:
        keywords = self._single(self.folder / "keywords.json", _read_keywords) or {}
        cards = self._entries("cards", lambda field: read_card(field, keywords))
        # A card that failed is already reported: do not blame everything that names it as well.
        known = None if self.errors else cards
        encounters = self._entries(
            "encounters",
            lambda field: _read_encounter(field, keywords),
            lambda field, entry: checks.check_encounter(field, entry, known, tuple(CORES)) if known else (),
        )
        summoners = self._entries(
            "summoners",
            lambda field: field.convert(SummonerDef),
            lambda field, entry: checks.check_deck(field, entry, known) if known else (),
        )
        tales = self._entries(
            "tales",
            lambda field: field.convert(TaleDef),
            lambda field, entry: checks.check_tale(field, entry, known) if known else (),
        )
        story = self._single(self.folder / "story.json", lambda field: field.convert(Story))
        tuning = self._single(self.folder / "tuning.json", self._read_tuning)
        texts = {
            path.stem: self._single(path, lambda field: field.convert(dict[str, str])) or {}
            for path in sorted({self.folder / "text" / "en.json", *self.folder.glob("text/*.json")})
        }
        if not self.errors:
            kinds = {encounter.kind for encounter in encounters.values()}
            self.errors += [
                Problem(str(self.folder / "encounters"), None, "", f"needs an encounter of the kind '{kind}'")
                for kind in checks.NEEDED_ENCOUNTERS
                if kind not in kinds
            ]
        if self.errors or story is None or tuning is None:
            raise ContentError(*self.errors)
        warnings = [warning for document in self.documents for warning in document.warnings]
        return Catalog(cards, keywords, encounters, summoners, tales, story, tuning, texts), warnings

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.errors += error.problems

    def _note(self, errors: Iterable[ContentError]) -> None:
        self.errors += [problem for error in errors for problem in error.problems]

    def _single(self, path: Path, read: Callable[[Field], T]) -> T | None:
        with self._noting_errors():
            self.documents.append(document := Document(path))
            return read(Field(document, document.value))
        return None

    def _entries(
        self,
        kind: str,
        read: Callable[[Field], D],
        check: Callable[[Field, D], Iterable[ContentError]] = lambda field, entry: (),
    ) -> dict[str, D]:
        """Every entry of every file in one folder, by id."""
        entries: dict[str, D] = {}
        errors_before = len(self.errors)
        for path in sorted(self.folder.glob(f"{kind}/*.json")):
            for field in self._single(path, lambda root: listed(root, kind)) or ():
                with self._noting_errors():
                    entry = read(field)
                    if entry.id in entries:
                        raise field.at("id").error(f"the id '{entry.id}' is used twice")
                    entries[entry.id] = entry
                    self._note(check(field, entry))
        if not entries and len(self.errors) == errors_before:
            self.errors.append(Problem(str(self.folder / kind), None, "", f"holds no {kind}"))
        return entries

    def _read_tuning(self, field: Field) -> Tuning:
        tuning = field.convert(Tuning)
        self._note(checks.check_tuning(field, tuning))
        return tuning


def _read_keywords(root: Field) -> dict[str, AnySkill]:
    keywords: dict[str, AnySkill] = {}
    for word, field in root.record().fields.items():
        record = field.record()
        keywords[word] = replace(read_skill(record.require("effect_type"), record, keywords), keyword=word)
    return keywords


def _read_encounter(field: Field, keywords: Keywords) -> EncounterDef:
    encounter = field.convert(EncounterDef, without="ability_parsed")
    if "skills" in field.value:
        raise field.at("skills").error("a king's skills are written under 'ability_parsed'")
    ability = field.record().get("ability_parsed")
    return replace(encounter, skills=read_ability(ability, keywords) if ability else ())
