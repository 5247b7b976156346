"""Takes staged files to the disk, in order, and tries again those that fail."""

import errno
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from game.saves.store import File

PATIENCE = 1.0
"""Seconds. A disk that takes longer is reported, and not waited for again until it has caught up."""
RETRY_SECONDS = 5.0
LAST_PATIENCE = 20.0
"""Seconds for which quitting waits."""


class Scribe:
    """It writes at once, except within `in_background`."""

    def __init__(self) -> None:
        self.failure: OSError | None = None
        """Why the disk is behind. None when all is well."""
        self.news: deque[OSError] = deque()
        """The first failure of each spell."""
        self._due: list[File] = []
        self._turn = threading.Condition()
        self._background = self._called = self._busy = False

    def submit(self, file: File) -> None:
        with self._turn:
            self._due += [file] * (file not in self._due)
            self._called = True
            self._turn.notify_all()
        if not self._background:
            self._write_what_is_due()

    def catch_up(self) -> None:
        """Returns when all that was submitted has been tried."""
        with self._turn:
            patience = 0 if isinstance(self.failure, TimeoutError) else PATIENCE
            if not self._turn.wait_for(lambda: not (self._called or self._busy), patience):
                self._note(TimeoutError(errno.ETIMEDOUT, "the disk does not answer"))

    @contextmanager
    def in_background(self) -> Iterator[None]:
        thread = threading.Thread(target=self._work, name="scribe", daemon=True)
        self._background = True
        thread.start()
        try:
            yield
        finally:
            with self._turn:
                self._background, self._called = False, True
                self._turn.notify_all()
            thread.join(LAST_PATIENCE)

    def _work(self) -> None:
        going_on = True
        while going_on:
            with self._turn:
                self._turn.wait_for(lambda: self._called or not self._background, RETRY_SECONDS if self._due else None)
                going_on = self._background
            self._write_what_is_due()

    def _write_what_is_due(self) -> None:
        with self._turn:
            files, self._called, self._busy = list(self._due), False, True
        failure = None
        # What is to be removed goes last, and only if all else is safe: the profile is mended from the saved run.
        for file in sorted(files, key=lambda file: file.is_leaving):
            try:
                if not (failure and file.is_leaving):
                    file.flush()
            except OSError as error:
                failure = failure or OSError(error.errno, error.strerror, str(file.path))
        with self._turn:
            self._due, self._busy = [file for file in self._due if file.is_behind], False
            self._note(failure)
            self._turn.notify_all()

    def _note(self, failure: OSError | None) -> None:
        if failure and not self.failure:
            self.news.append(failure)
        self.failure = failure
