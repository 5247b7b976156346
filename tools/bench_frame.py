"""Times frames of a 5-lane battle that plays itself: `python -m tools.bench_frame`."""

import os
import statistics
import tempfile
import time

from components.definitions import Catalog
from game import simulation
from game.mods.loader import load_catalog
from game.session import Session, standard_options
from game.ui.board.screen import BoardScreen
from game.ui.launch import LaunchOptions, open_window

FRAMES = 900


def wide_battle(catalog: Catalog) -> Session:
    for seed in range(100):
        session = Session.begin(catalog, standard_options(catalog, seed))
        while session.ending is None:
            simulation.step(session, "novice")
            view = session.battle and session.battle.view(0)
            if view and view.board.lanes == 5 and sum(bool(tile.spirit) for tile in view.tiles) >= 7:
                return session
    raise SystemExit("no run reached a crowded wide board")


def main() -> None:
    catalog, _ = load_catalog()
    session, window = wide_battle(catalog), open_window(catalog, LaunchOptions(no_audio=True))
    window.app.show_run(session)
    screen = window.app.top
    assert isinstance(screen, BoardScreen) and session.battle
    describing, whole = [], []
    for _ in range(FRAMES):
        started = time.perf_counter()
        window.dispatch_events()
        if screen.director.awaits_player:
            screen.director.act(session.battle.suggest("novice", session.agent_seed()))
        window.on_update(1 / 60)
        window.painter.begin(window.viewport_now(), started)
        window.app.draw(window.painter)
        describing.append(time.perf_counter() - started)
        window.painter.end()
        window.flip()
        window.ctx.finish()
        whole.append(time.perf_counter() - started)
    print(window.ctx.info.RENDERER)
    for name, times in (("updating and describing", describing), ("whole frame", whole)):
        slow = statistics.quantiles(times, n=100)[98]
        print(f"{name}: median {statistics.median(times) * 1000:.1f} ms, 99th percentile {slow * 1000:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIRITBOARD_HOME"] = home
        main()
