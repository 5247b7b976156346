"""What is wrong with a file, and where."""

import re
from collections.abc import Iterable
from typing import Self

from components.base import Data

_CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\xa0\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
_CARDS_NAMED = 5


def plain(text: str) -> str:
    """A stranger's text, with nothing in it that a terminal or a label would obey."""
    return text if text.isprintable() else _CONTROL_CHARACTERS.sub(" ", _COLOUR_CODE.sub("", text))


class Problem(Data):
    file: str
    line: int | None
    place: str
    """The path within the file, such as `cards[3].ap`."""
    message: str
    is_error: bool = True
    card: str | None = None
    """The id of the entry that it is about, whatever its `kind`."""
    topic: str = ""
    """Warnings with one topic are shown as one. Without a topic, the message is its own."""
    kind: str = "card"

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        parts = (
            where,
            "error" if self.is_error else "warning",
            self.card and f"{self.kind} {self.card}",
            self.place,
            self.message,
        )
        return plain(": ".join(part for part in parts if part))


class Group(Data):
    """A problem, and the others like it."""

    first: Problem
    also: tuple[Problem, ...] = ()

    def __str__(self) -> str:
        if not self.also:
            return str(self.first)
        names = list(dict.fromkeys(problem.card or f"line {problem.line}" for problem in self.also))
        shown = ", ".join(names[:_CARDS_NAMED]) + (", …" if len(names) > _CARDS_NAMED else "")
        return plain(f"{self.first} (and {len(self.also)} more like it: {shown})")


def grouped(problems: Iterable[Problem]) -> list[Group]:
    """Errors first, each by itself, since each keeps something out."""
    errors, topics = list[Group](), dict[str, list[Problem]]()
    for problem in problems:
        if problem.is_error:
            errors.append(Group(problem))
        else:
            topics.setdefault(problem.topic or problem.message, []).append(problem)
    return errors + [Group(first, tuple(also)) for first, *also in topics.values()]


class ContentError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__()
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UnusableSkillError(ContentError):
    """A skill that is unknown or incomplete. Its card loads without it."""


class Errors:
    """Gathers errors, so that reading can go on and report them all."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def noting(self) -> Self:
        """For `with`. Not a generator, since it is entered for every field of every card."""
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, ContentError):
            self.problems += error.problems
        return isinstance(error, ContentError)

    def note(self, errors: Iterable[ContentError]) -> None:
        self.problems += [problem for error in errors for problem in error.problems]

    def raise_any(self) -> None:
        if self.problems:
            raise ContentError(*self.problems)
