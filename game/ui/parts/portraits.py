"""The picture on a card: its mod's, a painted figure, an icon, or one made up from its kind, element and name."""

from components.definitions import CardDef, CardKind
from components.terms import Element, ItemType
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.mod_pictures import PORTRAIT_SIZE, ModPicture
from game.ui.gfx.painter import Painter
from game.ui.gfx.pictures import has_picture
from game.ui.parts.figures import draw_glyph, glyph_of, is_painted

_ITEM_PICTURES = (ItemType.WEAPON, ItemType.ARMOR, ItemType.SCROLL)


def _icon(card: CardDef, folder: str) -> str | None:
    """The one that its figure names, or else that of its id."""
    return next((f"{folder}/{name}" for name in (card.figure, card.id) if has_picture(f"{folder}/{name}.webp")), None)


def draw_portrait(painter: Painter, card: CardDef, box: Box) -> None:
    glyph = glyph_of(card)
    if card.picture:
        painter.picture(ModPicture(card.picture, PORTRAIT_SIZE), box)
    elif is_painted(card.figure):
        painter.picture(f"figures/{card.figure}/portrait", box)
    elif icon := _icon(card, "cards"):
        painter.picture(icon, box)
    elif card.kind is CardKind.ITEM:
        painter.picture(
            f"figures/items/{card.item_type if card.item_type in _ITEM_PICTURES else ItemType.ACCESSORY}", box
        )
        draw_glyph(painter, glyph, box.at(box.width * 0.78, box.height * 0.8), box.width * 0.36)
    elif card.kind is CardKind.SPELL:
        painter.rectangle(box.grown(-2), theme.NIGHT, 0.8)
        painter.picture("ui/glow", box, theme.GHOST_FIRE, 0.8)
        painter.picture(
            "ui/ring", Box.around(box.centre, box.width * 0.86), theme.GHOST_FIRE, angle=ord(glyph) * 37 % 360
        )
        draw_glyph(painter, glyph, box.centre, box.width * 0.5, ink=theme.GOFUN)
    elif card.kind is CardKind.CHARM:
        painter.rectangle(box.grown(-2), theme.BLOOD, 0.75)
        draw_charm(painter, card, Box.around(box.centre, box.width * 0.72))
    else:
        if card.element is not Element.NEUTRAL:
            painter.picture(f"board/land_{card.element}_3", box)
        painter.picture("figures/effigy/portrait", box, theme.ELEMENT_TINT[card.element])
        draw_glyph(painter, glyph, box.centre, box.width * 0.4)


def draw_charm(painter: Painter, card: CardDef, box: Box) -> None:
    """As it is worn: the thing itself on black, or its glyph on gold."""
    rim = box.grown(box.width * 0.06)
    if not card.picture and (icon := _icon(card, "charms")):
        painter.picture("ui/disc", rim, theme.GOLD, 0.7)
        painter.picture("ui/disc", box.grown(box.width * 0.02), theme.SUMI)
        painter.picture(icon, box)
    else:
        painter.picture("ui/disc", rim, theme.SUMI)
        painter.picture("ui/disc", box, theme.GOLD)
        draw_glyph(painter, glyph_of(card), box.centre, box.width * 0.74)
