"""Whole runs and battles played by agents, with no window."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from components.base import Data, Event
from components.battle import BattleResult
from components.board import Board
from components.board_events import TurnBegan
from components.cards import Candles
from components.definitions import CardKind, Catalog, Terrain
from components.run import BattlePlan, Ending, RunOptions
from components.terms import OPPONENT, PLAYER, Agent, CardCopy, Element, Seat, Switches
from game.ai.agents import ROAD_AGENTS
from game.battle.board_core import EVEN_TEMPERS, BoardBattle, Temperaments
from game.session import Session, standard_options
from systems.board.setup import Side, deal, scatter
from systems.dice import Stream, derive_seed
from systems.run import pools
from systems.world import World

MIRRORED_DECK = {CardKind.SPIRIT: 8, CardKind.ITEM: 2, CardKind.SPELL: 1}


class Walker(Data):
    """Who sets out, under which level of curse, and against whom."""

    summoner: str = ""
    """With none, the usual one."""
    curse: int = 0
    versus: Agent | None = None
    """With none, each opponent is played by its own agent."""

    def options(self, catalog: Catalog, seed: int, core: str = "") -> RunOptions:
        usual = standard_options(catalog, seed, core)
        return replace(usual, summoner=self.summoner or usual.summoner, curse=self.curse, opponent=self.versus)


USUAL_WALKER = Walker()
MOST_CHOICES = 2000
"""Outside battles, in one run."""


class EndlessRunError(Exception):
    pass


class RunRecord(Data):
    seed: int
    ending: Ending
    floors: int
    darkness: int
    state_hash: str


class BattleRecord(Data):
    won: bool
    """By the first-named agent."""
    first_player_won: bool
    rounds: int
    actions: int


class BattleSummary(Data):
    count: int
    wins: int
    first_player_wins: int
    median_rounds: float
    actions: int
    seconds: float


class EncounterRecord(Data):
    result: BattleResult
    rounds: int
    candles_lost: int


class EncounterSummary(Data):
    count: int
    core: str
    victories: int
    defeats: int
    escapes: int
    median_rounds: float
    """1 for a core that tells of no rounds."""
    candles_lost: float
    """In the mean."""


def step(session: Session, agent: str) -> list[Event]:
    """Takes the next action of a run that has not ended, with the agent in the player's seat."""
    battle = session.battle
    if battle is None:
        session.choose(ROAD_AGENTS[agent](session.catalog, session.view(), session.agent_seed()))
    elif battle.outcome:
        session.leave_battle()
    elif battle.acting == OPPONENT:
        return session.play_opponent()
    else:
        return session.act(PLAYER, session.suggest(agent))
    return []


def until_it_ends(session: Session) -> Iterator[None]:
    """Yields for as long as the run goes on, unless it seems that it would for ever."""
    choices = 0
    while session.ending is None:
        if (choices := choices + (session.battle is None)) > MOST_CHOICES:
            seed = session.view().options.seed
            raise EndlessRunError(
                f"seed {seed}: the run has not ended after {MOST_CHOICES} choices; a scenario may loop"
            )
        yield


def play_run(catalog: Catalog, agent: str, seed: int, core: str = "", walker: Walker = USUAL_WALKER) -> RunRecord:
    session = Session.begin(catalog, walker.options(catalog, seed, core))
    for _ in until_it_ends(session):
        step(session, agent)
    view, ending = session.view(), session.ending
    assert ending
    return RunRecord(seed, ending, view.floor, view.darkness, session.state_hash())


def play_encounter(
    catalog: Catalog, plan: BattlePlan, agent: str, seed: int, walker: Walker = USUAL_WALKER
) -> EncounterRecord:
    session, rounds = Session.skirmish(catalog, walker.options(catalog, seed), plan), 1
    assert session.battle
    while (outcome := session.battle.outcome) is None:
        rounds = max([rounds, *(event.round for event in step(session, agent) if isinstance(event, TurnBegan))])
    return EncounterRecord(outcome.result, rounds, max(0, session.order.candles.lit - max(0, outcome.candles)))


def summarise_encounters(core: str, records: Sequence[EncounterRecord]) -> EncounterSummary:
    results = Counter(record.result for record in records)
    return EncounterSummary(
        len(records),
        core,
        victories=results[BattleResult.VICTORY],
        defeats=results[BattleResult.DEFEAT],
        escapes=results[BattleResult.ESCAPED],
        median_rounds=statistics.median(record.rounds for record in records),
        candles_lost=round(statistics.fmean(record.candles_lost for record in records), 2),
    )


def mirrored_battle(catalog: Catalog, lanes: int, seed: int, temperaments: Temperaments = EVEN_TEMPERS) -> BoardBattle:
    return BoardBattle(catalog, mirrored_board(catalog, lanes, seed), temperaments)


def mirrored_board(catalog: Catalog, lanes: int, seed: int) -> World:
    """Both seats get the same deck, drawn by the seed from all that can be collected, and the same land."""
    dice, tuning = Stream(derive_seed(seed, "mirror")), catalog.tuning
    deck: list[CardCopy] = []
    for kind, count in MIRRORED_DECK.items():
        deck += pools.draw_cards(dice, pools.collectible(catalog, kind), tuning.run.odds, count)
    lands = scatter([Terrain(element) for element in Element if element is not Element.NEUTRAL], lanes, seed)
    side = Side(deck, Candles(tuning.board.candles, tuning.board.candles))
    board = Board(lanes, PLAYER, Switches(), tuning.board)
    return deal(catalog, board, lands, (side, side), derive_seed(seed, "battle"))


def play_battle(
    catalog: Catalog,
    agents: tuple[str, str],
    lanes: int,
    seed: int,
    number: int,
    temperaments: Temperaments = EVEN_TEMPERS,
) -> BattleRecord:
    """Battles go in pairs: the same deal twice, with the agents changing seats."""
    seat: Seat = number % 2
    by_seat = temperaments[seat], temperaments[1 - seat]
    battle, actions = mirrored_battle(catalog, lanes, derive_seed(seed, number // 2), by_seat), 0
    while battle.outcome is None:
        agent = agents[battle.acting != seat]
        battle.apply(battle.acting, battle.suggest(agent, derive_seed(seed, "agent", number, actions)))
        actions += 1
    view = battle.view(PLAYER)
    return BattleRecord(view.victor == seat, view.victor == view.board.first, view.turn.round, actions)


def summarise(records: Sequence[BattleRecord], seconds: float) -> BattleSummary:
    return BattleSummary(
        count=len(records),
        wins=sum(record.won for record in records),
        first_player_wins=sum(record.first_player_won for record in records),
        median_rounds=statistics.median(record.rounds for record in records),
        actions=sum(record.actions for record in records),
        seconds=round(seconds, 3),
    )
