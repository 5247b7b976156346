"""Looks words up in the player's language."""

import re
from collections.abc import Iterable, Mapping

from components.terms import Text

FALLBACK_LANGUAGE = "en"
_SLOT = re.compile(r"\{(\w+)\}")


class Translator:
    def __init__(self, tables: Mapping[str, Mapping[str, str]], language: str) -> None:
        self.language = language
        self._table = {**tables[FALLBACK_LANGUAGE], **tables.get(language, {})}

    def __call__(self, key: str, /, **values: object) -> str:
        """Slots are filled by name alone, never by `str.format`, since content may be a stranger's.

        With a `count` of 1, a key that ends in `.one` is preferred.
        """
        singular = self._table.get(f"{key}.one") if values.get("count") == 1 else None
        return _SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), singular or self._table.get(key, key))

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def pick(self, text: Text) -> str:
        return text.get(self.language) or text.get(FALLBACK_LANGUAGE) or next(iter(text.values()), "")

    def join(self, parts: Iterable[str], joiner: str = "comma") -> str:
        return self(f"join.{joiner}").join(part for part in parts if part)

    def listed(self, parts: Iterable[str]) -> str:
        """As in "A and B" or "A, B and C"."""
        names = [part for part in parts if part]
        return self.join((self.join(names[:-1]), *names[-1:]), "last" if len(names) > 2 else "with")


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def slots_in(line: str) -> set[str]:
    return set(_SLOT.findall(line))
