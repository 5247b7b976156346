"""What cards, spirits and the result of a clash are worth. These only steer an agent: no rule is decided here."""

from typing import NamedTuple

from components.definitions import CardDef, Catalog
from components.skills import AnySkill
from components.terms import CardCopy, Element
from systems.cards import printed

# Every weight of the agent is in the same points. A plain spirit comes to about 45.
BODY_WORTH = 12
ATK_WORTH = 0.65
HP_WORTH = 0.35
SKILL_WORTH = 4
ITEM_WORTH = 25
MANA_WORTH = 0.3
CANDLE_WORTH = 14
WINNING = 1000
WOUND_SHARE = 0.45
"""The part of a spirit's worth that goes with its HP. It strikes as hard until it falls."""


class Body(NamedTuple):
    """A spirit as far as a fight cares."""

    atk: int
    hp: int
    full_hp: int
    element: Element = Element.NEUTRAL
    skills: tuple[AnySkill, ...] = ()

    @property
    def worth(self) -> float:
        return BODY_WORTH + self.atk * ATK_WORTH + self.hp * HP_WORTH + len(self.skills) * SKILL_WORTH

    def loss(self, hp_left: int) -> float:
        return self.worth * (WOUND_SHARE * (1 - hp_left / self.hp) if hp_left else 1)


STRANGER = Body(atk=25, hp=35, full_hp=35)
"""What an unknown face-down spirit is taken for."""


def body_of(catalog: Catalog, copy: CardCopy | None, hp: int | None = None) -> Body:
    if copy is None:
        return STRANGER
    card = catalog.cards[copy.id]
    figures = printed(card, copy)
    return Body(figures.ap, hp or figures.hp, figures.hp, card.element, card.skills)


def card_worth(card: CardDef) -> float:
    return Body(card.ap, card.hp, card.hp, card.element, card.skills).worth if card.is_spirit else ITEM_WORTH
