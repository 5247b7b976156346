"""The log of an unexpected error: what it was, and two ways to bring it about again."""

import itertools
import platform
import time
import traceback
from importlib.metadata import version
from pathlib import Path

import msgspec

from components.base import Data
from game.replays.log import Step
from game.replays.replay import Replay
from game.saves import disk
from game.saves.formats import RunSave
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.ui.gestures import Gesture

_UNTOLD = "untold"


class Place(Data):
    """How things stood when the title, or a scene of the run, was last shown."""

    settings: Settings
    profile: Profile
    chance: int
    """The seeds of new runs are drawn from it."""
    game: str = ""
    run: RunSave | None = None
    in_run: bool = False
    on_trial: str | None = None


class CrashLog(Data):
    error: str
    traceback: tuple[str, ...]
    game_version: str
    system: str
    screens: tuple[str, ...] = ()
    seed: int | None = None
    replay: Replay | None = None
    """Every step of the run before the error."""
    failed_step: Step | None = None
    """The one that the rules were carrying out, if they were."""
    place: Place | None = None
    gestures: tuple[Gesture, ...] = ()
    """All since that place."""
    undecided: tuple[int, ...] = ()
    """The places of those during which the opponent went on thinking."""


def name_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def log_of(error: BaseException) -> CrashLog:
    lines = "".join(traceback.format_exception(error)).splitlines()
    system = f"{platform.platform()}, Python {platform.python_version()}"
    return CrashLog(name_error(error), tuple(lines), version("spiritboard"), system)


def write_log(folder: Path, log: CrashLog, *, untold: bool = False) -> Path | None:
    """None if it cannot be written. One that is `untold` ends the game, and is named at the next start."""
    stem = time.strftime("crash-%Y%m%d-%H%M%S")
    paths = (folder / f"{stem}{f'-{number}' if number else ''}.json" for number in itertools.count())
    try:
        disk.put(path := next(path for path in paths if not path.exists()), _laid_out(log))
        if untold:
            disk.put(folder / _UNTOLD, path.name.encode())
    except OSError:
        return None
    return path


def take_untold(folder: Path) -> Path | None:
    try:
        name = (folder / _UNTOLD).read_text(errors="replace")
        disk.remove(folder / _UNTOLD)
    except OSError:
        return None
    return folder / name


def _laid_out(log: CrashLog) -> bytes:
    """A field to a line, and the traceback as it would be printed."""
    fields = {name: msgspec.json.encode(_printable(value)) for name, value in msgspec.structs.asdict(log).items()}
    fields["traceback"] = msgspec.json.format(fields["traceback"])
    return b"{\n%s\n}\n" % b",\n".join(b'"%s": %s' % (name.encode(), raw) for name, raw in fields.items())


def _printable(value: object) -> object:
    """An error may quote a file name that is no valid text."""
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    return tuple(map(_printable, value)) if isinstance(value, tuple) else value
