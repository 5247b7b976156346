"""The best run of attacks that the seat whose turn it is could end its turn with."""

from collections.abc import Callable
from typing import NamedTuple

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction
from components.cards import Dice
from components.terms import Seat
from game.ai.search.board import ImaginedBoard, Move
from game.ai.thought import Thought
from systems.board.geometry import spirit_at, standing_at
from systems.world import TABLE

HOPELESS = 45
"""An attack that loses more than this is not followed up."""


class Strike(NamedTuple):
    attack: do.AttackSpirit | do.AttackKing
    item: Move | None = None
    is_gamble: bool = False
    """What follows it cannot be planned, so it ends its line."""


class Line(NamedTuple):
    worth: float
    strikes: tuple[Strike, ...] = ()


class Attacks:
    def __init__(
        self, board: ImaginedBoard, seat: Seat, samples: int, liking: Callable[[BoardAction], float], most_nodes: int
    ) -> None:
        self._board, self._seat, self._samples, self._liking = board, seat, samples, liking
        self._most_nodes = most_nodes

    def on_offer(self) -> list[do.AttackSpirit | do.AttackKing]:
        actions = (move.action for move in self._board.moves(do.AttackKing, do.AttackSpirit))
        return [action for action in actions if isinstance(action, do.AttackSpirit | do.AttackKing)]

    def best(self, width: int = 1, standing: float | None = None) -> Thought[Line]:
        """It follows up the `width` best first attacks, and from there on only the best."""
        board = self._board
        best = Line(board.worth(self._seat) if standing is None else standing)
        floor, certain = best.worth - HOPELESS, []
        for attack in self.on_offer():
            line = yield from self._single(attack)
            best = max(best, line._replace(worth=line.worth + self._liking(attack)), key=_worth)
            if not line.strikes[0].is_gamble and line.worth > floor:
                certain.append(line)
        for worth, (strike,) in sorted(certain, key=_worth, reverse=True)[:width]:
            if board.nodes < self._most_nodes:
                with board.world.trial():
                    self.make(strike)
                    rest = yield from self.best(standing=worth)
                best = max(best, Line(rest.worth + self._liking(strike.attack), (strike, *rest.strikes)), key=_worth)
        return best

    def repeat(self, strikes: tuple[Strike, ...]) -> Thought[Line]:
        """Those of a line that are still allowed, now that something else has come first."""
        board, made, liked = self._board, [], 0.0
        with board.world.trial():
            for strike in strikes:
                if board.allows(Move(strike.attack)):
                    made.append(strike)
                    liked += self._liking(strike.attack)
                    if strike.is_gamble:
                        return Line((yield from self._gamble(strike)) + liked, tuple(made))
                    self.make(strike)
                    yield
            return Line(board.worth(self._seat) + liked, tuple(made))

    def make(self, strike: Strike) -> None:
        self._board.play(Move(strike.attack))
        self._board.finish_clash(strike.item)

    def _single(self, attack: do.AttackSpirit | do.AttackKing) -> Thought[Line]:
        """With the item that serves it best."""
        board, items = self._board, []
        if isinstance(attack, do.AttackSpirit) and board.is_unseen(attack.to):
            strike = Strike(attack, is_gamble=True)
            return Line((yield from self._gamble(strike)), (strike,))
        if isinstance(attack, do.AttackSpirit):
            with board.world.trial():
                board.play(Move(attack))
                items = board.moves(do.PlayItem) if board.turn.phase is Phase.ITEMS else []
        best, is_clean = yield from self._weigh(Strike(attack))
        for item in () if is_clean else items:
            line, _ = yield from self._weigh(Strike(attack, item))
            best = max(best, line, key=_worth)
        return best

    def _weigh(self, strike: Strike) -> Thought[tuple[Line, bool]]:
        """Also whether the attacker won the tile, which no item would better."""
        board, world, attack = self._board, self._board.world, strike.attack
        with world.trial():
            dice, attacker = world.get(TABLE, Dice), standing_at(world, attack.tile)
            self.make(strike)
            yield
            if world.get(TABLE, Dice) == dice:
                is_clean = isinstance(attack, do.AttackSpirit) and spirit_at(world, attack.to) == attacker
                return Line(board.worth(self._seat), (strike,)), is_clean
        return Line((yield from self._gamble(strike)), (strike._replace(is_gamble=True),)), False

    def _gamble(self, strike: Strike) -> Thought[float]:
        board, attack, total = self._board, strike.attack, 0.0
        unknown = attack.to if isinstance(attack, do.AttackSpirit) and board.is_unseen(attack.to) else None
        for way in range(self._samples):
            with board.world.trial():
                board.suppose(way, self._samples, unknown)
                self.make(strike)
                if isinstance(attack, do.AttackSpirit) and board.allows(blow := Move(do.AttackKing(attack.to))):
                    board.play(blow)
                yield
                total += board.worth(self._seat)
        return total / self._samples


def _worth(line: Line) -> float:
    return line.worth
