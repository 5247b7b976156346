"""What many runs show of each card and each encounter."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from components.base import Data
from components.definitions import Catalog
from components.run import Ending
from components.terms import Rarity
from game.balance.chronicle import Chronicle, FightRecord
from game.balance.estimates import Estimate, mean, median, percent

DARKNESS, ROAD = "darkness", "the road"


class CardTally(Data):
    card: str
    rarity: Rarity
    picked: Estimate
    won: Estimate
    """Of the runs that took it."""
    effect: Estimate | None
    """Points of win rate over the cards of its rarity, beyond what was to be expected on the floor that gave it."""


class EncounterTally(Data):
    encounter: str
    won: Estimate
    candles_lost: Estimate
    rounds: Estimate
    reached_the_ox: Estimate


def is_won(run: Chronicle) -> bool:
    return run.ending is Ending.VICTORY


def tally_cards(catalog: Catalog, samples: Iterable[Sequence[Chronicle]]) -> list[CardTally]:
    """A card that is taken late has already survived, so each is set against its own sample's runs that came as far."""
    picks, wins = defaultdict[str, list[bool]](list), defaultdict[str, list[bool]](list)
    surprises = defaultdict[str, list[float]](list)
    for runs in samples:
        floors = {offering.floor for run in runs for offering in run.offerings}
        expected = {floor: percent(is_won(run) for run in runs if run.floor >= floor).value for floor in floors}
        for run in runs:
            taken: dict[str, int] = {}
            for offering in run.offerings:
                picks[offering.card].append(offering.is_taken)
                if offering.is_taken:
                    taken.setdefault(offering.card, offering.floor)
            for name, floor in taken.items():
                wins[name].append(is_won(run))
                surprises[name].append(100 * is_won(run) - expected[floor])
    cards = [catalog.cards[card] for card in sorted(picks) if card in catalog.cards and catalog.cards[card].collectible]
    tallies = []
    for card in cards:
        peers = [each for peer in cards if peer.rarity is card.rarity and peer != card for each in surprises[peer.id]]
        usual = statistics.fmean(peers or [0])
        effect = mean([surprise - usual for surprise in surprises[card.id]]) if surprises[card.id] else None
        tallies.append(CardTally(card.id, card.rarity, percent(picks[card.id]), percent(wins[card.id]), effect))
    return tallies


def tally_encounters(runs: Iterable[Chronicle]) -> list[EncounterTally]:
    met = defaultdict[str, list[FightRecord]](list)
    for fight in (fight for run in runs for fight in run.fights if fight.encounter):
        met[fight.encounter].append(fight)
    return [
        EncounterTally(
            encounter,
            percent(fight.is_won for fight in fights),
            mean([fight.candles_lost for fight in fights]),
            median([fight.rounds for fight in fights]),
            percent(fight.reached_the_ox for fight in fights),
        )
        for encounter, fights in sorted(met.items())
    ]


def tally_deaths(runs: Iterable[Chronicle]) -> dict[str, int]:
    return dict(Counter(_cause_of_death(run) for run in runs if not is_won(run)).most_common())


def _cause_of_death(run: Chronicle) -> str:
    if run.ending is Ending.FALLEN:
        return DARKNESS
    return (run.fights[-1].encounter or ROAD) if run.fights and not run.fights[-1].is_won else ROAD
