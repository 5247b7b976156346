"""What is wrong with a file, and where."""

from components.base import Data


class Problem(Data):
    file: str
    line: int | None
    place: str
    """The path within the file, such as `cards[3].ap`."""
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        kind = "error" if self.is_error else "warning"
        return f"{where}: {kind}: {self.place + ': ' if self.place else ''}{self.message}"


class ContentError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class UnusableSkillError(ContentError):
    """A skill that is unknown or incomplete. Its card loads without it."""
