"""What the battle screen is showing. It trails the real battle while events are played, then catches up."""

from dataclasses import dataclass, field

from components.board import Down, HasAttacked
from components.board_view import BoardView, SpiritView
from components.clash import HpLayers
from components.definitions import Catalog
from components.terms import CardCopy, Role, Seat, Tile
from game.ui.geometry import Point
from game.ui.motion.sparks import Sparks
from systems.board.forecast import Forecaster
from systems.cards import printed

STILL = Point(0, 0)


@dataclass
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
    held: CardCopy | None = None
    offset: Point = STILL
    alpha: float = 1
    squeeze: float = 1
    hurt: float = 0
    attack: float | None = None

    def reveal(self, catalog: Catalog, card: CardCopy) -> None:
        """Its printed figures stand in until the stage catches up."""
        if self.card is None:
            self.become(catalog, card)

    def become(self, catalog: Catalog, card: CardCopy) -> None:
        figures = printed(catalog.cards[card.id], card)
        self.card, self.atk, self.hp, self.most_hp = card, figures.ap, figures.hp, figures.hp


class Stage:
    def __init__(self, catalog: Catalog, view: BoardView, forecaster: Forecaster) -> None:
        self.catalog = catalog
        self.lanes = view.board.lanes
        self.sparks = Sparks()
        self.banner: tuple[str, float] | None = None
        self.spell: CardCopy | None = None
        self.king_hurt = [0.0, 0.0]
        self.catch_up(view, forecaster)

    def catch_up(self, view: BoardView, forecaster: Forecaster) -> None:
        self.view = view
        self.caption = ""
        self.round = view.turn.round
        self.hand = view.hand
        self.lands = [tile.land for tile in view.tiles]
        self.candles = [side.candles.lit for side in view.sides]
        self.mana = [side.mana.amount for side in view.sides]
        self.fighters = {Role.ATTACKER: view.clash.attacker, Role.DEFENDER: view.clash.defender} if view.clash else {}
        self.figures = {
            tile: self._figure(tile, seen.spirit, forecaster) for tile, seen in enumerate(view.tiles) if seen.spirit
        }

    def _figure(self, tile: Tile, spirit: SpiritView, forecaster: Forecaster) -> Figure:
        """It shows the ATK that it would attack with, and the HP that it would defend with."""
        # Out of its owner's turn being down changes nothing, so the mark would only be noise.
        resting = spirit.owner == self.view.turn.seat and (Down() in spirit.marks or HasAttacked() in spirit.marks)
        figure = Figure(spirit.owner, None, spirit.face_down, resting=resting, enchanted=bool(spirit.enchantments))
        if spirit.card and spirit.hp is not None:
            figure.reveal(self.catalog, spirit.card)
            figure.hp = spirit.hp
            figure.atk, _ = forecaster.size_up(tile, Role.ATTACKER)
            _, figure.layers = forecaster.size_up(tile, Role.DEFENDER)
        return figure
