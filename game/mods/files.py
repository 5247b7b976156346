"""The files of one mod, be it a folder, a zip or a lone file. Nothing outside it is ever read."""

import lzma
import os
import stat
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from components.definitions import Media
from game.mods.limits import LARGEST_FILE, LARGEST_MOD, MB, MOST_FILES
from game.mods.problems import ContentError, Problem

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OverflowError)
_ENCRYPTED = 0x1
_UTF8_NAMES = 0x800
_KINDS_OF_FILE: tuple[str, ...] = ("cards", "encounters", "keywords", "summoners", "tales", "text")
_KINDS_OF_FILE += ("scenarios", "enemies", "actions", "status_effects", "goods")
MANIFEST = "mod.json"


def refusal(file: object, message: str) -> ContentError:
    return ContentError(Problem(str(file), None, "", message))


@contextmanager
def _reading(name: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal(name, f"cannot be read: {error.strerror or error}") from None
    except _ZIP_FAULTS as error:
        raise refusal(name, f"cannot be unpacked: {error}") from None


def _at_most_one_file(stream: IO[bytes], name: object) -> bytes:
    if len(raw := stream.read(LARGEST_FILE + 1)) > LARGEST_FILE:
        raise refusal(name, f"is larger than {LARGEST_FILE // MB} MB")
    return raw


def read_file(path: Path) -> bytes:
    with _reading(path), path.open("rb") as stream:
        return _at_most_one_file(stream, path)


def leaves_the_mod(name: str) -> bool:
    return bool(PureWindowsPath(name).anchor) or ".." in PureWindowsPath(name).parts


def is_clutter(name: str) -> bool:
    """What operating systems and editors leave beside a person's files."""
    return any(part.startswith((".", "~$")) or part == "__MACOSX" for part in PurePosixPath(name).parts)


class ModFiles:
    """A lone file. Raises `ContentError` for a mod that cannot be opened or is past a limit."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.refused: list[Problem] = []
        """Members that are left out, with why."""
        with _reading(path):
            members = self._list()
        self._top = _top_folder(members)
        self.members = sorted(member.removeprefix(self._top) for member in members)
        self._exact = set(self.members)
        self._by_loose_name = {_loosely(member): member for member in self.members}

    def find(self, name: str) -> str | None:
        """In any letter case, so that a mod made on Windows works everywhere."""
        return name if name in self._exact else self._by_loose_name.get(_loosely(name))

    def shown(self, member: str) -> str:
        return str(self.path)

    def read(self, member: str) -> bytes:
        return read_file(self.path)

    def _list(self) -> list[str]:
        if not stat.S_ISREG(self.path.stat().st_mode):
            raise refusal(self.path, "is not a file, a folder or a zip")
        return [self.path.name]

    def _hold_to_limits(self, count: int, size: int) -> None:
        if count > MOST_FILES:
            raise refusal(self.path, f"holds more than {MOST_FILES} files")
        if size > LARGEST_MOD:
            raise refusal(self.path, f"is larger than {LARGEST_MOD // MB} MB, unpacked")


class FolderFiles(ModFiles):
    def shown(self, member: str) -> str:
        return str(self.path / self._top / member)

    def read(self, member: str) -> bytes:
        if not self._is_inside(path := self.path / self._top / member):
            raise self._outside(path)
        return read_file(path)

    def _is_inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.path))

    def _outside(self, path: Path) -> ContentError:
        return refusal(path, "is a link that leaves the mod, so it is not read")

    def _list(self) -> list[str]:
        members, size = list[str](), 0

        def unlisted(error: OSError) -> None:
            self.refused += refusal(error.filename, f"cannot be read: {error.strerror}").problems

        for folder, folders, files in os.walk(self.path, onerror=unlisted):
            folders[:] = [name for name in folders if not is_clutter(name)]
            for path in (Path(folder, name) for name in sorted(folders + files) if not is_clutter(name)):
                if path.is_symlink() and not self._is_inside(path):
                    self.refused += self._outside(path).problems
                elif path.is_file():
                    members.append(path.relative_to(self.path).as_posix())
                    size += path.stat().st_size
                    self._hold_to_limits(len(members), size)
                elif not path.is_dir():
                    self.refused += refusal(path, "is a broken link or no ordinary file, so it is not read").problems
        return members


class ZipFiles(ModFiles):
    """It is read where it is, and never unpacked to disk."""

    def shown(self, member: str) -> str:
        return f"{self.path}/{self._top}{member}"

    def read(self, member: str) -> bytes:
        name = self.shown(member)
        if (entry := self._entries.get(self._top + member)) is None:
            raise refusal(name, "is no longer in the zip")
        if entry.flag_bits & _ENCRYPTED:
            raise refusal(name, "is locked with a password; zip the mod without one")
        # Python unpacks the other methods with no bound, whatever size the zip claims.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(name, "is packed in an unusual way; zip the mod with the ordinary method, Deflate")
        with _reading(name), self._archive.open(entry) as stream:
            return _at_most_one_file(stream, name)

    def _list(self) -> list[str]:
        self._hold_to_limits(0, self.path.stat().st_size)
        self._archive = zipfile.ZipFile(self.path)
        entries = [(name, entry) for entry in self._archive.infolist() if not (name := _name_of(entry)).endswith("/")]
        self._hold_to_limits(len(entries), sum(entry.file_size for _, entry in entries))
        for name, count in Counter(name for name, _ in entries).items():
            if leaves_the_mod(name):
                raise refusal(self.path, f"holds the path '{name}', which leaves the mod")
            if count > 1:
                self.refused += refusal(self.path, f"holds '{name}' more than once; only the last is read").problems
        self._entries = {PurePosixPath(name).as_posix(): entry for name, entry in entries if not is_clutter(name)}
        return list(self._entries)


def _top_folder(members: Collection[str]) -> str:
    """Zipping a folder puts the folder itself at the top, and unpacking that may leave it within another."""
    manifests = [name for name in members if name.lower().endswith(f"/{MANIFEST}")]
    if len(manifests) == 1:
        members = [name for name in members if "/" in name or ".json" in name.lower()]  # a README may lie beside it
    tops = {name.partition("/")[0] + "/" if "/" in name else "" for name in members}
    top = tops.pop() if len(tops) == 1 else ""
    has_manifest = any(name.lower() == f"{top}{MANIFEST}".lower() for name in members)
    return top if has_manifest or top.rstrip("/").lower() not in (*_KINDS_OF_FILE, "cases", "tests") else ""


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Japanese Windows writes names in Shift-JIS, and some tools in UTF-8, without saying so."""
    name = entry.orig_filename
    for encoding in () if entry.flag_bits & _UTF8_NAMES else ("utf-8", "cp932"):
        try:
            name = name.encode("cp437").decode(encoding)
            break
        except UnicodeError:
            continue
    return name.replace("\\", "/")


def _loosely(name: str) -> str:
    return unicodedata.normalize("NFC", PureWindowsPath(name).as_posix()).casefold()


def open_files(path: Path) -> ModFiles:
    with _reading(path):
        kind = (
            FolderFiles if path.is_dir() else ZipFiles if path.suffix.lower() == ".zip" and path.is_file() else ModFiles
        )
    return kind(path)


def read_media(media: Media) -> bytes:
    """Raises `ContentError` if the mod has changed since it was loaded."""
    return open_files(Path(media.mod)).read(media.member)
