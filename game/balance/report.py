"""The samples that have been played, set against the targets."""

import itertools
import math
from collections.abc import Iterator

from components.base import Data
from components.definitions import Catalog, EncounterKind
from components.run import Ending
from game.balance.chronicle import Chronicle
from game.balance.estimates import Estimate, difference, median, percent
from game.balance.studies import CURSES, HABITS, LADDER, styles_in
from game.balance.tallies import CardTally, EncounterTally, is_won, tally_cards, tally_deaths, tally_encounters
from game.simulation import BattleRecord

SECONDS_A_CHOICE, SECONDS_A_COMMAND, SECONDS_A_REPLY = 7, 4.5, 1.3
"""What a person is taken to need on the road and in a fight, and what the opponent's actions take to watch."""
ENOUGH_PICKS = 60
"""With fewer, chance alone would often move a card by the 15 points that are allowed."""
LEAST_STYLE_SHARE = 0.5
ANY = math.inf


class Played(Data):
    """By the name of the sample."""

    runs: dict[str, list[Chronicle]] = {}  # noqa: RUF012 - msgspec makes a new one each time
    battles: dict[str, list[BattleRecord]] = {}  # noqa: RUF012


class Finding(Data):
    name: str
    figure: Estimate
    target: str
    is_met: bool


class Report(Data):
    findings: list[Finding]
    cards: list[CardTally]
    encounters: list[EncounterTally]
    deaths: dict[str, int]


def report_on(catalog: Catalog, played: Played) -> Report:
    """It says what the samples at hand can."""
    drafts = [runs for name, runs in played.runs.items() if name != "runs random"]
    plain = [run for name in _usual(catalog) for run in played.runs.get(name, ())]
    cards = tally_cards(catalog, drafts)
    findings = [
        *_of_battles(played.battles),
        *_of_runs(catalog, played.runs),
        *_of_pace(catalog, plain + played.runs.get("adept runs", [])),
        *_of_darkness(played.runs),
        *_of_styles(catalog, played.runs),
        *_of_cards(cards),
    ]
    return Report(findings, cards, tally_encounters(plain), tally_deaths(plain))


def _usual(catalog: Catalog) -> list[str]:
    return [f"runs {summoner}" for summoner in catalog.summoners]


def _finding(name: str, figure: Estimate, least: float = -ANY, most: float = ANY) -> Finding:
    ends = {-ANY: f"at most {most:.3g}"}.get(
        least, f"at least {least:.3g}" if most == ANY else f"{least:g} to {most:g}"
    )
    return Finding(name, figure, ends, least <= figure.value <= most)


def _wins(runs: list[Chronicle]) -> Estimate:
    return percent(map(is_won, runs))


def _of_battles(battles: dict[str, list[BattleRecord]]) -> Iterator[Finding]:
    for agent, versus, least in LADDER:
        if played := battles.get(f"ladder {agent}"):
            yield _finding(f"{agent} beats {versus}, %", percent(each.won for each in played), least)
    for agent in ("novice", "adept"):
        if played := battles.get(f"seats {agent}"):
            wins = percent(each.first_player_won for each in played)
            yield _finding(f"the first player wins between two {agent}s, %", wins, 45, 55)
    for habit in HABITS:
        if played := battles.get(f"bluffs {habit}"):
            yield _finding(f"adept beats an adept that {habit} sets, %", percent(each.won for each in played), 55)


def _of_runs(catalog: Catalog, runs: dict[str, list[Chronicle]]) -> Iterator[Finding]:
    if played := runs.get("runs random"):
        yield _finding("random wins runs, %", _wins(played), most=2)
    for summoner in catalog.summoners:
        if played := runs.get(f"runs {summoner}"):
            yield _finding(f"novice wins runs as {summoner}, %", _wins(played), 15, 35)
    if played := runs.get("adept runs"):
        yield _finding("adept wins runs, %", _wins(played), 45, 70)
    levels = {0: _usual(catalog)[0]} | {level: f"curses {level}" for level in CURSES}
    for lower, higher in itertools.pairwise(levels):
        if (easier := runs.get(levels[lower])) and (harder := runs.get(levels[higher])):
            wins, before = _wins(harder), _wins(easier).value
            yield Finding(f"novice wins runs at curse {higher}, %", wins, f"under {before:.3g}", wins.value < before)


def _of_pace(catalog: Catalog, runs: list[Chronicle]) -> Iterator[Finding]:
    ordinary = {each.id for each in catalog.encounters.values() if each.kind is EncounterKind.OPPONENT}
    if fights := [fight for run in runs for fight in run.fights if fight.encounter in ordinary]:
        yield _finding("rounds of an ordinary battle, median", median([fight.rounds for fight in fights]), 6, 9)
        late = percent(fight.reached_the_ox for fight in fights)
        yield _finding("ordinary battles that reach the Hour of the Ox, %", late, most=15)
    if won := list(filter(is_won, runs)):
        seconds = (
            r.choices * SECONDS_A_CHOICE + r.commands * SECONDS_A_COMMAND + r.replies * SECONDS_A_REPLY for r in won
        )
        yield _finding("minutes of a won run, reckoned from its actions", median([s / 60 for s in seconds]), 30, 45)


def _of_darkness(runs: dict[str, list[Chronicle]]) -> Iterator[Finding]:
    if (courts := runs.get("darkness courts")) and (shuns := runs.get("darkness shuns")):
        name = f"courting darkness ({_wins(courts).value:.0f}%) over shunning it ({_wins(shuns).value:.0f}%), points"
        yield _finding(name, difference(_wins(courts), _wins(shuns)), -10, 10)
        fallen = percent(run.ending is Ending.FALLEN for run in courts if not is_won(run))
        yield _finding("the fallen ending among the losses of courting it, %", fallen, 10)


def _of_styles(catalog: Catalog, runs: dict[str, list[Chronicle]]) -> Iterator[Finding]:
    wins = {style: _wins(played) for style in styles_in(catalog) if (played := runs.get(f"styles {style}"))}
    for style, figure in wins.items():
        least = max(each.value for each in wins.values()) * LEAST_STYLE_SHARE
        yield _finding(f"novice wins runs drafting {style}, %", figure, least)


def _of_cards(cards: list[CardTally]) -> Iterator[Finding]:
    effects = {card.card: card.effect for card in cards if card.effect and card.effect.count >= ENOUGH_PICKS}
    for name, extreme in (("strongest", max), ("weakest", min)) if effects else ():
        card = extreme(effects, key=lambda card: effects[card].value)
        yield _finding(f"the {name} of {len(effects)} cards for its rarity ({card}), points", effects[card], -15, 15)
