"""Sorts a mod's documents into lists of entries by kind, and reads what every entry has: an id, or a patch's target."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from components.definitions import CardKind
from game.mods.fields import Field
from game.mods.files import FolderFiles, ZipFiles
from game.mods.limits import LONGEST_NAME
from game.mods.manifest import LOOSE_SECTIONS, MANIFEST_KEYS, SECTIONS, Mod, keys_in, role_of, sections_in
from game.mods.read_cards import KINDS
from game.mods.spellings import canonical
from game.mods.suggestions import did_you_mean

_WHOLE_FILES = ("keywords", "tuning", "story")
_STATED_KINDS = {"enemy": "enemies", "status_effect": "status_effects"}
_OF_FIRM_ENTRIES = ("deck", "place", "answers", "patch")
_OF_AN_ENEMY = {"exp", "loot", "actions", "bolts_below", "recruit"}
"""In a file of enemies, an entry with an ATK and none of these is a card."""


def sort_entries(mod: Mod) -> dict[str, list[Field]]:
    """A file is `{section: [...]}` for any sections, or a list of entries, or one entry."""
    entries: dict[str, list[Field]] = defaultdict(list)
    for member, document in mod.documents.items():
        root = Field(document, document.value)
        role = _role_of_file(member, root) if isinstance(mod.files, FolderFiles | ZipFiles) else "cards"
        with mod.errors.noting():
            if role == "text":
                entries[f"text/{_language(member)}"].append(root)
            elif document is mod.manifest or sections_in(document):
                record = root.record()
                for section in SECTIONS:
                    entries[section] += record.items(section)
                record.get("$schema", *MANIFEST_KEYS * (document is mod.manifest))
                record.warn_of_unread()
            elif role in _WHOLE_FILES:
                entries[role].append(root)
            else:
                _refuse_unknown_section(root)
                for entry in root.items():
                    entries[_role_of_entry(entry, role)].append(entry)
    return entries


def _role_of_file(member: str, root: Field) -> str:
    """`actions/summoners.json` may hold actions, and `enemies/encounters.json` encounters. Their keys tell."""
    loose, firm = role_of(member), role_of(member, firmly=True)
    if firm in ("keywords", "text"):
        return firm
    is_firm = firm not in (loose, "cards") and any(peek(each, key) for each in root.items() for key in _OF_FIRM_ENTRIES)
    return firm if is_firm else loose


def _role_of_entry(entry: Field, role: str) -> str:
    """What it says that it is, or else what its keys show: a file's name need not say."""
    keys = set(map(canonical, entry.value)) if isinstance(entry.value, dict) else set()
    if stated := _STATED_KINDS.get(_word_under(entry, "kind")):
        return stated
    if (role != "cards" and role not in LOOSE_SECTIONS) or "patch" in keys:
        return role
    if KINDS.get(_word_under(entry, "type")) not in (None, CardKind.SPIRIT):
        return "cards"
    if role != "cards":
        return "cards" if "ap" in keys and (role != "enemies" or keys.isdisjoint(_OF_AN_ENEMY)) else role
    if "ap" in keys:
        return "enemies" if keys >= {"level", "exp", "loot"} else role
    if keys >= {"id", "duration"}:
        return "status_effects"
    return "enemies" if "id" in keys and keys & {"exp", "loot"} else role


def _word_under(entry: Field, key: str) -> str:
    return canonical(field.value) if (field := peek(entry, key)) and isinstance(field.value, str) else ""


def _language(member: str) -> str:
    """Of `text/ja.json`, or of any file in `text/ja/`."""
    parts = PurePosixPath(member.lower().removesuffix(".txt")).with_suffix("").parts
    return parts[parts.index("text") + 1]


def _refuse_unknown_section(root: Field) -> None:
    """`{"card": [...]}` is a misnamed list, not a card that lacks everything."""
    if isinstance(root.value, dict) and keys_in(root.document).isdisjoint(("id", "patch", "name", "ap")):
        for key in (key for key, value in root.value.items() if isinstance(value, list)):
            cause = f"'{key}' is not one of the lists that a file may hold: {', '.join(SECTIONS)}"
            raise root.at(key).error(cause + did_you_mean(key, SECTIONS))


@functools.lru_cache(maxsize=256)
def _spelt(keys: tuple[str, ...]) -> dict[str, str]:
    """Kept, since most entries of a file have the same keys."""
    return {canonical(key): key for key in keys}


def peek(entry: Field, key: str) -> Field | None:
    """One field of an entry that may be broken in any other way."""
    if not isinstance(entry.value, dict):
        return None
    written = key if key in entry.value else _spelt(tuple(entry.value)).get(key)
    return None if written is None or entry.value[written] is None else entry.member_field(written)


@contextmanager
def naming(entry: Field, kind: str = "card") -> Iterator[None]:
    """Problems found inside say which entry they are about."""
    label = peek(entry, "patch") or peek(entry, "id") or peek(entry, "name")
    words = label.value if label else None
    if isinstance(words, dict):  # a name in several languages
        words = next(iter(words.values()), None)
    entry.document.card = None if words is None or isinstance(words, dict | list) else str(words).strip()[:LONGEST_NAME]
    entry.document.kind = kind
    try:
        yield
    finally:
        entry.document.card = None
