"""Resident memory on the title after each of several whole runs, played by the novice through the real screens."""

import gc
import resource
from collections.abc import Iterator
from pathlib import Path

from game import simulation
from game.session import Session, standard_options
from game.ui.board.screen import BoardScreen
from game.ui.window import GameWindow

TARGET_MB = 500
_LEAP = 0.7
"""Seconds of animation between the frames that are described."""


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def _show(window: GameWindow) -> None:
    window.app.update(_LEAP)
    window.on_draw()
    window.flip()


def _play(window: GameWindow, seed: int) -> None:
    app = window.app
    session = Session.begin(app.catalog, standard_options(app.catalog, seed))
    while session.ending is None:
        app.show_run(session)
        _show(window)
        screen, battle = app.top, session.battle
        while isinstance(screen, BoardScreen) and battle and not (battle.outcome and screen.director.settled):
            if screen.director.awaits_player:
                screen.director.act(battle.suggest("novice", session.agent_seed()))
            app.update(_LEAP)
            window.painter.begin(window.viewport_now(), app.clock)
            app.draw(window.painter)
        simulation.step(session, "novice")
    app.show_title()


def memory(window: GameWindow, runs: int) -> Iterator[str]:
    readings = []
    for seed in range(1, runs + 1):
        _play(window, seed)
        _show(window)
        gc.collect()
        readings.append(f"{_resident_mb():.0f}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    yield f"MB after each run: {', '.join(readings)}; at most {peak:.0f}"
    yield f"(target: {TARGET_MB} MB, and flat)"
