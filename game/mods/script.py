"""A scenario file as lines of commands, each with its translations and its line number."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from game.mods import jsontext
from game.mods.document import Document, JsonPath
from game.mods.fields import Field
from game.mods.problems import Problem
from game.mods.spellings import narrowed

SCRIPT_ENDINGS = (".scenario", ".scenario.txt")
"""Notepad adds the last unasked."""
_TRANSLATION = re.compile(r"([a-z]{2,3}(?:-[a-z]{2,4})?)\s*[:：]\s*(.*)", re.IGNORECASE)


@dataclass
class Line:
    command: str
    rest: str
    at: Field
    translations: dict[str, Field] = field(default_factory=dict)


class Script(Document):
    """To `Field`, the path of a value here is the number of its line."""

    def __init__(self, path: str, raw: bytes, member: str) -> None:
        super().__init__(path, b"{}")
        self.stem = narrowed(re.sub(r"\.scenario(\.txt)?$", "", PurePosixPath(member).name, flags=re.IGNORECASE))
        if (text := jsontext.decode(raw)) is None:
            raise self._unreadable("is not text in UTF-8, UTF-16 or Shift-JIS; save it as UTF-8")
        self.lines: list[Line] = []
        for number, written in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
            if (words := written.strip().lstrip("\ufeff")) and not words.startswith(("#", "//", "＃")):
                self._add(words, number)

    def problem(self, path: JsonPath, message: str, *, is_error: bool = True, topic: str = "") -> Problem:
        line = path[0] if path and isinstance(path[0], int) else None
        return Problem(self.name, line, "", message, is_error, None, topic)

    def _add(self, words: str, number: int) -> None:
        if self.lines and (translation := _TRANSLATION.fullmatch(words)):
            self.lines[-1].translations[translation[1].lower()] = Field(self, translation[2], (number,))
        else:
            command, *rest = words.split(maxsplit=1)
            self.lines.append(Line(narrowed(command).casefold(), "".join(rest), Field(self, "".join(rest), (number,))))
