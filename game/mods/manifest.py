"""A mod as it is found: its files, its documents, and what its manifest says of it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from components.definitions import Catalog
from game.mods.document import Document
from game.mods.fields import Field, Record
from game.mods.files import MANIFEST, FolderFiles, ModFiles, ZipFiles, open_files, refusal
from game.mods.namespace import BASE
from game.mods.problems import Errors, Problem, plain
from game.mods.script import SCRIPT_ENDINGS, Script
from game.mods.spellings import canonical, narrowed

SECTIONS: tuple[str, ...] = ("keywords", "cards", "encounters", "summoners", "tales", "actions", "status_effects")
SECTIONS += ("goods", "enemies", "curses")
LOOSE_SECTIONS = SECTIONS[5:]
"""A file or folder with one of these names may hold cards instead."""
_FIRM_NAMES = {name: section for section in SECTIONS[:5] for name in (section, section.removesuffix("s"))}
_LOOSE_NAMES = {section: section for section in LOOSE_SECTIONS}
_LOOSE_NAMES |= {"status_effect": "status_effects", "statuses": "status_effects", "enemy": "enemies"}
_ALSO_FIELDS = {"actions", "enemies"}
"""Sections whose names are fields of some entries too."""
MANIFEST_KEYS = ("id", "name", "version", "author", "description", "dependencies", "load_after", "collection")
_NOT_CONTENT = re.compile(r"(^|/)(cases|tests)/|(^|[./])schema\.json$", re.IGNORECASE)
JSON_ENDINGS = (".json", ".jsonc", ".json.txt")
"""Notepad adds the last unasked."""
COLLECTIONS, TUTORIAL = "collections", "tutorial"
"""The folder of the base game that holds the collections shipped with it."""
_CARD_KEYS = {"ap", "type", "patch"}
_LONGEST_VERSION = 40
_VERSION = re.compile(r"v?(\d{1,9}(?:\.\d{1,9}){0,5})", re.IGNORECASE)


class Dependency(NamedTuple):
    mod: str
    at_least: str
    field: Field


@dataclass
class Mod:
    path: Path
    id: str
    name: dict[str, str]
    version: str = ""
    description: dict[str, str] = field(default_factory=dict)
    dependencies: list[Dependency] = field(default_factory=list)
    load_after: list[str] = field(default_factory=list)
    files: ModFiles | None = None
    """None if it cannot be loaded at all."""
    documents: dict[str, Document] = field(default_factory=dict)
    scripts: list[Script] = field(default_factory=list)
    manifest: Document | None = None
    collection: Field | None = None
    game: Catalog | None = None
    """Of a collection: the catalog with it, and the mods that depend on it, laid over the rest."""
    errors: Errors = field(default_factory=Errors)
    loaded: bool = False
    cards: list[str] = field(default_factory=list)
    """The ids of the cards that it adds or patches."""
    states_id: bool = False
    """If not, its id comes from the name of its file or folder."""
    problems_on_opening: tuple[Problem, ...] = ()

    def unload(self) -> None:
        """Back to how it was found, so that it can be laid again."""
        self.errors.problems, self.loaded, self.cards = list(self.problems_on_opening), False, []
        self.game = None
        for document in self._every_file():
            document.warnings.clear()

    @property
    def problems(self) -> list[Problem]:
        return self.errors.problems + [warning for document in self._every_file() for warning in document.warnings]

    def _every_file(self) -> list[Document]:
        return [*self.documents.values(), *self.scripts]


def mod_id(name: str) -> str:
    return re.sub(r"[\s:<>=]+", "_", narrowed(plain(name)).casefold())


def version_numbers(version: str) -> tuple[int, ...]:
    """Without its last zeros, so that 1.2 equals 1.2.0."""
    found = _VERSION.match(version)
    return tuple(map(int, re.sub(r"(\.0+)+$", "", found[1]).split("."))) if found else ()


def open_mod(path: Path, *, is_base: bool = False) -> Mod:
    """Never raises: what is wrong is in the mod's errors."""
    absolute = Path(os.path.abspath(path))  # noqa: PTH100 - a link keeps its own name
    name = plain(re.sub(r"\.(zip|jsonc?|json\.txt|scenario(\.txt)?)$", "", absolute.name, flags=re.IGNORECASE))
    # A file may be called anything, so a name that will not do as an id is no error.
    identity = mod_id(name) if mod_id(name) not in ("", BASE) else f"{mod_id(name)}_mod"
    mod = Mod(path, BASE if is_base else identity, {"en": name})
    with mod.errors.noting():
        mod.files = _open(mod, open_files(path))
    mod.problems_on_opening = tuple(mod.errors.problems)
    return mod


def _open(mod: Mod, files: ModFiles) -> ModFiles | None:
    mod.errors.problems += files.refused
    lone = not isinstance(files, FolderFiles | ZipFiles)
    content = [m for m in files.members if lone or not _NOT_CONTENT.search(m)]
    content = [m for m in content if not (mod.id == BASE and m.startswith((f"{COLLECTIONS}/", f"{TUTORIAL}/")))]
    scripts = [member for member in content if member.lower().endswith(SCRIPT_ENDINGS)]
    members = [m for m in content if m not in scripts and (lone or m.lower().endswith(JSON_ENDINGS))]
    if not members and not scripts:
        raise refusal(mod.path, "holds no JSON file and no scenario")
    for member in scripts:
        with mod.errors.noting():
            mod.scripts.append(Script(files.shown(member), files.read(member), member))
    names = members if lone else map(files.find, (MANIFEST, f"{MANIFEST}c", f"{MANIFEST}.txt"))
    manifest = next(filter(None, names), None)
    for member in members:
        with mod.errors.noting():
            if member != manifest and PurePosixPath(member).name.lower() == MANIFEST:
                raise refusal(files.shown(member), "belongs at the top of a mod; one mod cannot hold another")
            mod.documents[member] = Document(files.shown(member), files.read(member))
    if manifest and manifest not in mod.documents:
        return None  # without its manifest, its id and its dependencies would be guesses
    if manifest and _has_manifest(mod.documents[manifest], by_name=manifest.lower().startswith(MANIFEST)):
        mod.manifest = mod.documents[manifest]
        _read_manifest(mod, Field(mod.manifest, mod.manifest.value).record())
    return files


def role_of(member: str, *, firmly: bool = False) -> str:
    """What a file holds if its own keys do not say: by its folder, or by its name. `firmly` passes over loose names."""
    path = PurePosixPath(member.lower().removesuffix(".txt"))
    for word in (*path.parts[:-1], path.stem):
        if word in _LOOSE_NAMES and not firmly:
            return _LOOSE_NAMES[word]
        if word in _FIRM_NAMES:
            return _FIRM_NAMES[word]
        if (word == "text" and word != path.stem) or (word in ("tuning", "story") and len(path.parts) == 1):
            return word
    return "cards"


def keys_in(document: Document) -> set[str]:
    return set(map(canonical, document.value)) if isinstance(document.value, dict) else set()


def sections_in(document: Document) -> list[str]:
    keys = keys_in(document)
    if keys & {"id", "patch"} and not any(map(_holds_entries, _values_of(document, _ALSO_FIELDS))):
        keys -= _ALSO_FIELDS
    # A card may have `keywords` by mistake; that does not make it a file of sections.
    return [] if keys & _CARD_KEYS and "cards" not in keys else [section for section in SECTIONS if section in keys]


def _values_of(document: Document, keys: set[str]) -> list[object]:
    return [value for key, value in document.value.items() if canonical(key) in keys]


def _holds_entries(value: object) -> bool:
    """As a section does, where a field of that name holds only ids, or what an action does."""
    entries = value if isinstance(value, list) else [value]
    return any(isinstance(entry, dict) and {"id", "patch"} & set(map(canonical, entry)) for entry in entries)


def _has_manifest(document: Document, *, by_name: bool) -> bool:
    """A file with sections may carry the manifest's keys beside them."""
    holds_cards = isinstance(document.value, list) or keys_in(document) & _CARD_KEYS
    return bool(sections_in(document)) or (by_name and not holds_cards)


def _read_manifest(mod: Mod, record: Record) -> None:
    """Raises for a fault in what loading depends on. One in what is only shown is noted, and the mod loads."""
    fatal = Errors()
    with fatal.noting():
        if identity := record.get("id"):
            if (stated := mod_id(identity.identifier())) == BASE != mod.id:
                raise identity.error(f"'{BASE}' is the id of the base game; give the mod another")
            mod.id, mod.states_id = stated, True
    with mod.errors.noting():
        mod.name = name.name() if (name := record.get("name")) else mod.name
    with mod.errors.noting():
        mod.version = _version(version, str(version.value)) if (version := record.get("version")) else ""
    with mod.errors.noting():
        mod.description = description.translated() if (description := record.get("description")) else {}
    mod.collection = record.get("collection")
    for earlier in record.items("load_after"):
        with fatal.noting():
            mod.load_after.append(mod_id(earlier.identifier()))
    for dependency in record.items("dependencies"):
        with fatal.noting():
            mod.dependencies.append(_dependency(dependency))
    fatal.raise_any()


def _dependency(field: Field) -> Dependency:
    needed, has_version, version = (
        narrowed(field.text()).partition(">=") if isinstance(field.value, str) else ("", "", "")
    )
    if not needed.strip() or re.search("[<>=]", needed):
        raise field.expected("a mod's id, alone or as in 'river_folk >= 1.2'")
    return Dependency(mod_id(needed), _version(field, version) if has_version else "", field)


def _version(place: Field, written: str) -> str:
    if not _VERSION.match(version := narrowed(plain(written))) or len(version) > _LONGEST_VERSION:
        raise place.expected("a version such as 1.2.0")
    return version
