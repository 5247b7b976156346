"""A JSON file, and the line on which any of its values stands."""

from __future__ import annotations

import bisect
import json
import math
import re
from collections import Counter
from decimal import Decimal, InvalidOperation
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.mods import jsontext
from game.mods.files import read_file
from game.mods.limits import DEEPEST_NESTING
from game.mods.problems import ContentError, Problem

if TYPE_CHECKING:
    from game.mods.namespace import Namespace

JsonPath = tuple[str | int, ...]

_GAP = re.compile(r"[\s,:]*")
_LONGEST_NUMBER = 200
_DECODER = json.JSONDecoder(parse_int=len, parse_float=len)  # it only skips values


def _number(digits: str) -> Decimal | float:
    """One too large to hold is infinite, and is refused where it is read, at no cost to the rest of the file."""
    try:
        return Decimal(digits) if len(digits) <= _LONGEST_NUMBER else math.inf
    except InvalidOperation:
        return math.inf


def _whole_number(digits: str) -> int | float:
    return int(digits) if len(digits) <= _LONGEST_NUMBER else math.inf


def place_of(path: JsonPath) -> str:
    return "".join([f"[{step}]" if isinstance(step, int) else f".{step}" for step in path]).lstrip(".")


class JsonObject(dict[str, Any]):
    """Remembers the keys that were given twice, which a plain dict would swallow."""

    repeated: frozenset[str] = frozenset()

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        if len(pairs) > len(self):
            self.repeated = frozenset(key for key, count in Counter(key for key, _ in pairs).items() if count > 1)


class Document:
    def __init__(self, path: Path | str, raw: bytes | None = None) -> None:
        """Reads the file unless given its bytes. Raises `ContentError` if it cannot be read or is not JSON."""
        self.name = str(path)
        self.warnings: list[Problem] = []
        self.namespace: Namespace | None = None
        """What the ids and file names in it mean."""
        self.card: str | None = None
        """The entry being read, for its problems to name."""
        self.kind = "card"
        """What that entry is."""
        self._offsets: dict[int, dict[str | int, int]] = {}
        text = jsontext.decode(read_file(Path(path)) if raw is None else raw)
        if text is None:
            raise self._unreadable("is not text in UTF-8, UTF-16 or Shift-JIS; save it as UTF-8")
        self._text = jsontext.tidy(text)
        self.value = self._parse()

    def problem(self, path: JsonPath, message: str, *, is_error: bool = True, topic: str = "") -> Problem:
        return Problem(self.name, self._line_of(path), place_of(path), message, is_error, self.card, topic, self.kind)

    def _unreadable(self, message: str, line: int | None = None) -> ContentError:
        return ContentError(Problem(self.name, line, "", message))

    def _parse(self) -> Any:
        if (offset := jsontext.too_deep_at(self._text, DEEPEST_NESTING)) is not None:
            raise self._unreadable(f"is nested more than {DEEPEST_NESTING} deep", self._line_at(offset))
        try:
            return json.loads(self._text, object_pairs_hook=JsonObject, parse_float=_number, parse_int=_whole_number)
        except json.JSONDecodeError as error:
            raise self._unreadable(jsontext.explain(error), error.lineno) from None

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self._text)]

    def _line_at(self, offset: int) -> int:
        return bisect.bisect_left(self._line_ends, offset) + 1

    def _line_of(self, path: JsonPath) -> int:
        """The text is walked only where there is something to report, and each part of it once."""
        offset = self._skip_gap(0)
        for step in path:
            if offset not in self._offsets:
                self._offsets[offset] = self._members_at(offset)
            if step not in self._offsets[offset]:
                break
            offset = self._offsets[offset][step]
        return self._line_at(offset)

    def _members_at(self, start: int) -> dict[str | int, int]:
        members: dict[str | int, int] = {}
        offset = self._skip_gap(start + 1)
        while self._text[start] in "[{" and self._text[offset] not in "]}":
            key: str | int = len(members)
            if self._text[start] == "{":
                key, offset = _DECODER.raw_decode(self._text, offset)
                offset = self._skip_gap(offset)
            members[key] = offset
            offset = self._skip_gap(_DECODER.raw_decode(self._text, offset)[1])
        return members

    def _skip_gap(self, offset: int) -> int:
        gap = _GAP.match(self._text, offset)
        return gap.end() if gap else offset
