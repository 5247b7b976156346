"""A leaf of the codex: small in the grid, and large on the open page."""

from components.definitions import CardDef, Catalog, EncounterDef, GoodsDef
from components.terms import CardCopy
from game.text.stakes_text import describe_goods
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import wrap
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import Details, card_details, encounter_terms
from game.ui.parts.figures import Pose, draw_leader, draw_spirit, is_painted
from game.ui.parts.marks import draw_goods
from game.ui.parts.portraits import draw_portrait
from game.ui.screens.codex.chapters import Leaf, Subject, lore_of

_STAGE = Point(226, 200)
_LORE, _RULES = Box(30, 442, 396, 112), Box(42, 574, 372, 126)


def details_of(tr: Translator, catalog: Catalog, subject: Subject) -> Details:
    if isinstance(subject, CardDef):
        details = card_details(tr, catalog, CardCopy(subject.id))
        return details._replace(subtitle=" · ".join(filter(None, (details.corner, details.subtitle))))
    if isinstance(subject, GoodsDef):
        return Details(tr.pick(subject.name), tr("codex.goods"), tuple(describe_goods(tr, catalog, subject.id)))
    spirit = [tr("codex.leaves", card=tr.pick(catalog.cards[subject.spirit].name))] if subject.spirit else []
    terms = (*spirit, *encounter_terms(tr, subject, subject.rules))
    return Details(tr.pick(subject.name), tr.pick(subject.place), terms)


def draw_tile(painter: Painter, leaf: Leaf, box: Box, *, lit: bool) -> None:
    subject = leaf.subject
    painter.rectangle(box.grown(1), theme.GOLD if leaf.known else theme.SLATE, 0.7)
    painter.rectangle(box, theme.WASHI if leaf.known and not isinstance(subject, GoodsDef) else theme.NIGHT)
    if not leaf.known:
        painter.picture("board/talisman", Box.around(box.centre, box.height * 0.62, box.height * 0.84), theme.ASH)
    elif isinstance(subject, CardDef):
        draw_portrait(painter, subject, box)
    elif isinstance(subject, GoodsDef):
        draw_goods(painter, subject, box.grown(-box.width * 0.14))
    elif is_painted(subject.figure):
        painter.picture(f"figures/{subject.figure}/portrait", box)
    else:
        draw_leader(painter, subject.figure, subject.glyph, box.centre, box.height, Pose(phase=None))
    if lit:
        painter.picture("board/frame", box.grown(4), theme.LAMPLIGHT)


def draw_page(painter: Painter, tr: Translator, catalog: Catalog, leaf: Leaf, chapter: str) -> None:
    painter.picture("ui/glow", Box.around(_STAGE, 560), theme.MIST, 0.6)
    _draw_subject(painter, tr, catalog, leaf)
    if leaf.known:
        details, lore = details_of(tr, catalog, leaf.subject), lore_of(tr, catalog, leaf.subject)
    else:
        details, lore = Details(tr("codex.veiled")), tr(f"codex.{chapter}.veiled")
    painter.text(details.title, Point(_STAGE.x, 388), theme.BUTTON, theme.GOFUN, Align.CENTRE, width=_LORE.width)
    painter.text(details.subtitle, Point(_STAGE.x, 421), theme.BODY, theme.GOLD, Align.CENTRE, width=_LORE.width)
    painter.paragraph(lore, _LORE, theme.Type(19, theme.Face.ITALIC), theme.WASHI, Align.CENTRE)
    if details.paragraphs:
        rules = tr.join(details.paragraphs, "space")
        height = min(_RULES.height, max(2, len(wrap(rules, theme.BODY, _RULES.width))) * theme.BODY.leading)
        painter.picture("ui/paper", _RULES._replace(height=height).grown(22, 14))
        painter.paragraph(rules, _RULES, theme.BODY, theme.SUMI)


def _draw_subject(painter: Painter, tr: Translator, catalog: Catalog, leaf: Leaf) -> None:
    """A figure that is veiled shows as its shadow."""
    subject, pose = leaf.subject, Pose() if leaf.known else Pose(shade=theme.BLACK)
    card = Box.around(_STAGE, CARD_WIDTH * 1.9, CARD_HEIGHT * 1.9)
    if isinstance(subject, EncounterDef):
        draw_leader(painter, subject.figure, subject.glyph * leaf.known, _STAGE, 340, pose)
    elif isinstance(subject, CardDef) and subject.is_spirit:
        draw_spirit(painter, subject, _STAGE, 320, pose)
    elif not leaf.known:
        painter.picture("board/talisman", card, theme.MIST)
    elif isinstance(subject, GoodsDef):
        draw_goods(painter, subject, Box.around(_STAGE, 170))
    else:
        draw_card(painter, tr, catalog, CardCopy(subject.id), card)
