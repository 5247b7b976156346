"""Drawing cards and encounters for graves, stalls and rewards."""

from collections.abc import Collection

from components.definitions import CardDef, CardKind, Catalog, EncounterDef, EncounterKind
from components.terms import CardCopy, Rarity
from components.tuning import Odds
from systems.dice import Stream
from systems.run.summoner import darkness_of
from systems.world import World


def odds_in_the_dark(world: World, catalog: Catalog) -> Odds:
    tuning = catalog.tuning.run
    return tuning.abyss_odds if darkness_of(world) >= tuning.darkness.rarer_spirits_from else tuning.odds


def collectible(catalog: Catalog, kind: CardKind) -> list[CardDef]:
    return [
        card for card in catalog.cards.values() if card.kind is kind and card.collectible and is_of_use(catalog, card)
    ]


def is_of_use(catalog: Catalog, card: CardDef) -> bool:
    """Not a card that could never be paid for, nor a spell or a charm that does nothing."""
    affordable = card.kind is CardKind.CHARM or card.cost <= catalog.tuning.board.mana_limit
    return affordable and (bool(card.skills) or card.kind in (CardKind.SPIRIT, CardKind.ITEM))


def encounters_of(catalog: Catalog, kind: EncounterKind) -> list[EncounterDef]:
    return [encounter for encounter in catalog.encounters.values() if encounter.kind is kind]


def any_encounter(dice: Stream, catalog: Catalog, kind: EncounterKind, darkness: int) -> str | None:
    """One that comes for a summoner so dark, if any does."""
    known = encounters_of(catalog, kind)
    fitting = [encounter for encounter in known if encounter.darkness[0] <= darkness <= encounter.darkness[1]]
    return dice.choice(fitting or known).id if known else None


def draw_cards(dice: Stream, pool: Collection[CardDef], odds: Odds, count: int) -> tuple[CardCopy, ...]:
    """Different cards, each by the odds of its rarity. Fewer if the pool runs out."""
    left, drawn = list(pool), []
    for _ in range(count):
        weights = {r: odds.get(r, 0) for r in Rarity if any(card.rarity is r for card in left)}
        if not any(weights.values()):
            break
        rarity = dice.weighted(weights)
        card = dice.choice([card for card in left if card.rarity is rarity])
        left.remove(card)
        drawn.append(CardCopy(card.id))
    return tuple(drawn)
