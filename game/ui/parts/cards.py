"""A card's face."""

from components.definitions import CardKind, Catalog
from components.terms import Bonus, CardCopy, Rarity
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import clipped, fitted
from game.ui.parts.details import name_kind
from game.ui.parts.portraits import draw_portrait
from systems.cards import printed

CARD_WIDTH, CARD_HEIGHT = 112, 152
_PORTRAIT_HEIGHT = 108
_LEAST_ZOOM_FOR_SMALL_PRINT = 0.7


def draw_card(
    painter: Painter,
    tr: Translator,
    catalog: Catalog,
    copy: CardCopy,
    box: Box,
    *,
    lit: bool = False,
    dim: bool = False,
) -> None:
    painter.keep(("card", tr, copy, box, lit, dim), lambda: _draw_face(painter, tr, catalog, copy, box, lit, dim))


def _draw_face(
    painter: Painter, tr: Translator, catalog: Catalog, copy: CardCopy, box: Box, lit: bool, dim: bool
) -> None:
    card, zoom = catalog.cards[copy.id], box.width / CARD_WIDTH

    def sized(size: float) -> theme.Type:
        return theme.Type(size * zoom)

    if lit:
        painter.picture("ui/glow", box.grown(46 * zoom), theme.GOLD, 0.9)
    painter.picture("ui/card_paper", box)
    draw_portrait(painter, card, box._replace(height=_PORTRAIT_HEIGHT * zoom))
    painter.picture("ui/card_frame", box)

    name = tr.pick(card.name)
    style = fitted(name, sized(15), 100 * zoom)
    painter.text(clipped(name, style, 104 * zoom), box.at(56 * zoom, 120 * zoom), style, theme.GOFUN, Align.CENTRE)
    if card.kind is not CardKind.CHARM:
        cost, corner = str(card.cost), box.at(17 * zoom, 17 * zoom)
        painter.picture("ui/disc", Box.around(corner, 30 * zoom), theme.SUMI)
        painter.text(cost, corner, fitted(cost, sized(19), 26 * zoom), theme.GHOST_FIRE, Align.CENTRE)
    for pip in range(list(Rarity).index(card.rarity)):
        painter.picture("board/pip", Box.around(box.at(13 * zoom, (39 + pip * 11) * zoom), 10 * zoom), theme.LACQUER)
    if card.is_spirit:
        painter.picture(f"ui/element_{card.element}", Box.around(box.at(96 * zoom, 16 * zoom), 21 * zoom))
    if zoom < _LEAST_ZOOM_FOR_SMALL_PRINT:
        pass
    elif not card.is_spirit:
        painter.text(name_kind(tr, card), box.at(56 * zoom, 138 * zoom), sized(13), theme.WASHI, Align.CENTRE)
    else:
        figures, trained = printed(card, copy), copy.trained != Bonus()
        attack_ink, health_ink = (theme.LAMPLIGHT, theme.LAMPLIGHT) if trained else (theme.CORAL, theme.WASHI)
        attack, health = tr("card.atk", value=figures.ap), tr("card.hp", value=figures.hp)
        style = fitted(attack + health, sized(13), 89 * zoom)
        painter.text(attack, box.at(9 * zoom, 138 * zoom), style, attack_ink)
        painter.text(health, box.at(103 * zoom, 138 * zoom), style, health_ink, Align.RIGHT)
    if dim:
        painter.rectangle(box, theme.NIGHT, 0.5)
    if lit:
        painter.picture("board/frame", box.grown(3), theme.LAMPLIGHT)
