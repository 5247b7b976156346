"""One versioned JSON file with its backup. A file that cannot be read is never written over."""

from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from game.saves import disk
from game.saves.formats import VERSION, Versioned

T = TypeVar("T", bound=Versioned)
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, RecursionError, msgspec.DecodeError)


class UnreadableError(Exception):
    def __init__(self, path: Path, *, newer: bool = False, missing: tuple[str, ...] = ()) -> None:
        """`missing` are the mods, or their entries, that the file needs and that are not loaded."""
        super().__init__(str(path))
        self.path, self.newer, self.missing = path, newer, missing

    @property
    def damaged(self) -> bool:
        return not (self.newer or self.missing)


class _Header(msgspec.Struct):
    version: int


class _Staged(NamedTuple):
    raw: bytes | None
    """None for a file that is to be removed."""


class File:
    """A write has two halves: `stage` is quick, and `flush` waits for the disk and may run on another thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._staged = self._flushed = _Staged(None)

    @property
    def is_behind(self) -> bool:
        return self._staged is not self._flushed

    @property
    def is_leaving(self) -> bool:
        return self.is_behind and self._staged.raw is None

    def stage_bytes(self, raw: bytes | None) -> None:
        self._staged = _Staged(raw)

    def flush(self) -> None:
        """Raises `OSError`, and can then be tried again."""
        if (staged := self._staged) is not self._flushed:
            self._remove() if staged.raw is None else self._put(staged.raw)
            self._flushed = staged

    def _put(self, raw: bytes) -> None:
        disk.put(self.path, raw)

    def _remove(self) -> None:
        disk.remove(self.path)


class Store(File, Generic[T]):
    def __init__(self, path: Path, kind: type[T], *, backup_lags: bool = False) -> None:
        """A backup that lags is one write behind, and so also outlives a write of something unplayable."""
        super().__init__(path)
        self._kind, self._backup_lags = kind, backup_lags
        self._own_path = path.with_suffix(f".v{VERSION}.json")
        self._last_good: bytes | None = None
        self._keep = False

    @property
    def backup_path(self) -> Path:
        return self.path.with_suffix(".backup.json")

    def read(self) -> T | None:
        """What was last staged, even if the disk has not taken it. None if there is no such file."""
        if self.is_behind:
            return None if (raw := self._staged.raw) is None else self._decode(raw)
        self._keep = False
        try:
            value = self._decode(raw := self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except _UNREADABLE as error:
            raise self.reject() from error
        except UnreadableError:
            if self.path == self._own_path:
                raise self.reject() from None
            self.path = self._own_path  # the newer version finds its file where it left it
            raise
        self._last_good = raw
        return value

    def read_backup(self) -> T | None:
        try:
            return self._decode(self.backup_path.read_bytes())
        except (*_UNREADABLE, UnreadableError):
            return None

    def reject(self, *, missing: tuple[str, ...] = ()) -> UnreadableError:
        """Notes that the file is of no use as it is, so that the next write moves it and its backup aside."""
        self._keep, self._last_good = True, None
        return UnreadableError(self.path, missing=missing)

    def stage(self, value: T | None) -> None:
        self.stage_bytes(None if value is None else msgspec.json.encode(value))

    def write(self, value: T) -> None:
        self.stage(value)
        self.flush()

    def _decode(self, raw: bytes) -> T:
        if (version := msgspec.json.decode(raw, type=_Header).version) > VERSION:
            raise UnreadableError(self.path, newer=True)
        if version < VERSION:
            raw = msgspec.json.encode(self._kind.migrated(msgspec.json.decode(raw), version))
        return replace(msgspec.json.decode(raw, type=self._kind), version=VERSION)

    def _put(self, raw: bytes) -> None:
        self._set_aside()
        disk.put(self.path, raw)
        disk.put(self.backup_path, (self._backup_lags and self._last_good) or raw)
        self._last_good = raw

    def _remove(self) -> None:
        self._set_aside()
        disk.remove(self.backup_path)
        disk.remove(self.path)
        self._last_good = None

    def _set_aside(self) -> None:
        if self._keep:
            disk.set_aside(self.path)
            disk.set_aside(self.backup_path)
            self._keep = False
