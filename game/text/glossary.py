"""Every named skill and status of whatever is loaded, with what it means and a card that has it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from components.definitions import Catalog
from components.skills import AnySkill, Enchant, GrantSkill, Triggered
from game.text.rules_text import describe_skills, name_skill
from game.text.tooltips import status_tip, tooltips_for
from game.text.translator import Translator


class Term(NamedTuple):
    name: str
    rule: str
    """As a card words it."""
    note: str = ""
    card: str = ""
    status: str = ""


def glossary(tr: Translator, catalog: Catalog) -> list[Term]:
    """The skills by name, and then the statuses."""
    cards = sorted(catalog.cards.values(), key=lambda card: (card.is_body, not card.is_spirit, len(card.skills)))
    borne = [(skill, "" if card.is_body else card.id) for card in cards for skill in _within(card.skills)]
    terms: dict[str, Term] = {}
    for skill, card in (*borne, *((skill, "") for skill in catalog.keywords.values())):
        if (name := name_skill(tr, skill)) and name not in terms:
            note = tr.join((tip.meaning for tip in tooltips_for(tr, [skill])), "space")
            terms[name] = Term(name, describe_skills(tr, [skill])[0], note, card)
    for kind in (each.__name__ for each in get_args(AnySkill)):
        if f"keyword.{kind}" in tr and f"tip.{kind}" in tr:
            terms.setdefault(tr(f"keyword.{kind}"), Term(tr(f"keyword.{kind}"), tr(f"tip.{kind}")))
    statuses = (Term(*status_tip(tr, status), status=status) for status in catalog.statuses)
    return [*sorted(terms.values(), key=lambda term: term.name.casefold()), *statuses]


def _within(skills: Iterable[AnySkill]) -> Iterator[AnySkill]:
    for skill in skills:
        yield skill
        if isinstance(skill, GrantSkill):
            yield from _within([skill.skill])
        elif isinstance(skill, Triggered):
            yield from _within(deed.skill for deed in skill.deeds if isinstance(deed, Enchant))
