"""What would happen, worked out by the real systems in a battle imagined from one seat's view."""

from components.base import Data
from components.board_actions import AttackKing, AttackSpirit, BoardAction, Pass, PlayItem, Quote
from components.board_events import CandlesChanged
from components.board_view import BoardView
from components.cards import Dice
from components.clash import HpLayers
from components.clash_events import ClashEnded
from components.definitions import Catalog
from components.foresight import Foresight
from components.terms import Role, Tile
from systems.board import battle
from systems.board.clashes import size_up
from systems.board.foresight import Strike, death_chances, foresee, play_out
from systems.board.imagine import imagine
from systems.board.sight import view_for
from systems.world import TABLE

FAILING_ROLLS = (99,) * 200


class ClashForecast(Data):
    result: ClashEnded
    """If every roll that can fail does, and the other seat plays no item."""
    death_chances: dict[Role, int]
    """By striker: the percent chance of killing outright."""
    left_to_chance: bool = False
    """Whether a skill picked something at random, so that this is only one way it could go."""


class Forecaster:
    """It never holds the real battle, so nothing that it says can give a hidden card away."""

    def __init__(self, view: BoardView, catalog: Catalog, seed: int = 0) -> None:
        self._seat = view.seat
        self._world = imagine(view, catalog, seed)
        self._world.update(TABLE, Dice, scripted=FAILING_ROLLS)

    def quote(self, action: BoardAction) -> Quote:
        return battle.quote(self._world, self._seat, action)

    def size_up(self, tile: Tile, role: Role) -> tuple[int, HpLayers]:
        return size_up(self._world, tile, role)

    def clash(self, *actions: AttackSpirit | PlayItem | Pass) -> ClashForecast | None:
        """Plays the seat's legal actions and passes for the rest. None if the battle ends before any result."""
        stream = self._world.get(TABLE, Dice).state
        with self._world.trial():
            events = play_out(self._world, self._seat, actions)
            drawn = self._world.get(TABLE, Dice).state != stream
        chances = death_chances(events)
        return next((ClashForecast(event, chances, drawn) for event in events if isinstance(event, ClashEnded)), None)

    def foresee(self, *actions: Strike) -> Foresight:
        """For a person: the same legal actions step by step, with nothing that was only imagined."""
        return foresee(self._world, self._seat, actions)

    def items_for(self, attack: AttackSpirit) -> list[PlayItem]:
        """What the seat could play once it has declared this legal attack."""
        with self._world.trial():
            battle.apply(self._world, self._seat, attack)
            return [action for action in battle.legal_actions(self._world) if isinstance(action, PlayItem)]

    def after(self, action: BoardAction) -> BoardView:
        """One way that the battle could stand after a legal action."""
        with self._world.trial():
            battle.apply(self._world, self._seat, action)
            return view_for(self._world, self._seat)

    def candles(self, action: AttackKing) -> int:
        """How many of the enemy king's candles a legal blow would put out."""
        with self._world.trial():
            events = battle.apply(self._world, self._seat, action)
        return -sum(e.change for e in events if isinstance(e, CandlesChanged) and e.seat != self._seat and e.change < 0)
