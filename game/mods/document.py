"""A JSON file, and the line on which any of its values stands."""

import json
import re
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from game.mods.problems import ContentError, Problem

JsonPath = tuple[str | int, ...]
LARGEST_FILE = 16 * 2**20
DEEPEST_NESTING = 40

_GAP = re.compile(r"[\s,:]*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]{}]')
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class JsonObject(dict[str, Any]):
    """Remembers the keys that were given twice, which a plain dict would swallow."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        keys = [key for key, _ in pairs] if len(pairs) > len(self) else []
        self.repeated = [key for key in self if keys.count(key) > 1]


class Document:
    def __init__(self, path: Path) -> None:
        """Raises `ContentError` if the file cannot be read or is not JSON."""
        self.name = str(path)
        self.warnings: list[Problem] = []
        self._text = self._read(path)
        self._refuse_deep_nesting()
        try:
            self.value = json.loads(self._text, object_pairs_hook=JsonObject, parse_float=Decimal)
        except json.JSONDecodeError as error:
            message = f"not valid JSON at column {error.colno}: {error.msg}"
            raise self._unreadable(message, error.lineno) from None
        except (ValueError, InvalidOperation):
            raise self._unreadable("a number in this file is far too large") from None
        if _LONE_SURROGATE.search(json.dumps(self.value, ensure_ascii=False, default=str)):
            raise self._unreadable("a \\u escape in this file is only half of a character")

    def problem(self, path: JsonPath, message: str, *, is_error: bool = True) -> Problem:
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")
        return Problem(self.name, self._line_of(path), place, message, is_error)

    def _unreadable(self, message: str, line: int | None = None) -> ContentError:
        return ContentError(Problem(self.name, line, "", message))

    def _read(self, path: Path) -> str:
        try:
            with path.open("rb") as file:
                raw = file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise self._unreadable(f"cannot be read: {error.strerror}") from None
        if len(raw) > LARGEST_FILE:
            raise self._unreadable(f"is larger than {LARGEST_FILE // 2**20} MB")
        for encoding in (json.detect_encoding(raw), "cp932"):
            try:
                return raw.decode(encoding)
            except UnicodeDecodeError:
                continue
        raise self._unreadable("is not text in UTF-8, UTF-16 or Shift-JIS")

    def _refuse_deep_nesting(self) -> None:
        depth = 0
        for token in _TOKEN.finditer(self._text):
            depth += (token[0] in "[{") - (token[0] in "]}")
            if depth > DEEPEST_NESTING:
                raise self._unreadable(f"is nested more than {DEEPEST_NESTING} deep", self._line_at(token.start()))

    def _line_at(self, offset: int) -> int:
        return self._text.count("\n", 0, offset) + 1

    def _line_of(self, path: JsonPath) -> int:
        """Walks the text only when there is something to report, so clean files pay nothing."""
        offset = self._skip_gap(0)
        for step in path:
            inner = self._offset_within(offset, step)
            if inner is None:
                break
            offset = inner
        return self._line_at(offset)

    def _offset_within(self, start: int, step: str | int) -> int | None:
        if self._text[start] not in "[{":
            return None
        decoder, offset, index = json.JSONDecoder(), self._skip_gap(start + 1), 0
        while self._text[offset] not in "]}":
            key: str | int = index
            if self._text[start] == "{":
                key, offset = decoder.raw_decode(self._text, offset)
                offset = self._skip_gap(offset)
            if key == step:
                return offset
            offset, index = self._skip_gap(decoder.raw_decode(self._text, offset)[1]), index + 1
        return None

    def _skip_gap(self, offset: int) -> int:
        gap = _GAP.match(self._text, offset)
        return gap.end() if gap else offset
