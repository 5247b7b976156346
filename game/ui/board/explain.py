"""What the paper panel, its tooltips and the hint line say in a battle."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from components.board import Phase
from components.board_actions import BoardAction
from components.board_view import SpiritView
from components.definitions import CardKind, Catalog, EncounterDef
from components.terms import CardCopy, Role, Tile
from game.text.deed_text import describe_duration, name_card
from game.text.rules_text import describe_skills
from game.text.tooltips import Tooltip, status_tip, tooltips_for
from game.text.translator import Translator, signed
from game.ui.board.knowledge import SeatKnowledge, Selection, is_resting
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.parts.charms import Worn
from game.ui.parts.details import Details, card_details, encounter_terms
from game.ui.parts.gauges import darkness_details
from systems.cards import printed
from systems.clash.land import shelter

_BUTTONS = ("undo", "threats", "deck", "discards", "log")


def name_spirits(tr: Translator, seat: SeatKnowledge, tiles: Iterable[Tile]) -> str:
    """Those that the seat can see, as in "A, B and C"."""
    return tr.listed(name_card(tr, card.id) for tile in tiles if (card := seat.spirit(tile).card))


class Explainer:
    def __init__(self, tr: Translator, catalog: Catalog, seat: SeatKnowledge, encounter: EncounterDef) -> None:
        self.tr, self.catalog, self.seat, self.encounter = tr, catalog, seat, encounter
        self.view = seat.view

    def hint(self, selection: Selection | None, focus: object) -> str:
        turn, clash = self.view.turn, self.view.clash
        if not self.seat.must_act:
            return ""
        if clash:
            names = {"attacker": self._name(clash.attacker), "defender": self._name(clash.defender)}
            return self.tr("hint.items", **names)
        if isinstance(selection, InHand) and self.seat.hand[selection.place].kind is CardKind.ITEM:
            return self.tr("hint.item")
        if selection and not self.seat.can_act(selection):
            return self.tr("hint.idle")
        if isinstance(selection, InHand):
            return self.tr(f"hint.{self.seat.hand[selection.place].kind}")
        if self.seat.strike_meant(selection, focus) and (isinstance(focus, OnKing) or self.subject(focus)):
            return self.tr("hint.aimed")
        if selection:
            if self.seat.spirit(selection.tile).face_down:
                return self.tr("hint.face_down")
            return self.tr("hint.spirit" if turn.phase is Phase.PREPARE else "hint.target")
        return self.tr(f"hint.{turn.phase}" if turn.phase is Phase.OPENING or self.seat.able else "hint.done")

    def details(self, focus: object, selection: Selection | None) -> Details:
        match focus:
            case InHand(place) if place < len(self.view.hand):
                return card_details(self.tr, self.catalog, self.view.hand[place])
            case OnTile(tile) if self.view.tiles[tile].spirit or not isinstance(selection, InHand):
                return self._tile(tile)
            case OnKing(seat) if seat == self.view.seat:
                skills = self.view.sides[seat].skills
                rules = self.tr("king.about"), *describe_skills(self.tr, skills)
                return Details(self.tr("king.yours"), self._piles(seat), rules, tips=(*tooltips_for(self.tr, skills),))
            case Worn(charm):
                return card_details(self.tr, self.catalog, CardCopy(charm))
            case "darkness":
                return darkness_details(self.tr, self.catalog.tuning.run.darkness)
            case str() if focus in _BUTTONS:
                return Details(self.tr(f"about.{focus}.title"), paragraphs=(self.tr(f"about.{focus}"),))
            case _ if isinstance(focus, BoardAction) and f"command.{type(focus).__name__}.about" in self.tr:
                key, price = f"command.{type(focus).__name__}", self.seat.quote(focus).price
                cost = self.tr("card.cost", value=price) if price else ""
                return Details(self.tr(key), paragraphs=(self.tr(f"{key}.about"),), corner=cost)
        if selection and selection != focus:
            return self.details(selection, None)
        terms = encounter_terms(self.tr, self.encounter, self.view.board.switches)
        tips = tuple(tooltips_for(self.tr, self.encounter.skills))
        return Details(self.tr.pick(self.encounter.name), self._piles(self.seat.foe), terms, tips=tips)

    def subject(self, focus: object) -> CardCopy | None:
        """The card that the focus is on, if it can be seen."""
        match focus:
            case InHand(place) if place < len(self.view.hand):
                return self.view.hand[place]
            case OnTile(tile) if spirit := self.view.tiles[tile].spirit:
                return spirit.card
            case Worn(charm):
                return CardCopy(charm)
        return None

    def _name(self, tile: Tile) -> str:
        card = self.seat.spirit(tile).card
        return self.tr.pick(self.catalog.cards[card.id].name) if card else self.tr("tile.hidden")

    def _piles(self, seat: int) -> str:
        side = self.view.sides[seat]
        return self.tr("king.piles", hand=side.hand_size, deck=side.deck_size, discards=len(side.discards))

    def _tile(self, tile: Tile) -> Details:
        tr, (land, spirit) = self.tr, (self.view.tiles[tile].land, self.view.tiles[tile].spirit)
        element = tr(f"element.{land.element}")
        ground = tr("tile.land", element=element, level=land.level)
        if spirit and spirit.card:
            card = card_details(tr, self.catalog, spirit.card, spirit.hp)
            laid = (
                tr(
                    "tile.enchanted",
                    skill=describe_skills(tr, [each.skill])[0],
                    lasting=describe_duration(tr, each.turns),
                )
                for each in spirit.enchantments
            )
            tips = *card.tips, *tooltips_for(tr, (each.skill for each in spirit.enchantments))
            return card._replace(
                paragraphs=(*card.paragraphs, *laid, *self._marks(spirit)),
                tips=tuple(dict.fromkeys((*self._plate_tips(tile, spirit.card), *tips))),
            )
        if spirit:
            return Details(tr("tile.hidden"), ground, (tr("tile.hidden.about"), *self._marks(spirit)))
        hp = shelter(land.element, land)
        return Details(
            tr("tile.empty"), ground, (tr("tile.shelter", element=element, hp=hp) if hp else tr("tile.neutral"),)
        )

    def _plate_tips(self, tile: Tile, card: CardCopy) -> Iterator[Tooltip]:
        """Why its plate shows other figures than its card."""
        tr, hp = self.tr, self.seat.spirit(tile).hp or 0
        (atk, _), (_, layers) = (self.seat.size_up(tile, role) for role in Role)
        if atk != (own := printed(self.catalog.cards[card.id], card).ap):
            yield Tooltip(tr("plate.atk", value=atk), tr("plate.atk.about", own=own, change=signed(atk - own)))
        if shields := {name: value for name, value in asdict(layers).items() if value}:
            parts = tr.join(tr(f"plate.{name}", change=signed(value)) for name, value in shields.items())
            yield Tooltip(tr("plate.hp", value=hp + sum(shields.values())), tr("plate.hp.about", own=hp, parts=parts))

    def _marks(self, spirit: SpiritView) -> Iterator[str]:
        for borne in spirit.statuses:
            name, meaning = status_tip(self.tr, borne.status)
            if status := self.catalog.statuses.get(borne.status):
                meaning = meaning.removesuffix(self.tr("status.lasts", count=status.duration)).strip()
            yield self.tr("tile.status", name=name, count=borne.turns, meaning=meaning)
        if is_resting(spirit, self.view):
            yield self.tr("tile.down")
