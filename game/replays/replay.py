"""The replay file: a run's log, what it was played with, and the state that it must end in."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec.structs import replace

from components.base import Data
from components.definitions import Catalog
from components.extensions import Extensions
from components.run import RunOptions
from game.mods.code_mods import CodeMod
from game.mods.problems import plain
from game.replays.log import Step
from game.session import Session
from systems import snapshot

FORMAT = 1


class ReplayError(Exception):
    """`cause` is a key of the translation table under `replay.error.`, and `details` fill its gaps."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause, details)
        self.cause, self.details = cause, details


class Replay(Data, kw_only=True):
    replay: int = FORMAT
    """The version of the format."""
    game_version: str
    content: str
    """A fingerprint of all that was loaded, to tell other content from damage."""
    collection: str = ""
    mods: tuple[str, ...] = ()
    code_mods: tuple[str, ...] = ()
    options: RunOptions
    state_hash: str
    steps: tuple[Step, ...]


class _Outline(msgspec.Struct):
    replay: int
    steps: list[msgspec.Raw] = []


def content_of(catalog: Catalog) -> str:
    return snapshot.fingerprint(replace(catalog.uncursed or catalog, texts={}, extensions=Extensions()))


def replay_of(session: Session, code_mods: Sequence[CodeMod] = ()) -> Replay | None:
    """Of the run so far. None if its log does not reach back to the start."""
    if (options := session.log.options) is None:
        return None
    catalog = session.catalog
    return Replay(
        game_version=version("spiritboard"),
        content=content_of(catalog),
        collection=catalog.collection.id if catalog.collection else "",
        mods=catalog.mods,
        code_mods=tuple(mod.id for mod in code_mods if mod.loaded),
        options=options,
        state_hash=session.state_hash(),
        steps=tuple(session.log.steps),
    )


def encode_replay(replay: Replay) -> bytes:
    return msgspec.json.encode(replay)


def read_replay(path: Path) -> Replay:
    """Raises `ReplayError`."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise ReplayError("unreadable", detail=error.strerror) from None
    try:
        outline = msgspec.json.decode(raw, type=_Outline)
        if outline.replay > FORMAT:
            raise ReplayError("newer")
        for number, step in enumerate(outline.steps, start=1):
            _check_step(number, step)
        return msgspec.json.decode(raw, type=Replay)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ReplayError("no_replay", detail=plain(str(error))) from None


def _check_step(number: int, step: msgspec.Raw) -> None:
    try:
        msgspec.json.decode(step, type=Step)
    except msgspec.ValidationError as error:
        raise ReplayError("bad_step", step=number, detail=plain(str(error))) from None
