"""A mod as it is found: its files, its documents, and what its manifest says of it."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.mods.document import Document
from game.mods.fields import Field, Record
from game.mods.files import FolderFiles, ModFiles, ZipFiles, open_files, refusal
from game.mods.namespace import BASE
from game.mods.problems import Errors, Problem, plain

MANIFEST = "mod.json"
SECTIONS = ("keywords", "cards", "encounters", "summoners", "tales")
MANIFEST_KEYS = ("id", "name", "version", "author", "description", "dependencies", "load_after")
_NOT_CONTENT = re.compile(r"(^|/)(cases|tests)/|(^|[./])schema\.json$")
_DEPENDENCY = re.compile(r"\s*([^\s>=<]+)\s*(?:>=\s*(\S+))?\s*")
_VERSION = re.compile(r"v?(\d{1,9}(?:\.\d{1,9}){0,5})")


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
    manifest: Document | None = None
    errors: Errors = field(default_factory=Errors)
    loaded: bool = False
    cards: list[str] = field(default_factory=list)
    """The ids of the cards that it adds or patches."""

    @property
    def problems(self) -> list[Problem]:
        return self.errors.problems + [warning for document in self.documents.values() for warning in document.warnings]


def mod_id(name: str) -> str:
    return re.sub(r"[\s:<>=]+", "_", plain(unicodedata.normalize("NFKC", name)).strip().casefold())


def version_numbers(version: str) -> tuple[int, ...]:
    """Without its last zeros, so that 1.2 equals 1.2.0."""
    found = _VERSION.match(version)
    return tuple(map(int, re.sub(r"(\.0+)+$", "", found[1]).split("."))) if found else ()


def open_mod(path: Path, *, is_base: bool = False) -> Mod:
    """Never raises: what is wrong is in the mod's errors."""
    absolute = path.resolve() if path.name in ("", "..") else path
    name = plain(absolute.stem if absolute.suffix.lower() in (".json", ".zip") else absolute.name)
    mod = Mod(path, BASE if is_base else mod_id(name), {"en": name})
    with mod.errors.noting():
        files = open_files(path)
        mod.errors.problems += files.refused
        lone = not isinstance(files, FolderFiles | ZipFiles)
        members = [m for m in files.members if lone or (m.lower().endswith(".json") and not _NOT_CONTENT.search(m))]
        if not members:
            raise refusal(path, "holds no JSON file")
        manifest = members[0] if lone else files.find(MANIFEST)
        for member in members:
            with mod.errors.noting():
                mod.documents[member] = Document(files.shown(member), files.read(member))
        if manifest and manifest not in mod.documents:
            return mod  # without its manifest, its id and its dependencies would be guesses
        if manifest and _has_manifest(mod.documents[manifest], alone=not lone):
            mod.manifest = mod.documents[manifest]
            _read_manifest(mod, Field(mod.manifest, mod.manifest.value).record())
        if not is_base and mod.id == BASE:
            raise refusal(path, f"'{BASE}' is the id of the base game; give the mod another name")
        mod.files = files
    return mod


def role_of(member: str) -> str:
    """What a file holds if its own keys do not say: by its folder, or by its name."""
    path = PurePosixPath(member.lower())
    for word in (*path.parts[:-1], path.stem):
        if (
            word in SECTIONS
            or (word == "text" and word != path.stem)
            or (word in ("tuning", "story") and len(path.parts) == 1)
        ):
            return word
    return "cards"


def sections_in(document: Document) -> list[str]:
    keys = {key.strip().casefold() for key in document.value} if isinstance(document.value, dict) else set()
    # A card may have `keywords` by mistake; that does not make it a file of sections.
    return [] if keys & {"ap", "st", "type", "patch"} and "cards" not in keys else [s for s in SECTIONS if s in keys]


def _has_manifest(document: Document, *, alone: bool) -> bool:
    """A file with sections may carry the manifest's keys beside them."""
    is_card = not isinstance(document.value, dict) or not {"ap", "st", "type"}.isdisjoint(document.value)
    return bool(sections_in(document)) or (alone and not is_card)


def _read_manifest(mod: Mod, record: Record) -> None:
    if identity := record.get("id"):
        mod.id = mod_id(identity.identifier())
    if name := record.get("name"):
        mod.name = name.name()
    if version := record.get("version"):
        mod.version = _version(version, str(version.value))
    if description := record.get("description"):
        mod.description = description.translated()
    mod.load_after = [mod_id(earlier.identifier()) for earlier in record.items("load_after")]
    for dependency in record.items("dependencies"):
        if (found := _DEPENDENCY.fullmatch(dependency.text())) is None:
            raise dependency.expected("a mod's id, alone or as in 'river_folk >= 1.2'")
        mod.dependencies.append(Dependency(mod_id(found[1]), found[2] and _version(dependency, found[2]), dependency))


def _version(place: Field, version: str) -> str:
    if not _VERSION.match(version.strip()) or len(version) > 40:
        raise place.expected("a version such as 1.2.0")
    return plain(version.strip())
