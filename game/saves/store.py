"""One versioned JSON file. A write is atomic, and a file that cannot be read is never written over."""

import itertools
import os
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from game.saves.formats import Versioned

T = TypeVar("T", bound=Versioned)


class UnreadableError(Exception):
    def __init__(self, path: Path, *, newer: bool = False, missing: tuple[str, ...] = ()) -> None:
        """`missing` are the mods, or their entries, that the file needs and that are not loaded."""
        super().__init__(str(path))
        self.path, self.newer, self.missing = path, newer, missing


class _Header(msgspec.Struct):
    version: int


class Store(Generic[T]):
    def __init__(self, path: Path, kind: type[T]) -> None:
        self.path, self._kind = path, kind
        self._keep = False

    def read(self) -> T | None:
        """None if there is no such file."""
        self._keep = False
        try:
            raw = self.path.read_bytes()
            if msgspec.json.decode(raw, type=_Header).version > Versioned().version:
                raise self.reject(newer=True)
            return replace(msgspec.json.decode(raw, type=self._kind), version=Versioned().version)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise self.reject() from error

    def reject(self, *, newer: bool = False, missing: tuple[str, ...] = ()) -> UnreadableError:
        """Notes that the file is of no use to this version, so that the next write moves it aside."""
        self._keep = True
        return UnreadableError(self.path, newer=newer, missing=missing)

    def write(self, value: T) -> None:
        """Raises `OSError`, with the old file whole."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(value))
            file.flush()
            os.fsync(file.fileno())
        self._set_aside()
        draft.replace(self.path)

    def delete(self) -> None:
        self._set_aside()
        self.path.unlink(missing_ok=True)

    def _set_aside(self) -> None:
        if self._keep and self.path.exists():
            names = (self.path.with_suffix(f".kept-{number}.json") for number in itertools.count(1))
            self.path.rename(next(name for name in names if not name.exists()))
        self._keep = False
