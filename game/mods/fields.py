"""Typed reading of JSON values that know where they stand, so that every complaint has a place."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import StrEnum
from typing import Any, TypeVar

from components.terms import ALL_ELEMENTS, Element, Elements, Text
from game.mods.document import Document, JsonObject, JsonPath
from game.mods.limits import LARGEST_FIGURE, LONGEST_NAME, LONGEST_TEXT
from game.mods.problems import ContentError, Errors, UnusableSkillError, plain
from game.mods.spellings import canonical, narrowed
from game.mods.suggestions import closest, did_you_mean

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
_NUMBER = re.compile(r"[-+]?(\d{1,20}\.?\d{0,20}|\.\d{1,20})", re.ASCII)
_PLACES = 20
_FINEST = Decimal(10) ** -_PLACES
_FLAGS = {"true": True, "false": False}
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Field:
    __slots__ = ("document", "path", "value")

    def __init__(self, document: Document, value: Any, path: JsonPath = ()) -> None:
        self.document, self.value, self.path = document, value, path

    def at(self, *steps: str | int) -> Field:
        """A value further in, which need not exist: for pointing at it."""
        return Field(self.document, None, self.path + steps)

    def error(self, message: str) -> ContentError:
        return ContentError(self.document.problem(self.path, message))

    def unusable(self, cause: str, topic: str = "") -> UnusableSkillError:
        message = f"the skill is left out: {cause}"
        return UnusableSkillError(self.document.problem(self.path, message, is_error=False, topic=topic))

    def warn(self, message: str, topic: str = "") -> None:
        self.document.warnings.append(self.document.problem(self.path, message, is_error=False, topic=topic))

    def expected(self, what: str) -> ContentError:
        shown = (
            str(self.value)
            if isinstance(self.value, Decimal)
            else json.dumps(self.value, ensure_ascii=False, default=str)
        )
        return self.error(f"expected {what}, found {shown if len(shown) <= 40 else shown[:39] + '…'}")

    def text(self, longest: int = LONGEST_TEXT) -> str:
        if not isinstance(self.value, str):
            raise self.expected("text")
        if len(self.value) > longest:
            raise self.expected(f"at most {longest} characters")
        if not self.value.isascii() and _LONE_SURROGATE.search(self.value):
            raise self.error("a \\u escape in this text is only half of a character")
        return plain(self.value)

    def word(self) -> str:
        return canonical(self.text())

    def meaning(self) -> object:
        """Equal for two spellings of the same value."""
        if isinstance(self.value, dict):
            return frozenset((key, field.meaning()) for key, field in self.record().fields.items())
        if isinstance(self.value, list):
            meanings = frozenset(item.meaning() for item in self.items())
            return next(iter(meanings)) if len(meanings) == 1 else meanings
        number = self._as_number()
        return number if number is not None else self.word() if isinstance(self.value, str) else self.value

    def identifier(self) -> str:
        number = None if isinstance(self.value, str) else self._as_number()
        if number is not None and number.adjusted() < LONGEST_NAME and number == number.to_integral_value():
            return str(int(number))
        if not isinstance(self.value, str) or not (written := narrowed(self.text(LONGEST_NAME))):
            raise self.expected("an id: a whole number or text")
        return written

    def translated(self, longest: int = LONGEST_TEXT) -> Text:
        if isinstance(self.value, str):
            return {"en": self.text(longest).strip()}
        if not isinstance(self.value, dict) or not (languages := self.record().fields):
            raise self.expected("text, or one text for each language")
        return {plain(language): words.text(longest).strip() for language, words in languages.items()}

    def name(self) -> Text:
        if not (names := {language: words for language, words in self.translated(LONGEST_NAME).items() if words}):
            raise self.expected("a name")
        return names

    def flag(self) -> bool:
        if (word := self.word() if isinstance(self.value, str) else None) in _FLAGS:
            return _FLAGS[word]
        if not isinstance(self.value, bool):
            raise self.expected("true or false")
        return self.value

    def _as_number(self) -> Decimal | None:
        """Also one in quotes or in full-width digits, but never one with a separator, which could mean two things."""
        if isinstance(self.value, str):
            digits = narrowed(self.value).replace("−", "-")
            return Decimal(digits) if _NUMBER.fullmatch(digits) else None
        return (
            Decimal(self.value) if isinstance(self.value, int | Decimal) and not isinstance(self.value, bool) else None
        )

    def number(self, least: int = 0, most: int = LARGEST_FIGURE) -> Decimal:
        if (number := self._as_number()) is None:
            in_quotes = isinstance(self.value, str) and any(letter.isdigit() for letter in self.value)
            raise self.expected("a plain number such as 30 or 1.5, with no comma or unit" if in_quotes else "a number")
        if not least <= number <= most:
            raise self.expected(f"a number from {least} to {most}")
        # 2.0 is 2 in rules text and in saves as well.
        return Decimal(f"{number.quantize(_FINEST).normalize() + 0:f}")

    def integer(self, least: int = 0, most: int = LARGEST_FIGURE) -> int:
        if type(self.value) is int and least <= self.value <= most:
            return self.value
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

    def record(self, errors: Errors | None = None) -> Record:
        """Given `errors`, a repeated key is noted there and reading can go on."""
        if not isinstance(self.value, JsonObject):
            raise self.expected("an object")
        document, path = self.document, self.path
        fields = {
            canonical(key): Field(document, value, (*path, key))
            for key, value in self.value.items()
            if value is not None
        }
        if len(fields) < len(self.value) or self.value.repeated:
            with errors.noting() if errors else contextlib.nullcontext():
                self.refuse_repeated_keys(canonical)
        return Record(self, fields)

    def member_field(self, key: str) -> Field:
        return Field(self.document, self.value[key], (*self.path, key))

    def refuse_repeated_keys(self, spelt: Callable[[str], str] = str) -> None:
        """By default letter for letter, for an object in which two spellings are two keys."""
        first = {spelt(key): key for key, value in reversed(self.value.items()) if value is not None}
        again = [key for key, value in self.value.items() if value is not None and first[spelt(key)] != key]
        if twice := sorted({*self.value.repeated, *again}):
            raise ContentError(*(self.document.problem((*self.path, key), f"'{key}' is given twice") for key in twice))


class Record:
    """An object's fields by canonical key. It notes which were asked for, so that the rest can be reported."""

    def __init__(self, origin: Field, fields: dict[str, Field]) -> None:
        self.origin, self.fields = origin, fields
        self._asked: set[str] = set()

    def get(self, *keys: str) -> Field | None:
        self._asked.update(keys)
        for key in keys:
            if key in self.fields:
                return self.fields[key]
        return None

    def require(self, key: str) -> Field:
        if (field := self.get(key)) is None:
            raise self.origin.error(f"'{key}' is missing{self._misspelt(key)}")
        return field

    def parameter(self, *keys: str) -> Field:
        """A field without which a skill means nothing."""
        if (field := self.get(*keys)) is None:
            raise self.origin.unusable(f"it needs '{keys[0]}'{self._misspelt(keys[0])}")
        return field

    def narrowing(self, key: str) -> Field | None:
        """An optional field without which a skill is wider, so a misspelling must not pass for its absence."""
        field = self.get(key)
        close = None if field else closest(key, tuple(self.unread()))
        if close and abs(len(close) - len(key)) <= 2 and close[0] == key[0]:
            raise self.fields[close].unusable(f"'{close}' is not known here; did you mean '{key}'?")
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
        if self._asked.issuperset(self.fields):
            return
        for key, field in self.unread().items():
            field.warn(f"'{field.path[-1]}' is not known here and is ignored{self.nearest_to(key)}")

    def nearest_to(self, key: str) -> str:
        return did_you_mean(key, sorted(self._asked))

    def _misspelt(self, key: str) -> str:
        return f"; is '{close}' meant to be that?" if (close := closest(key, tuple(self.unread()))) else ""
