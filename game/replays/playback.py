"""A replay, played through the real rules step by step. No agent is asked: both seats' actions are in the file."""

from importlib.metadata import version
from typing import Any

from components.base import Event
from components.definitions import Catalog
from components.run import FLOOR_RANGE
from game.replays.log import Acted, ChangedCore, Chose, LeftBattle, Picked, Step
from game.replays.replay import Replay, ReplayError, content_of
from game.session import Session
from systems.system import RefusedError


class Playback:
    """Whatever goes wrong is a `ReplayError` that names the step."""

    def __init__(self, replay: Replay, catalog: Catalog) -> None:
        self.replay, self._catalog = replay, catalog
        options = replay.options
        if options.summoner not in catalog.summoners:
            raise self._astray("summoner", 0, summoner=options.summoner)
        if options.floors not in FLOOR_RANGE and options.floors != catalog.tuning.run.floors:
            raise self._astray("floors", 0, floors=options.floors)
        self.session = Session.begin(catalog, options)

    @property
    def done(self) -> int:
        """How many steps have been played."""
        return len(self.session.log.steps)

    @property
    def next_step(self) -> Step | None:
        return self.replay.steps[self.done] if self.done < len(self.replay.steps) else None

    @property
    def has_its_content(self) -> bool:
        return self.replay.content == content_of(self._catalog)

    def rewound(self) -> "Playback":
        return Playback(self.replay, self._catalog)

    def wind_to(self, floor: int) -> None:
        """On to the arrival at that floor, or to the end."""
        reached = self.session.view().floor
        while reached < floor and (step := self.next_step):
            self.advance()
            reached = self.session.view().floor if isinstance(step, Chose) else reached

    def advance(self) -> list[Event]:
        session, number = self.session, self.done + 1
        try:
            match self.next_step:
                case Chose(choice):
                    session.choose(choice)
                case Acted(seat, action):
                    return session.act(seat, action)
                case Picked(seat, place):
                    return session.act(seat, self._listed(place))
                case ChangedCore(core):
                    session.set_core(core)
                case LeftBattle() as left:
                    session.leave_battle()
                    if session.log.steps[-1] != left:
                        raise self._astray("battle", number)
        except RefusedError as error:
            raise self._astray("refused", number, refusal=error.refusal.value) from None
        return []

    def check_end(self) -> None:
        if (found := self.session.state_hash()) != self.replay.state_hash:
            raise self._astray("end", self.done, found=found, wanted=self.replay.state_hash)

    def _listed(self, place: int) -> Any:
        legal = self.session.battle.legal_actions() if self.session.battle else ()
        if not 0 <= place < len(legal):
            raise self._astray("unlisted", self.done + 1)
        return legal[place]

    def _astray(self, cause: str, step: int, **details: object) -> ReplayError:
        replay = self.replay
        if replay.game_version != version("spiritboard"):
            why = "version"
        else:
            why = "damage" if self.has_its_content else "content"
        return ReplayError(cause, step=step, why=why, version=replay.game_version, **details)


def verify(replay: Replay, catalog: Catalog) -> Session:
    """The session as the replay leaves it. Raises `ReplayError` unless that is the recorded state."""
    playback = Playback(replay, catalog)
    while playback.next_step:
        playback.advance()
    playback.check_end()
    return playback.session
