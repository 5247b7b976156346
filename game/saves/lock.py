"""One process at a time may write the player's files. The system frees the lock however that process ends."""

import errno
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    _TAKEN = (errno.EACCES, errno.EDEADLOCK)
else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    _TAKEN = (errno.EAGAIN, errno.EACCES)


@contextmanager
def locked(path: Path) -> Iterator[bool]:
    """Yields False if another process has it. A disk that takes no lock must not stop the game, so that is True."""
    with ExitStack() as held:
        file, ours = None, True
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = held.enter_context(path.open("ab"))
            _take(file.fileno())
        except OSError as error:
            ours = file is None or error.errno not in _TAKEN
        yield ours
