"""The player's seat: its view of the battle, and what it can work out from that alone."""

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction, Quote
from components.board_view import BoardView
from components.definitions import Catalog
from systems.board.forecast import ClashForecast, Forecaster


class SeatKnowledge:
    """One is made for each view, and remembers its answers, since every frame asks the same questions."""

    def __init__(self, catalog: Catalog, view: BoardView) -> None:
        self.view = view
        self.forecaster = Forecaster(view, catalog)
        self._quotes: dict[BoardAction, Quote] = {}
        self._clashes: dict[BoardAction, ClashForecast | None] = {}

    @property
    def must_act(self) -> bool:
        return self.view.turn.acting == self.view.seat and self.view.turn.phase is not Phase.OVER

    def quote(self, action: BoardAction) -> Quote:
        if action not in self._quotes:
            self._quotes[action] = self.forecaster.quote(action)
        return self._quotes[action]

    def allows(self, action: BoardAction) -> bool:
        return self.quote(action).refusal is None

    def can_play(self, place: int) -> bool:
        placings = (kind(place, tile) for tile in range(len(self.view.tiles)) for kind in (do.SetFaceDown, do.Summon))
        return self.allows(do.PlayItem(place)) or any(map(self.allows, placings))

    def clash(self, action: do.AttackSpirit | do.PlayItem | do.Pass) -> ClashForecast | None:
        if action not in self._clashes:
            self._clashes[action] = self.forecaster.clash(action)
        return self._clashes[action]
