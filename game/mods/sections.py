"""Sorts a mod's documents into lists of entries by kind, and reads what every entry has: an id, or a patch's target."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from game.mods.fields import Field
from game.mods.files import FolderFiles, ZipFiles
from game.mods.manifest import MANIFEST_KEYS, SECTIONS, Mod, role_of, sections_in
from game.mods.spellings import canonical

_WHOLE_FILES = ("keywords", "tuning", "story")


def sort_entries(mod: Mod) -> dict[str, list[Field]]:
    """A file is `{section: [...]}` for any sections, or a list of entries, or one entry."""
    entries: dict[str, list[Field]] = defaultdict(list)
    for member, document in mod.documents.items():
        root = Field(document, document.value)
        role = role_of(member) if isinstance(mod.files, FolderFiles | ZipFiles) else "cards"
        with mod.errors.noting():
            if role == "text":
                entries[f"text/{PurePosixPath(member).stem}"].append(root)
            elif document is mod.manifest or sections_in(document):
                record = root.record()
                for section in SECTIONS:
                    entries[section] += record.items(section)
                record.get("$schema", *MANIFEST_KEYS * (document is mod.manifest))
                record.warn_of_unread()
            else:
                entries[role] += [root] if role in _WHOLE_FILES else root.items()
    return entries


def peek(entry: Field, key: str) -> Field | None:
    """One field of an entry that may be broken in any other way."""
    if not isinstance(entry.value, dict):
        return None
    written = key if key in entry.value else next((each for each in entry.value if canonical(each) == key), None)
    return None if written is None or entry.value[written] is None else entry.member_field(written)


@contextmanager
def naming(entry: Field) -> Iterator[None]:
    """Problems found inside say which entry they are about."""
    label = peek(entry, "patch") or peek(entry, "id") or peek(entry, "name")
    entry.document.card = str(label.value)[:60] if label and not isinstance(label.value, dict | list) else None
    try:
        yield
    finally:
        entry.document.card = None
