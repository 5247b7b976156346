"""Brings about the error of a crash log again. It needs the log's mods in the mods folder, and writes nothing there.

python -m tools.reproduce LOG
"""

import argparse
import math
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from components.definitions import Catalog
from game.mods.loader import load_catalog
from game.replays.playback import Playback
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.saves.resuming import session_of
from game.session import Session
from game.text.translator import Translator
from game.ui.crash_log import CrashLog, name_error
from game.ui.gallery.launch import open_darkroom
from game.ui.geometry import HEIGHT, WIDTH, Viewport
from game.ui.gestures import Waited


def read_log(path: Path) -> CrashLog:
    return msgspec.json.decode(path.read_bytes(), type=CrashLog)


def play_steps(log: CrashLog, base: Catalog) -> None:
    """From the seed, through the rules alone."""
    installed = PlayerFiles().installed(base, log.place.settings)
    catalog = installed.collections.get(log.replay.collection, installed.catalog)
    playback = Playback(replace(log.replay, steps=(*log.replay.steps, log.failed_step)), catalog)
    while playback.next_step:
        playback.advance()


def _hesitate(session: Session, seconds: float) -> bool:
    return False


def _decide(session: Session, seconds: float, ponder=Session.ponder) -> bool:
    return ponder(session, math.inf)


def play_gestures(log: CrashLog, base: Catalog, draw: Callable[[object], object]) -> None:
    """From the last change of place, through the screens."""
    from game.ui.app import App  # only once there is something to draw with

    place = log.place
    with tempfile.TemporaryDirectory() as home:
        theirs, files = PlayerFiles(), PlayerFiles(home)
        files.mods, files.plugins = theirs.mods, theirs.plugins
        keeper = Keeper(files)
        keeper.settings, keeper.profile = place.settings, place.profile
        app = App(base, keeper)
        app.catalog = app.installed.collections.get(place.game, app.catalog)
        app.tr, app.on_trial = Translator(app.catalog.texts, app.tr.language), place.on_trial
        if place.run:
            app.session = session_of(place.run, app.catalog, app.installed.code_mods)
        app.show_run(app.session) if place.in_run else app.show_title()
        app.chance.seed(place.chance)
        undecided = set(log.undecided)
        for number, gesture in enumerate(log.gestures):
            with patch.object(Session, "ponder", _hesitate if number in undecided else _decide):
                app.receive(gesture)
            if not isinstance(gesture, Waited):
                draw(app)
        draw(app)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("log", type=Path, metavar="LOG")
    try:
        log = read_log(path := parser.parse_args().log)
    except (OSError, msgspec.DecodeError) as error:
        sys.exit(f"{path} is no crash log that this version can read: {error}")
    if log.place is None:
        sys.exit("The game failed as it started, so there is nothing to play again:\n" + "\n".join(log.traceback))
    base = load_catalog()[0]
    try:
        if log.replay and log.failed_step:
            play_steps(log, base)
        darkroom = open_darkroom(Viewport(WIDTH, HEIGHT), Translator(base.texts, "en"))
        play_gestures(log, base, lambda app: darkroom.develop(app.draw, app.clock))
    except Exception as error:
        traceback.print_exc()
        same = name_error(error) == log.error
        print("That is the error of the log." if same else f"The log has another error: {log.error}")
        return 0 if same else 1
    print(f"It did not happen again: {log.error}")
    return 1


if __name__ == "__main__":
    sys.exit(main())
