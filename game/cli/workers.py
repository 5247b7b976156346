"""Plays many games on many cores. Processes, not threads: esper's state is global to a process."""

import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from components.definitions import Catalog
from game.cli.loading import load_mods
from game.mods.code_mods import blaming
from game.mods.installed import Installed
from game.mods.loader import load_catalog

T = TypeVar("T")
LINE_WIDTH, LOG_SECONDS = 60, 60
_in_worker: list[Installed] = []


def play_all(
    installed: Installed, within: str, play: Callable[[Catalog, int], T], numbers: range, jobs: int, title: str = ""
) -> list[T]:
    """`within` is an id from the collection to be played, if any."""
    jobs = min(jobs, len(numbers))
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker) if jobs > 1 else None
    results: list[T] = []
    progress = _Progress(title, len(numbers))
    try:
        for result in (
            pool.map(partial(_play, within, play), numbers, chunksize=1 + len(numbers) // (jobs * 100))
            if pool
            else map(partial(play, installed.catalog_with(within)), numbers)
        ):
            results.append(result)
            progress.show(len(results))
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)
    return results


class _Progress:
    """On a terminal one line that is rewritten, and in a log a line now and then."""

    def __init__(self, title: str, total: int) -> None:
        self._title, self._total = title, total
        self._began = self._logged = time.monotonic()

    def show(self, done: int) -> None:
        now = time.monotonic()
        left = (now - self._began) / done * (self._total - done)
        line = f"{self._title} {done}/{self._total}, about {left:.0f} s to go".strip()
        if sys.stderr.isatty():
            print(f"{line if done < self._total else '':<{LINE_WIDTH}}", end="\r", file=sys.stderr)
        elif now - self._logged >= LOG_SECONDS:
            self._logged = now
            print(line, file=sys.stderr)


def _start_worker() -> None:
    """Each loads the mods itself, since a code mod's functions cannot be sent to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _in_worker.append(load_mods(load_catalog()[0], quietly=True))


def _play(within: str, play: Callable[[Catalog, int], T], number: int) -> T:
    with blaming(_in_worker[0].code_mods):
        return play(_in_worker[0].catalog_with(within), number)
