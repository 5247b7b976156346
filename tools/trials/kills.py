"""Kills a playing game again and again, and compares what it leaves with the same play unbroken.

python -m tools.trials.kills [--kills 200] [--seed 1]
"""

import argparse
import multiprocessing
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import pyglet
from msgspec.structs import replace

from components.definitions import Catalog
from game.mods.loader import load_catalog
from game.replays.playback import verify
from game.replays.replay import read_replay
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, keeping
from game.saves.profile import Profile
from game.ui.app import App
from systems.run.unlocks import ending_of
from tools.trials import headlong

HOME = "私の ホーム"
PATIENCE = 120
LONGEST_WAIT, NEAR_THE_END = 0.08, 0.02
"""Seconds from the first action, or from the start of a run's ending, to the kill."""


class Moment(NamedTuple):
    run: str | None
    """The hash of its state."""
    progress: object


def moment_of(app: App) -> Moment:
    return Moment(app.session and app.session.state_hash(), _earned(app.keeper.profile))


def _earned(profile: Profile) -> object:
    nights = [replace(night, id="", date="") for night in profile.history]
    return profile.codex, profile.met, profile.unlocked, nights


def take_an_action(app: App) -> None:
    """As the screens do it. Each run has the seed after that of the last one in the history."""
    session, history = app.session, app.keeper.profile.history
    app.keeper.scribe.catch_up()
    if session is None:
        app.begin_run(headlong.any_options(app.catalog, history[0].options.seed + 1 if history else 0))
    elif session.ending:
        app.end_run()
    elif session.battle is None:
        app.choose(session, headlong.road_choice(session))
    elif session.battle.outcome:
        app.leave_battle(session)
    else:
        headlong.fight_on(session, patience=3)
        app.save(session)


def play_until_killed(home: Path, base: Catalog | None, reports: Connection) -> None:
    """Reports each action once it is taken, and whether the run is then ending."""
    with keeping(PlayerFiles(home)) as keeper:
        assert not keeper.guest, "the lock has outlived its process"
        app = App(base or load_catalog()[0], keeper)
        while True:
            take_an_action(app)
            reports.send(bool(app.session and ending_of(app.session.view().scene)))


class Trial:
    def __init__(self, folder: Path, base: Catalog, seed: int) -> None:
        self.home, self.base, self.dice = folder / HOME, base, random.Random(seed)
        self.tally = Counter[str]()
        self._twin = App(base, Keeper(PlayerFiles(folder / "unbroken"), guest=True))
        self._unbroken = [moment_of(self._twin)]
        self._reached = 0

    def kill_once(self, *, aimed: bool) -> None:
        """An aimed kill waits for a run's ending, where most files are written."""
        taken = self._reached + self._play_and_kill(aimed)
        self.tally["left a draft"] += any(self.home.rglob("*.tmp"))
        app = App(self.base, Keeper(PlayerFiles(self.home), guest=True))
        assert not (app.notice.text or app.keeper.offers), f"the player is told of trouble: {app.notice.text}"
        found = moment_of(app)
        near = range(taken + 1, max(self._reached, taken - 1) - 1, -1)  # it may have died before it could report
        matches = [place for place in near if self._unbroken_at(place).run == found.run]
        assert matches, f"after {taken} actions, the save is of none of the last two"
        # A new run's first deck may reach the codex before the run reaches the disk.
        fitting = [self._unbroken_at(matches[0] + ahead).progress for ahead in range(1 if found.run else 2)]
        assert found.progress in fitting, f"the profile is astray after {matches[0]} actions"
        self.tally["lost one action" if matches[0] < taken else "lost nothing"] += 1
        self._reached = self.tally["actions"] = matches[0]

    def check_replays(self) -> None:
        files = PlayerFiles(self.home)
        (keeper := Keeper(files)).resume(self.base)
        for night in keeper.profile.history:
            assert verify(read_replay(files.replay_of(night.id)), self.base).ending == night.ending
        self.tally["runs in the history, each with a true replay"] = len(keeper.profile.history)
        self.tally["unlocks"] = len(keeper.profile.unlocked.summoners) + bool(keeper.profile.unlocked.curse)

    def _play_and_kill(self, aimed: bool) -> int:
        forks = sys.platform == "linux"
        context = multiprocessing.get_context("fork" if forks else "spawn")
        reports, theirs = context.Pipe(duplex=False)
        game = context.Process(target=play_until_killed, args=(self.home, self.base if forks else None, theirs))
        game.start()
        theirs.close()
        heard: list[bool] = []
        try:
            while not heard or (aimed and not heard[-1]):
                assert reports.poll(PATIENCE), "the game has locked up"
                heard.append(reports.recv())
            time.sleep(self.dice.uniform(0, NEAR_THE_END if aimed else LONGEST_WAIT))
            assert game.is_alive(), "the game died by itself"
        finally:
            game.kill()
            game.join()
        with reports, suppress(EOFError):
            while True:
                heard.append(reports.recv())
        return len(heard)

    def _unbroken_at(self, place: int) -> Moment:
        while len(self._unbroken) <= place:
            take_an_action(self._twin)
            self._unbroken.append(moment_of(self._twin))
        return self._unbroken[place]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the moments of the kills")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder), load_catalog()[0], arguments.seed)
        for number in range(arguments.kills):
            trial.kill_once(aimed=number % 3 == 2)
        trial.check_replays()
    print(f"{arguments.kills} kills:", ", ".join(f"{what}: {count}" for what, count in sorted(trial.tally.items())))


pyglet.options.audio = ("silent",)
if __name__ == "__main__":
    main()
