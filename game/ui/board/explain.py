"""What the paper panel and the hint line say in a battle."""

from collections.abc import Iterator

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction
from components.board_view import SpiritView
from components.definitions import CardKind, Catalog, EncounterDef
from components.terms import CardCopy, Role, Tile
from game.text.deed_text import describe_duration
from game.text.rules_text import describe_skills
from game.text.tooltips import status_tip
from game.text.translator import Translator
from game.ui.board.knowledge import SeatKnowledge, Selection, is_resting
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.parts.charms import Worn
from game.ui.parts.details import Details, card_details, encounter_terms
from game.ui.parts.gauges import darkness_details
from systems.clash.land import shelter


class Explainer:
    def __init__(self, tr: Translator, catalog: Catalog, seat: SeatKnowledge, encounter: EncounterDef) -> None:
        self.tr, self.catalog, self.seat, self.encounter = tr, catalog, seat, encounter
        self.view = seat.view

    def hint(self, selection: Selection | None) -> str:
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
        return self.tr("hint.spirit" if selection and turn.phase is Phase.PREPARE else f"hint.{turn.phase}")

    def details(self, focus: object, selection: Selection | None) -> Details:
        for action in self._intended(focus, selection):
            if self.seat.allows(action) and (forecast := self._forecast(action)):
                return forecast
        match focus:
            case InHand(place) if place < len(self.view.hand):
                return card_details(self.tr, self.catalog, self.view.hand[place])
            case OnTile(tile) if self.view.tiles[tile].spirit or not isinstance(selection, InHand):
                return self._tile(tile)
            case OnKing(seat) if seat == self.view.seat:
                rules = describe_skills(self.tr, self.view.sides[self.view.seat].skills)
                return Details(self.tr("king.yours"), self._piles(self.view.seat), (self.tr("king.about"), *rules))
            case Worn(charm):
                return card_details(self.tr, self.catalog, CardCopy(charm))
            case "darkness":
                return darkness_details(self.tr, self.catalog.tuning.run.darkness)
            case do.Summon() | do.SetFaceDown() | do.Appear() | do.Lurk() | do.Raise() | do.Offer() | do.Swap():
                return self._command(focus)
        if selection and selection != focus:
            return self.details(selection, None)
        terms = encounter_terms(self.tr, self.encounter, self.view.board.switches)
        return Details(self.tr.pick(self.encounter.name), self._piles(self.seat.foe), terms)

    def hp_after(self, focus: object, selection: Selection | None) -> dict[Tile, int]:
        """The base HP that the clash in view would leave each fighter, where that can be known."""
        for action in filter(self.seat.allows, self._intended(focus, selection)):
            if isinstance(action, do.AttackSpirit) and (foe := self.view.tiles[action.to].spirit) and foe.card:
                attacker, defender = action.tile, action.to
            elif isinstance(action, do.PlayItem | do.Pass) and self.view.clash:
                attacker, defender = self.view.clash.attacker, self.view.clash.defender
            else:
                continue
            if (forecast := self.seat.clash(action)) and not forecast.left_to_chance:
                return {attacker: forecast.result.attacker.hp, defender: forecast.result.defender.hp}
        return {}

    def _intended(self, focus: object, selection: Selection | None) -> list[BoardAction]:
        if self.view.clash:
            return [do.PlayItem(focus.place)] if isinstance(focus, InHand) else [do.Pass()] if focus == "main" else []
        return self.seat.meanings(selection, focus)

    def _name(self, tile: Tile) -> str:
        spirit = self.view.tiles[tile].spirit
        return (
            self.tr.pick(self.catalog.cards[spirit.card.id].name) if spirit and spirit.card else self.tr("tile.hidden")
        )

    def _piles(self, seat: int) -> str:
        side = self.view.sides[seat]
        return self.tr("king.piles", hand=side.hand_size, deck=side.deck_size, discards=len(side.discards))

    def _command(self, action: BoardAction) -> Details:
        key, refusal = f"command.{type(action).__name__}", self.seat.quote(action).refusal
        return Details(
            self.tr(key), paragraphs=(self.tr(f"{key}.about"), *([self.tr(f"refusal.{refusal}")] if refusal else []))
        )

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
            return card._replace(paragraphs=(*card.paragraphs, *laid, *self._marks(spirit)))
        if spirit:
            return Details(tr("tile.hidden"), ground, (tr("tile.hidden.about"), *self._marks(spirit)))
        hp = shelter(land.element, land)
        return Details(
            tr("tile.empty"), ground, (tr("tile.shelter", element=element, hp=hp) if hp else tr("tile.neutral"),)
        )

    def _marks(self, spirit: SpiritView) -> Iterator[str]:
        for borne in spirit.statuses:
            name, meaning = status_tip(self.tr, borne.status)
            if status := self.catalog.statuses.get(borne.status):
                meaning = meaning.removesuffix(self.tr("status.lasts", count=status.duration)).strip()
            yield self.tr("tile.status", name=name, count=borne.turns, meaning=meaning)
        if is_resting(spirit, self.view):
            yield self.tr("tile.down")

    def _forecast(self, action: BoardAction) -> Details | None:
        tr, clash = self.tr, self.view.clash
        match action:
            case do.AttackKing(tile):
                candles, lit = self.seat.forecaster.candles(action), self.view.sides[self.seat.foe].candles.lit
                row = (tr("forecast.candles"), tr("hud.change", before=lit, after=max(0, lit - candles)))
                return Details(tr("forecast.title"), tr("forecast.king", name=self._name(tile)), rows=(row,))
            case do.AttackSpirit(tile, to):
                target = self.view.tiles[to].spirit
                if target and target.card is None:
                    return Details(tr("forecast.title"), tr("forecast.unknown"), (tr("tile.hidden.about"),))
                return self._clash(action, tile, to, tr("forecast.title"))
            case do.PlayItem(place) if clash:
                card = card_details(tr, self.catalog, self.view.hand[place])
                forecast = self._clash(action, clash.attacker, clash.defender, card.title)
                rules = () if self.catalog.cards[self.view.hand[place].id].is_spirit else card.paragraphs
                return forecast and forecast._replace(corner=card.corner, paragraphs=rules + forecast.paragraphs)
            case do.Pass() if clash:
                return self._clash(action, clash.attacker, clash.defender, tr("forecast.no_item"))
        return None

    def _clash(
        self, action: do.AttackSpirit | do.PlayItem | do.Pass, attacker: Tile, defender: Tile, title: str
    ) -> Details | None:
        tr, forecast = self.tr, self.seat.clash(action)
        if forecast is None:
            return None
        rows, verdicts = [], {}
        for tile, after in ((attacker, forecast.result.attacker), (defender, forecast.result.defender)):
            if spirit := self.view.tiles[tile].spirit:
                who = tr(
                    "forecast.yours" if spirit.owner == self.view.seat else "forecast.theirs",
                    name=self._name(tile),
                    atk=after.atk,
                )
                rows.append(
                    (who, tr("forecast.hp", before=spirit.hp, after=after.hp) if after.hp else tr("forecast.falls"))
                )
                verdicts[spirit.owner] = "stands" if after.hp else "falls"
        names = {Role.ATTACKER: self._name(attacker), Role.DEFENDER: self._name(defender)}
        notes = [
            tr("forecast.death", name=names[role], percent=chance) for role, chance in forecast.death_chances.items()
        ]
        if forecast.left_to_chance:
            return Details(title, tr("forecast.chance"), (tr("forecast.chance.about"),))
        if self.view.sides[self.seat.foe].hand_size:
            notes.append(tr("forecast.items"))
        return Details(
            title, tr(f"forecast.{verdicts[self.view.seat]}.{verdicts[self.seat.foe]}"), tuple(notes), tuple(rows)
        )
