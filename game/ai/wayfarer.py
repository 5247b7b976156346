"""The `novice` agent's choices on the road: it weighs each option by what the option says it will do."""

from components.definitions import CardKind, Catalog
from components.run import MAX_DARKNESS, Change, NodeKind
from components.run_actions import Choose, Option, RunView, Verb
from game.ai.appraisal import ITEM_WORTH, card_worth
from systems.dice import Stream

LURE = {NodeKind.GRAVEYARD: 20, NodeKind.MERCHANT: 10, NodeKind.TALE: 10, NodeKind.HUNT: 5, NodeKind.POLICE: -10}
REST_LURE, REST_LURE_A_CANDLE = 8, 5
FATAL = -1000
CANDLES_WORTH = 60
"""Shared among the candles that are lit, so that each is dearer the fewer they are."""
CANDLES_A_FIGHT = 1.5
COIN_WORTH = 0.1
KEEPING = 0.5
"""What goods in the pack are worth, beside their price."""
CONFISCATION_DREAD = 20
DARKNESS_DREAD = 1.2
"""For each point when darkness is full. It falls off with the square, so the first graves come cheap."""
TRAINING_WORTH = 15
TEMPERING_LURE = 200
STORY_LURE = 2
CHARM_WORTH = 20
FAVOURITE_SHARE = 0.05
"""Training goes to the best spirit."""
SPIRIT_BAR, RELEASE_BAR = 0.85, 0.7
"""How a card must compare with the deck's average to be taken, or to be kept."""
ITEM_SHARE = 0.25
"""The part of a deck that may be items, which win no ground by themselves."""


def walk_novice(catalog: Catalog, view: RunView, seed: int) -> Choose:
    dice = Stream(seed)
    options = [option for option in view.choices + view.pack if option.refusal is None]
    scores = {option.action: _score(catalog, view, option) + dice.below(100) / 100 for option in options}
    return max(scores, key=scores.__getitem__)


def _score(catalog: Catalog, view: RunView, option: Option) -> float:
    if option.fatal or option.gives_up:
        return FATAL
    if option.action.verb in (Verb.ENLIST, Verb.UNPACK):
        return FATAL / 2  # it keeps the party that is suggested, and a card that it passed over stays in the pack
    if option.action.verb is Verb.TEMPER:
        return TEMPERING_LURE + _worth(catalog, view, option.change)  # it is free, so it comes before the rest ends
    if option.action.verb is Verb.TRAVEL:
        kind = view.nodes[option.action.index].kind
        unlit = view.candles.maximum - view.candles.lit
        return REST_LURE + REST_LURE_A_CANDLE * unlit if kind is NodeKind.REST else LURE.get(kind, 0)
    if catalog.collection and option.action.verb is Verb.ANSWER and option.change.fight:
        return STORY_LURE  # a collection may have no other way on
    hoped = _worth(catalog, view, option.change)
    feared = _worth(catalog, view, option.otherwise) if option.otherwise else hoped
    return (hoped * option.chance + feared * (100 - option.chance)) / 100


def _worth(catalog: Catalog, view: RunView, change: Change) -> float:
    worths = [card_worth(catalog.cards[copy.id]) for copy in view.deck]
    average = sum(worths) / max(1, len(worths))
    candle = CANDLES_WORTH / (1 + view.candles.lit)
    worth = change.candles * candle + change.coins * COIN_WORTH - change.confiscate * CONFISCATION_DREAD
    worth -= change.darkness * DARKNESS_DREAD * (view.darkness / MAX_DARKNESS) ** 2
    items = sum(not catalog.cards[copy.id].is_spirit for copy in view.deck)
    for card in (catalog.cards[copy.id] for copy in (*change.gain, *filter(None, [change.quarry]))):
        bar = average * SPIRIT_BAR if card.is_spirit else ITEM_WORTH * (items + 1) / (len(view.deck) * ITEM_SHARE)
        worth += CHARM_WORTH if card.kind is CardKind.CHARM else card_worth(card) - bar
    worth += (
        sum(count * catalog.goods[item].price for item, count in change.stow if item in catalog.goods)
        * COIN_WORTH
        * KEEPING
    )
    if change.release is not None:
        worth += average * RELEASE_BAR - worths[change.release]
    if change.fuse:
        worth += TRAINING_WORTH + average * RELEASE_BAR - worths[change.fuse[1]]
    if change.train is not None:
        worth += TRAINING_WORTH + worths[change.train] * FAVOURITE_SHARE
    if change.fight:
        worth += (_worth(catalog, view, change.prize) if change.prize else 0) - CANDLES_A_FIGHT * candle
    return worth
