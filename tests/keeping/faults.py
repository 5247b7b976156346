"""A disk that fails at the step that a test names."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


class Death(BaseException):
    """Stands for a kill: nothing of the game's catches it, so nothing is tidied up."""


FAULTS = {
    "a kill": Death,
    "a full disk": lambda: OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)),
    "a read-only folder": lambda: OSError(errno.EROFS, os.strerror(errno.EROFS)),
}


class FailingDisk:
    """Every step from number `first` on fails. With none, it only lists the steps."""

    def __init__(self, fault=None, first=None):
        self.steps, self._fault, self._first = [], fault, first

    def step(self, name):
        self.steps.append(name)
        if self._first is not None and len(self.steps) > self._first:
            raise FAULTS[self._fault]()

    @contextmanager
    def in_place(self):
        with pytest.MonkeyPatch.context() as patch:
            for name in ("mkdir", "replace", "rename", "unlink"):
                patch.setattr(Path, name, self._watched(name, getattr(Path, name)))
            patch.setattr(os, "fsync", lambda _: self.step("fsync"))
            patch.setattr(Path, "open", self._opening(Path.open))
            yield self

    def _watched(self, name, real):
        def call(*arguments, **options):
            self.step(name)
            return real(*arguments, **options)

        return call

    def _opening(self, real):
        def call(path, mode="r", *arguments, **options):
            if "r" in mode:
                return real(path, mode, *arguments, **options)
            self.step("open")
            return _HalfWriter(real(path, mode, *arguments, **options), self)

        return call


class _HalfWriter:
    def __init__(self, file, disk):
        self._file, self._disk = file, disk

    def write(self, raw):
        self._file.write(raw[: len(raw) // 2])
        self._disk.step("write")
        self._file.write(raw[len(raw) // 2 :])

    def __getattr__(self, name):
        return getattr(self._file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
