"""An agent's choices on the road: it weighs each option by what the option says it will do."""

import math
from typing import Literal

from components.base import Data
from components.definitions import CardDef, CardKind, Catalog
from components.run import MAX_DARKNESS, Change, NodeKind
from components.run_actions import Choose, Option, RunView, Verb
from game.ai.appraisal import ITEM_WORTH, card_worth
from systems.dice import Stream, derive_seed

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
TEMPTATION = 1.5
"""What a point of darkness is worth to one who courts it."""
TEMPTED_LURE = {NodeKind.GRAVEYARD: 15, NodeKind.HUNT: 35}
DARK_STYLE = "darkness"
SHUNNED_FROM = 30
STYLE_WORTH = 25
CURIOSITY = 40


class Taste(Data):
    """What a walker is after, besides winning. The balance report sets one against another."""

    darkness: Literal["courts", "shuns"] | None = None
    style: str = ""
    """The deck style that it drafts toward."""
    is_curious: bool = False
    """It fancies different cards in each run, so that every card is tried."""


NO_TASTE = Taste()


def walk(catalog: Catalog, view: RunView, seed: int, taste: Taste = NO_TASTE) -> Choose:
    dice, walker = Stream(seed), _Walker(catalog, view, taste)
    options = [option for option in view.choices + view.pack if option.refusal is None]
    scores = {option.action: walker.score(option) + dice.below(100) / 100 for option in options}
    return max(scores, key=scores.__getitem__)


class _Walker:
    def __init__(self, catalog: Catalog, view: RunView, taste: Taste) -> None:
        self._catalog, self._view, self._taste = catalog, view, taste
        self._worths = [card_worth(catalog.cards[copy.id]) for copy in view.deck]
        self._average = math.fsum(self._worths) / max(1, len(self._worths))

    def score(self, option: Option) -> float:
        verb = option.action.verb
        if option.fatal or option.gives_up:
            return FATAL
        if verb in (Verb.ENLIST, Verb.UNPACK):
            return FATAL / 2  # it keeps the party that is suggested, and a card that it passed over stays in the pack
        if verb is Verb.TEMPER:
            return TEMPERING_LURE + self._worth(option.change)  # it is free, so it comes before the rest ends
        if verb is Verb.TRAVEL:
            return self._lure(self._view.nodes[option.action.index].kind)
        if self._catalog.collection and verb is Verb.ANSWER and option.change.fight:
            return STORY_LURE  # a collection may have no other way on
        hoped = self._worth(option.change)
        feared = self._worth(option.otherwise) if option.otherwise else hoped
        return (hoped * option.chance + feared * (100 - option.chance)) / 100

    def _lure(self, kind: NodeKind) -> float:
        if kind is NodeKind.REST:
            return REST_LURE + REST_LURE_A_CANDLE * (self._view.candles.maximum - self._view.candles.lit)
        return LURE.get(kind, 0) + TEMPTED_LURE.get(kind, 0) * (self._taste.darkness == "courts")

    def _worth(self, change: Change) -> float:
        catalog, worths = self._catalog, self._worths
        candle = CANDLES_WORTH / (1 + self._view.candles.lit)
        worth = change.candles * candle + change.coins * COIN_WORTH - change.confiscate * CONFISCATION_DREAD
        worth += self._darkening(change.darkness)
        for copy in (*change.gain, *filter(None, [change.quarry])):
            worth += self._gaining(catalog.cards[copy.id])
        prices = sum(count * catalog.goods[item].price for item, count in change.stow if item in catalog.goods)
        worth += prices * COIN_WORTH * KEEPING
        if change.release is not None:
            worth += self._average * RELEASE_BAR - worths[change.release]
        if change.fuse:
            worth += TRAINING_WORTH + self._average * RELEASE_BAR - worths[change.fuse[1]]
        if change.train is not None:
            worth += TRAINING_WORTH + worths[change.train] * FAVOURITE_SHARE
        if change.fight:
            worth += (self._worth(change.prize) if change.prize else 0) - CANDLES_A_FIGHT * candle
        return worth

    def _darkening(self, points: int) -> float:
        darkness = self._view.darkness
        if self._taste.darkness == "courts":
            return points * TEMPTATION
        if self._taste.darkness == "shuns" and points > 0 and darkness + points >= SHUNNED_FROM:
            return FATAL / 4
        return -points * DARKNESS_DREAD * darkness * darkness / (MAX_DARKNESS * MAX_DARKNESS)

    def _gaining(self, card: CardDef) -> float:
        deck, taste = self._view.deck, self._taste
        items = sum(not self._catalog.cards[copy.id].is_spirit for copy in deck)
        bar = self._average * SPIRIT_BAR if card.is_spirit else ITEM_WORTH * (items + 1) / (len(deck) * ITEM_SHARE)
        worth = CHARM_WORTH if card.kind is CardKind.CHARM else card_worth(card) - bar
        if taste.is_curious:
            worth += derive_seed(self._view.options.seed, card.id) % (2 * CURIOSITY) - CURIOSITY / 2
        style = DARK_STYLE if taste.darkness == "courts" else taste.style
        return worth + STYLE_WORTH * (style in card.styles)
