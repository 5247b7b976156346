"""The `novice` agent's choices on the road: it weighs each option by what the option says it will do."""

from components.definitions import Catalog
from components.run import MAX_DARKNESS, Change, NodeKind
from components.run_actions import Choose, Option, RunView, Verb
from game.ai.appraisal import card_worth
from systems.dice import Stream

_LURE = {NodeKind.GRAVEYARD: 20, NodeKind.MERCHANT: 10, NodeKind.TALE: 10, NodeKind.HUNT: 5, NodeKind.POLICE: -10}
_TRAINING_WORTH = 15


def walk_novice(catalog: Catalog, view: RunView, seed: int) -> Choose:
    dice = Stream(seed)
    scores = {o.action: _score(catalog, view, o) + dice.below(100) / 100 for o in view.choices if o.refusal is None}
    return max(scores, key=scores.__getitem__)


def _score(catalog: Catalog, view: RunView, option: Option) -> float:
    if option.fatal:
        return -1000
    if option.action.verb is Verb.TRAVEL:
        kind = view.nodes[option.action.index].kind
        return 8 + 5 * (view.candles.maximum - view.candles.lit) if kind is NodeKind.REST else _LURE.get(kind, 0)
    hoped = _worth(catalog, view, option.change)
    feared = _worth(catalog, view, option.otherwise) if option.otherwise else hoped
    return (hoped * option.chance + feared * (100 - option.chance)) / 100


def _worth(catalog: Catalog, view: RunView, change: Change) -> float:
    worths = [card_worth(catalog.cards[copy.id]) for copy in view.deck]
    average = sum(worths) / max(1, len(worths))
    candle = 40 / (1 + view.candles.lit / 2)
    worth = change.candles * candle + change.coins * 0.1 - change.confiscate * 20
    worth -= change.darkness * 1.2 * (view.darkness / MAX_DARKNESS) ** 2
    for card in (catalog.cards[copy.id] for copy in change.gain):
        worth += card_worth(card) - average * (0.8 if card.is_spirit else len(view.deck) / 20)
    if change.release is not None:
        worth += average * 0.7 - worths[change.release]
    if change.train is not None:
        worth += _TRAINING_WORTH + worths[change.train] / 20
    if change.fight:
        worth += (_worth(catalog, view, change.prize) if change.prize else 0) - 2 * candle
    return worth
