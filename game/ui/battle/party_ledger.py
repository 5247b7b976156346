"""The pages of a party fight's ledger."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from components.definitions import Catalog
from components.party_actions import PartyView
from components.terms import CardCopy
from game.text.chronicle import Entry
from game.text.translator import Translator
from game.ui.ledger import Chronicle, Pile


class Page(IntEnum):
    DECK = 0
    USED = 1
    LOG = 2


def pages(
    tr: Translator, catalog: Catalog, deck: Sequence[CardCopy], view: PartyView, log: Sequence[Entry]
) -> list[Pile | Chronicle]:
    used = Counter(copy for copy in deck if not catalog.cards[copy.id].is_spirit) - Counter(view.unused)
    left = list((Counter(deck) - used).elements())
    return [
        Pile(tr("ledger.deck", count=len(left)), tr("party.deck.about"), left),
        Pile(tr("party.used", count=used.total()), tr("party.used.about"), list(used.elements())),
        Chronicle(tr("ledger.log"), log),
    ]
