"""What the battle screen is showing. It trails the real battle while events are played, then catches up."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.board_view import SpiritView
from components.clash import HpLayers
from components.definitions import Catalog
from components.terms import SEATS, CardCopy, Role, Seat, Tile
from components.triggers import Afflict
from game.ui.board.hand import Hand
from game.ui.board.knowledge import SeatKnowledge, is_resting
from game.ui.geometry import Point
from game.ui.gfx.painter import Warp
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks
from systems.cards import printed

STILL = Point(0, 0)
_SETTLE_SECONDS = 0.25


@dataclass(eq=False)
class Figure:
    owner: Seat
    card: CardCopy | None
    face_down: bool
    atk: int = 0
    hp: int = 0
    most_hp: int = 0
    layers: HpLayers = field(default_factory=HpLayers)
    resting: bool = False
    enchanted: bool = False
    statuses: tuple[Afflict, ...] = ()
    held: CardCopy | None = None
    held_shown: float = 1
    """How far its item has been turned over."""
    actor: Actor = field(default_factory=Actor)
    offset: Point = STILL
    reach: Point = STILL
    """Where its lunge takes it."""
    squeeze: float = 1
    sunk: float = 0
    spotlit: float = 0

    @property
    def slumped(self) -> bool:
        return self.sunk > 0.5

    def reveal(self, catalog: Catalog, card: CardCopy) -> None:
        """Its printed figures stand in until the stage catches up."""
        if self.card is None:
            self.become(catalog, card)

    def become(self, catalog: Catalog, card: CardCopy) -> None:
        figures = printed(catalog.cards[card.id], card)
        self.card, self.atk, self.hp, self.most_hp = card, figures.ap, figures.hp, figures.hp


class Flying(NamedTuple):
    """A card in the air. With no copy, it shows its back."""

    copy: CardCopy | None
    warp: Warp


class Stage:
    def __init__(self, catalog: Catalog, seat: SeatKnowledge) -> None:
        self.catalog = catalog
        self.lanes = seat.view.board.lanes
        self.sparks = Sparks()
        self.hand = Hand()
        self.leaders = [Actor() for _ in SEATS]
        self.flying: Flying | None = None
        self.figures: dict[Tile, Figure] = {}
        self.spotlight = 0.0
        """How far the board has been dimmed round a clash."""
        self.over_for = 0.0
        self.mana_shown = [self.sparks.number(side.mana.amount) for side in seat.view.sides]
        self.catch_up(seat)

    def catch_up(self, seat: SeatKnowledge) -> None:
        self.view = view = seat.view
        self.caption = ""
        self.round = view.turn.round
        self.hand.hold(view.hand)
        self.lands = [tile.land for tile in view.tiles]
        self.candles = [side.candles.lit for side in view.sides]
        self.mana = [side.mana.amount for side in view.sides]
        self.fighters = {Role.ATTACKER: view.clash.attacker, Role.DEFENDER: view.clash.defender} if view.clash else {}
        self.figures = {
            tile: self._figure(tile, seen.spirit, seat) for tile, seen in enumerate(view.tiles) if seen.spirit
        }

    def update(self, seconds: float) -> None:
        step, fighting = seconds / _SETTLE_SECONDS, self.fighters.values()
        self.spotlight = _towards(self.spotlight, bool(fighting), step)
        self.over_for += seconds * (self.view.victor is not None)
        self.hand.update(seconds)
        for seat in SEATS:
            self.leaders[seat].update(seconds)
            self.mana_shown[seat].count_to(self.mana[seat], 0.6 if seat == self.view.seat else 0.3)
        for tile, figure in self.figures.items():
            figure.actor.update(seconds)
            spotlit = tile in fighting
            if figure.spotlit != spotlit:
                figure.spotlit = _towards(figure.spotlit, spotlit, step)
            if figure.sunk != (sunk := figure.resting and not spotlit):
                figure.sunk = _towards(figure.sunk, sunk, step)

    def _figure(self, tile: Tile, spirit: SpiritView, seat: SeatKnowledge) -> Figure:
        """It shows the ATK that it would attack with, and the HP that it would defend with."""
        figure = Figure(
            spirit.owner, None, spirit.face_down, resting=is_resting(spirit, self.view), statuses=spirit.statuses
        )
        figure.enchanted = bool(spirit.enchantments)
        if spirit.card and spirit.hp is not None:
            figure.reveal(self.catalog, spirit.card)
            figure.hp = spirit.hp
            figure.atk, _ = seat.size_up(tile, Role.ATTACKER)
            attacking = self.fighters.get(Role.ATTACKER) == tile
            _, figure.layers = seat.size_up(tile, Role.ATTACKER if attacking else Role.DEFENDER)
        if before := self.figures.get(tile):
            figure.actor, figure.reach = before.actor, before.reach
            figure.sunk, figure.spotlit = before.sunk, before.spotlit
        return figure


def _towards(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
