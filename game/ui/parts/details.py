"""The paper panel at the bottom left, which explains whatever has the focus."""

from typing import NamedTuple

from components.definitions import CardDef, CardKind, Catalog, EncounterDef
from components.terms import CardCopy, Switches
from game.text.condition_text import name_race
from game.text.rules_text import describe_skills, describe_switches
from game.text.tooltips import Tooltip, tooltips_for
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure, wrap
from game.ui.parts.tips import draw_tips
from systems.cards import printed

PANEL = Box(12, 558, 294, 154)
_HIGHEST = 96
_PADDING = 15
_WIDTH = PANEL.width - 2 * _PADDING
_HEAD = 54
_SIZES = (16, 15, 14, 13)


class Details(NamedTuple):
    title: str
    subtitle: str = ""
    paragraphs: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
    """Words on the left and a figure on the right, set above the paragraphs."""
    corner: str = ""
    tips: tuple[Tooltip, ...] = ()


def name_kind(tr: Translator, card: CardDef) -> str:
    return tr(f"item_type.{card.item_type}" if card.item_type else f"kind.{card.kind}")


def card_details(tr: Translator, catalog: Catalog, copy: CardCopy, hp: int | None = None) -> Details:
    card = catalog.cards[copy.id]
    if not card.is_spirit:
        facts = [name_kind(tr, card), tr(f"kind.{card.kind}.use")]
    else:
        figures = printed(card, copy)
        health = figures.hp if hp in (None, figures.hp) else f"{hp}/{figures.hp}"
        facts = [tr("card.atk", value=figures.ap), tr("card.hp", value=health), tr(f"element.{card.element}")]
        facts += [name_race(tr, card.race)] * bool(card.race)
    subtitle = " · ".join((*facts, tr(f"rarity.{card.rarity}")))
    rules = describe_skills(tr, card.skills) or ([] if card.is_spirit else [tr("card.no_effect")])
    cost = "" if card.kind is CardKind.CHARM else tr("card.cost", value=card.cost)
    return Details(tr.pick(card.name), subtitle, tuple(rules), corner=cost, tips=tuple(tooltips_for(tr, card.skills)))


def encounter_terms(tr: Translator, encounter: EncounterDef, switches: Switches) -> tuple[str, ...]:
    """All that an encounter changes, which is always in plain view."""
    terms = [
        *describe_switches(tr, switches),
        *(tr("terms.own", rule=rule) for rule in describe_skills(tr, encounter.skills)),
    ]
    stated = {
        "terms.goes_first": encounter.goes_first,
        "terms.start_mana": encounter.start_mana,
        "terms.income" if encounter.income_change > 0 else "terms.income.less": abs(encounter.income_change),
        "terms.opening": len(encounter.opening),
    }
    handicaps = tr.join((tr(key, count=value) for key, value in stated.items() if value), "space")
    return (*terms, handicaps) if handicaps else tuple(terms)


def paper_for(details: Details) -> Box:
    return _set(details)[0]


def _set(details: Details) -> tuple[Box, theme.Type, float]:
    """The paper, the type, and the height of the heading. Long text is set smaller, and past that the paper grows."""
    extra = theme.BODY.height - theme.BODY.size
    head = _HEAD + 2 * extra if details.subtitle else _HEAD - 18 + extra
    for style in map(theme.Type, _SIZES):
        lines = len(details.rows) + sum(len(wrap(text, style, _WIDTH)) for text in details.paragraphs)
        height = head + lines * style.height * 1.16 + 3 * len(details.paragraphs) + 10
        if height <= PANEL.height:
            break
    height = max(PANEL.height, min(height, PANEL.bottom - _HIGHEST))
    return Box(PANEL.left, PANEL.bottom - height, PANEL.width, height), style, head


def draw_details(painter: Painter, details: Details, tips_above: float | None = None) -> None:
    """Tooltips show only if given a place."""
    (box, style, head), width = _set(details), _WIDTH
    size, extra = style.height, theme.BODY.height - theme.BODY.size
    if tips_above:
        draw_tips(painter, details.tips, Box(PANEL.left + 4, _HIGHEST, 274, min(tips_above, box.top - 8) - _HIGHEST))
    painter.picture("ui/paper", box)
    left, right = box.left + _PADDING, box.right - _PADDING
    title_style = fitted(details.title, theme.NAME, width - measure(details.corner, theme.SMALL) - 6)
    painter.text(details.title, Point(left, box.top + 21 + extra / 2), title_style, theme.SUMI)
    painter.text(details.corner, Point(right, box.top + 22 + extra / 2), theme.SMALL, theme.INDIGO, Align.RIGHT)
    painter.text(details.subtitle, Point(left, box.top + 42 + 1.5 * extra), theme.Type(16), theme.BLOOD, width=width)
    y = box.top + head + size * 0.58
    for words, figure in details.rows:
        painter.text(words, Point(left, y), fitted(words, style, width - measure(figure, style) - 8), theme.SUMI)
        painter.text(figure, Point(right, y), style, theme.BLOOD, Align.RIGHT)
        y += size * 1.16
    for text in details.paragraphs:
        for line in wrap(text, style, width):
            if y < box.bottom:
                painter.text(line, Point(left, y), style, theme.SUMI)
            y += size * 1.16
        y += 3
