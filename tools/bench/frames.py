"""Python time a frame on a full 5-lane board that plays itself, against a bare Arcade scene as large."""

import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from unittest.mock import patch

import arcade
import pyglet

from components.terms import PLAYER
from game.session import standard_options
from game.ui.board.screen import BoardScreen
from game.ui.gfx.painter import Painter
from game.ui.window import GameWindow
from tools.bench.full_board import filled

STEP = 1 / 60
FEWEST_SPIRITS = 16
"""With fewer than this left on its twenty tiles, a new battle is dealt."""
DEALING_FRAMES = 40
"""Not timed: the fade into a new battle, under which its pictures are read."""
TARGET_MS, TARGET_RATIO, TARGET_RATE = 4, 2, 30


class Census(NamedTuple):
    sprites: int
    moving: int
    labels: list[str]


class SelfPlay:
    """The novice plays the encounter's own opponent. Their thinking is timed, so that it can be left out."""

    def __init__(self, window: GameWindow) -> None:
        self.window, self.app = window, window.app
        self.thought = 0.0
        self._seed = 0
        self.deal()

    def deal(self) -> None:
        self._seed += 1
        self.app.begin_run(standard_options(self.app.catalog, self._seed))  # so that it is saved, as a player's is
        assert self.app.session
        self.session = filled(self.app.session, self._seed)
        assert self.session.battle
        self.battle = self.session.battle
        self.battle.suggest = self._timed(self.battle.suggest)  # type: ignore[method-assign]
        self.session.ponder = self._timed(self.session.ponder)  # type: ignore[method-assign]
        self.app.show_run(self.session)
        assert isinstance(self.app.top, BoardScreen)
        self.director = self.app.top.director
        for _ in range(DEALING_FRAMES):
            self.window.on_update(STEP)
            self.describe()
        self.window.painter.end()

    def _timed(self, think: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: object) -> Any:
            started = time.thread_time()
            answer = think(*arguments)
            self.thought += time.thread_time() - started
            return answer

        return timed

    def keep_full(self) -> None:
        if self.director.settled and (len(self.director.stage.figures) < FEWEST_SPIRITS or self.battle.outcome):
            self.deal()

    def update(self) -> None:
        if self.director.awaits_player and self.battle.acting == PLAYER:
            self.director.act(self.battle.suggest("novice", self.session.agent_seed()))
        self.window.on_update(STEP)

    def describe(self) -> None:
        self.window.painter.low_effects = self.app.settings.low_effects
        self.window.painter.begin(self.window.viewport_now(), self.app.clock)
        self.app.draw(self.window.painter)

    def census(self) -> Census:
        """Of one frame, with nothing kept. The parts of figures and flames are what moves."""
        with (
            patch.object(Painter, "keep", lambda _, key, draw: draw()),
            patch.object(Painter, "picture") as pictures,
            patch.object(Painter, "figure") as figures,
            patch.object(Painter, "text") as texts,
        ):
            self.describe()
        parts = sum(len(call.args[1].parts) for call in figures.call_args_list)
        return Census(
            pictures.call_count + parts, parts, [call.args[0] for call in texts.call_args_list if call.args[0]]
        )


class BareScene:
    def __init__(self, window: arcade.Window, census: Census) -> None:
        self.window, self.sprites, self.batch = window, arcade.SpriteList[arcade.Sprite](), pyglet.graphics.Batch()
        for index in range(census.sprites):
            self.sprites.append(arcade.SpriteSolidColor(24, 24, index * 37 % 1280, index * 53 % 720))
        self.moving = list(self.sprites)[: census.moving]
        self.labels = [
            arcade.Text(words, index * 41 % 1200, index * 29 % 700, batch=self.batch)
            for index, words in enumerate(census.labels)
        ]

    def update(self, frame: int) -> None:
        for sprite in self.moving:
            sprite.position = (sprite.center_x + frame % 2 * 2 - 1, sprite.center_y)
        self.window.clear()

    def draw(self) -> None:
        self.sprites.draw()
        self.batch.draw()


def _present(window: arcade.Window) -> None:
    window.flip()
    window.ctx.finish()
    window.dispatch_events()


def _milliseconds(times: list[float]) -> tuple[float, float]:
    return statistics.median(times) * 1000, statistics.quantiles(times, n=100)[98] * 1000


def python_time(window: GameWindow, frames: int) -> Iterator[str]:
    """The two scenes take turns, frame by frame, so that both meet the same load."""
    game = SelfPlay(window)
    bare = BareScene(window, census := game.census())
    described, whole, bare_whole = list[float](), list[float](), list[float]()
    for frame in range(frames):
        game.keep_full()
        game.thought, started = 0, time.thread_time()
        game.update()
        game.describe()
        described.append(time.thread_time() - started - game.thought)
        window.painter.end()
        whole.append(time.thread_time() - started - game.thought)
        _present(window)
        started = time.thread_time()
        bare.update(frame)
        bare.draw()
        bare_whole.append(time.thread_time() - started)
        _present(window)
    yield f"{frames} frames of {census.sprites} sprites ({census.moving} moving) and {len(census.labels)} labels"
    rows = {"game, updating and describing": described, "game, with its draw calls": whole, "bare scene": bare_whole}
    for name, times in rows.items():
        yield "{}: median {:.2f} ms, 99th percentile {:.2f} ms".format(name, *_milliseconds(times))
    (median, slow), (bare_median, bare_slow) = _milliseconds(whole), _milliseconds(bare_whole)
    yield f"game / bare scene: {median / bare_median:.2f} at the median, {slow / bare_slow:.2f} at the 99th percentile"
    yield f"(targets: {TARGET_MS} ms at the 99th percentile, and {TARGET_RATIO} times the bare scene)"


def frame_rate(window: GameWindow, frames: int) -> Iterator[str]:
    """Whole frames by the clock, and by the processor time of all threads, which other load disturbs less."""
    game = SelfPlay(window)
    for low in (False, True):
        window.app.change_settings(low_effects=low)
        elapsed, worked = list[float](), list[float]()
        for _ in range(frames):
            game.keep_full()
            started, busy = time.perf_counter(), time.process_time()
            game.update()
            game.describe()
            window.painter.end()
            _present(window)
            elapsed.append(time.perf_counter() - started)
            worked.append(time.process_time() - busy)
        median, slow = _milliseconds(elapsed)
        yield (
            f"{'low' if low else 'all'} effects: {1 / statistics.mean(elapsed):.0f} frames a second; "
            f"median {median:.1f} ms, 99th percentile {slow:.1f} ms; processor time {_milliseconds(worked)[0]:.1f} ms"
        )
    window.app.change_settings(low_effects=False)
    yield f"(target: {TARGET_RATE} frames a second with low effects, in software)"
