"""Typed reading of JSON values that know where they stand, so that every complaint has a place."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from enum import StrEnum
from typing import Any, TypeVar

import msgspec

from components.terms import ALL_ELEMENTS, Element, Elements, Text
from game.mods.document import Document, JsonObject, JsonPath
from game.mods.problems import ContentError, UnusableSkillError
from game.mods.spellings import canonical

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
LARGEST_FIGURE = 100_000


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


class Field:
    def __init__(self, document: Document, value: Any, path: JsonPath = ()) -> None:
        self.document, self.value, self.path = document, value, path

    def at(self, *steps: str | int) -> Field:
        """A value further in, which need not exist: for pointing at it."""
        return Field(self.document, None, self.path + steps)

    def error(self, message: str) -> ContentError:
        return ContentError(self.document.problem(self.path, message))

    def unusable(self, cause: str) -> UnusableSkillError:
        return UnusableSkillError(self.document.problem(self.path, f"the skill is left out: {cause}", is_error=False))

    def warn(self, message: str) -> None:
        self.document.warnings.append(self.document.problem(self.path, message, is_error=False))

    def expected(self, what: str) -> ContentError:
        shown = (
            str(self.value)
            if isinstance(self.value, Decimal)
            else json.dumps(self.value, ensure_ascii=False, default=str)
        )
        return self.error(f"expected {what}, found {shown if len(shown) <= 40 else shown[:39] + '…'}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.expected("text")
        return self.value

    def word(self) -> str:
        return canonical(self.text())

    def meaning(self) -> object:
        """Equal for two spellings of the same value."""
        if isinstance(self.value, dict):
            return frozenset((key, field.meaning()) for key, field in self.record().fields.items())
        if isinstance(self.value, list):
            meanings = frozenset(item.meaning() for item in self.items())
            return next(iter(meanings)) if len(meanings) == 1 else meanings
        return self.word() if isinstance(self.value, str) else self.value

    def identifier(self) -> str:
        if isinstance(self.value, bool) or not isinstance(self.value, int | str) or not str(self.value).strip():
            raise self.expected("an id: a number or text")
        return str(self.value).strip()

    def translated(self) -> Text:
        if isinstance(self.value, str):
            return {"en": self.value}
        if not isinstance(self.value, dict) or not self.value:
            raise self.expected("text, or one text for each language")
        return {language: words.text() for language, words in self.record().fields.items()}

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.expected("true or false")
        return self.value

    def number(self, least: int = 0, most: int = LARGEST_FIGURE) -> Decimal:
        if isinstance(self.value, bool) or not isinstance(self.value, int | Decimal):
            raise self.expected("a number")
        if not least <= (number := Decimal(self.value)) <= most:
            raise self.expected(f"a number from {least} to {most}")
        return number

    def integer(self, least: int = 0, most: int = LARGEST_FIGURE) -> int:
        number = self.number(least, most)
        if number != number.to_integral_value():
            raise self.expected("a whole number")
        return int(number)

    def signed(self) -> int:
        return self.integer(-LARGEST_FIGURE)

    def one_of(self, options: Mapping[str, T]) -> T:
        if (word := self.word()) not in options:
            raise self.error(f"'{self.value}' is not one of {', '.join(options)}{did_you_mean(word, options)}")
        return options[word]

    def member(self, enum: type[E]) -> E:
        return self.one_of({member.value: member for member in enum})

    def members(self, enum: type[E]) -> tuple[E, ...]:
        """One, a list, or `all`."""
        if any(item.word() == "all" for item in self.items()):
            return tuple(enum)
        return tuple(dict.fromkeys(item.member(enum) for item in self.items()))

    def element(self) -> Element:
        """One, which may be written as a list of one."""
        if len(items := self.items()) != 1:
            raise self.expected("one element")
        return items[0].member(Element)

    def elements(self) -> Elements:
        return self.members(Element)

    def items(self) -> list[Field]:
        """A lone value counts as a list of one."""
        if not isinstance(self.value, list):
            return [self]
        return [Field(self.document, item, (*self.path, index)) for index, item in enumerate(self.value)]

    def record(self) -> Record:
        if not isinstance(self.value, JsonObject):
            raise self.expected("an object")
        fields: dict[str, Field] = {}
        for key, value in self.value.items():
            field = Field(self.document, value, (*self.path, key))
            if key in self.value.repeated or canonical(key) in fields:
                raise field.error(f"'{key}' is given twice")
            if value is not None:
                fields[canonical(key)] = field
        return Record(self, fields)

    def convert(self, kind: type[T], *, without: str = "") -> T:
        """For data with one spelling only, which msgspec can check by itself."""
        self._refuse_repeated_keys()
        value = {k: v for k, v in self.value.items() if k != without} if isinstance(self.value, dict) else self.value
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            message, _, place = str(error).partition(" - at `$")
            steps = re.findall(r"\.(\w+)|\[(\d+)\]", place.partition("[...]")[0])
            raise self.at(*(key or int(index) for key, index in steps)).error(message) from None

    def _refuse_repeated_keys(self) -> None:
        """Letter for letter, since here two spellings are two keys."""
        if isinstance(self.value, list):
            for item in self.items():
                item._refuse_repeated_keys()
        elif isinstance(self.value, JsonObject):
            for key, value in self.value.items():
                if key in self.value.repeated:
                    raise self.at(key).error(f"'{key}' is given twice")
                Field(self.document, value, (*self.path, key))._refuse_repeated_keys()


class Record:
    """An object's fields by canonical key. It notes which were asked for, so that the rest can be reported."""

    def __init__(self, origin: Field, fields: dict[str, Field]) -> None:
        self.origin, self.fields = origin, fields
        self._asked: set[str] = set()

    def get(self, *keys: str) -> Field | None:
        self._asked.update(keys)
        return next((self.fields[key] for key in keys if key in self.fields), None)

    def require(self, key: str) -> Field:
        if (field := self.get(key)) is None:
            raise self.origin.error(f"'{key}' is missing{self._misspelt(key)}")
        return field

    def parameter(self, *keys: str) -> Field:
        """A field without which a skill means nothing."""
        if (field := self.get(*keys)) is None:
            raise self.origin.unusable(f"it needs '{keys[0]}'{self._misspelt(keys[0])}")
        return field

    def signed(self, key: str) -> int:
        return field.signed() if (field := self.get(key)) else 0

    def elements(self, *keys: str) -> Elements:
        return field.elements() if (field := self.get(*keys)) else ALL_ELEMENTS

    def items(self, key: str) -> list[Field]:
        return field.items() if (field := self.get(key)) else []

    def unread(self) -> dict[str, Field]:
        return {key: field for key, field in self.fields.items() if key not in self._asked}

    def warn_of_unread(self) -> None:
        for key, field in self.unread().items():
            field.warn(f"'{field.path[-1]}' is not known here and is ignored{did_you_mean(key, sorted(self._asked))}")

    def _misspelt(self, key: str) -> str:
        close = difflib.get_close_matches(key, list(self.unread()), n=1)
        return f"; is '{close[0]}' meant to be that?" if close else ""
