"""The few steps that touch the disk. Each raises `OSError`, and leaves every file either as it was or whole."""

import contextlib
import itertools
import os
import sys
from pathlib import Path


def put(path: Path, raw: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()  # half a draft would only fill a full disk further
        raise
    _sync_folder(path.parent)


def remove(path: Path) -> None:
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        path.unlink()
        _sync_folder(path.parent)


def set_aside(path: Path) -> None:
    """Keeps `run.json` as `run.kept-1.json`, or the first such name that is free."""
    if path.exists():
        names = (path.with_suffix(f".kept-{number}{path.suffix}") for number in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        try:
            raw = path.read_bytes()
        except OSError:
            path.rename(kept)
        else:
            put(kept, raw)  # a copy, so that a process which dies now meets the same trouble at its next start


def _sync_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Windows and some network disks cannot do it."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
