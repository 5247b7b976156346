"""The search itself: which commands to give before the attacks, and which item to hold."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.cards import Dice
from components.definitions import Catalog, Temperament
from game.ai.hand import card_to_offer, keeps_hand
from game.ai.search.attacks import Attacks, Line
from game.ai.search.board import ImaginedBoard, Move
from game.ai.search.figures import Weights, fitted_weights
from game.ai.temperament import liking, shuns
from game.ai.thought import Thought
from systems.dice import Stream
from systems.world import TABLE

COMMANDS = (do.Summon, do.SetFaceDown, do.Appear, do.Lurk, do.Move, do.Swap, do.Raise, do.Cast)
INERTIA = 0.5
"""What a command must gain, so that spirits do not fidget."""
WHIM = 0.4
"""The most that chance adds to a command, so that equal choices do not always fall the same way."""
HOPE = 30
"""What a command is first thought to gain by the attacks that it opens."""


class Effort(NamedTuple):
    """All of it is counted in positions, never in time, so that a seed gives the same game on any machine."""

    widths: tuple[int, ...]
    """How many commands are followed to the end of the turn: for the first of a line, the second, and so on."""
    attack_width: int
    samples: int
    """Of an unknown card or a roll."""
    nodes: int
    """For one action. Past it, nothing more is followed up."""
    kept: int = 0
    """How many of the best first commands are tried again as later ones."""


ADEPT = Effort(widths=(3,), attack_width=1, samples=3, nodes=250)
MASTER = Effort(widths=(5, 2, 1), attack_width=2, samples=6, nodes=900, kept=12)


class Choice(NamedTuple):
    worth: float
    line: Line
    command: Move | None = None
    """With none, the attacks begin."""


def search(
    effort: Effort,
    catalog: Catalog,
    view: BoardView,
    legal: Sequence[BoardAction],
    seed: int,
    temperament: Temperament,
    weights: Weights | None = None,
) -> Thought[BoardAction]:
    if view.turn.phase is Phase.OPENING:
        return do.KeepHand() if keeps_hand(catalog, view) else do.Redraw()
    if len(choices := [action for action in legal if not isinstance(action, do.Concede)]) == 1:
        return choices[0]
    if (offer := card_to_offer(catalog, view)) and offer in legal:
        return offer
    board = ImaginedBoard(catalog, view, seed, weights or fitted_weights())
    yield
    planner = _Planner(board, effort, temperament, seed)
    return (yield from planner.item() if view.clash else planner.command())


class _Planner:
    def __init__(self, board: ImaginedBoard, effort: Effort, temperament: Temperament, seed: int) -> None:
        self._board, self._effort, self._temperament, self._dice = board, effort, temperament, Stream(seed)
        self._liking = partial(liking, temperament, board.seat)
        self._attacks = Attacks(board, board.seat, effort.samples, self._liking, effort.nodes)
        self._dismissed: set[Move] = set()

    def command(self) -> Thought[BoardAction]:
        line = yield from self._attacks.best(self._effort.attack_width)
        choice = yield from self._best(line, self._effort.widths)
        if choice.command:
            return self._board.action_of(choice.command)
        return line.strikes[0].attack if line.strikes else do.EndTurn()

    def item(self) -> Thought[BoardAction]:
        worths = {}
        for move in self._board.moves(do.Pass, do.PlayItem):
            worths[move] = yield from self._holding(move)
        return self._board.action_of(max(worths, key=worths.__getitem__))

    def _holding(self, move: Move) -> Thought[float]:
        board, samples, total = self._board, self._effort.samples, 0.0
        for way in range(samples):
            with board.world.trial():
                board.suppose(way, samples)
                dice = board.world.get(TABLE, Dice)
                board.finish_clash(move)
                is_certain = board.world.get(TABLE, Dice) == dice
                yield
                is_attacking = board.turn.seat == board.seat
                total += (yield from self._attacks.best()).worth if is_attacking else board.worth(board.seat)
            if is_certain:
                return total / (way + 1)
        return total / samples

    def _best(self, line: Line, widths: tuple[int, ...]) -> Thought[Choice]:
        """`line` is how the turn would end with no further command."""
        board, best = self._board, Choice(line.worth, line)
        if not widths or board.turn.phase is not Phase.PREPARE:
            return best
        offered = set(self._attacks.on_offer())
        ranked = yield from self._rank(line, offered)
        if widths == self._effort.widths:
            self._dismissed = {move for _, move in ranked[self._effort.kept :]}
        for place, (taste, move) in enumerate(ranked[: widths[0]]):
            if place and board.nodes >= self._effort.nodes:
                break
            with board.world.trial():
                board.play(move)
                opens = self._opens(move, offered)
                after = yield from self._attacks.best() if opens else self._attacks.repeat(line.strikes)
                rest = yield from self._best(after, widths[1:] if board.nodes < self._effort.nodes else ())
            if rest.worth + taste > best.worth:
                best = Choice(rest.worth + taste, rest.line, move)
        return best

    def _rank(self, line: Line, offered: set[do.AttackSpirit | do.AttackKing]) -> Thought[list[tuple[float, Move]]]:
        """The commands by a first glance, each with what taste adds to it. The best of each spirit come first."""
        board, glances = self._board, []
        at_stake = line.worth - board.worth(board.seat) if line.strikes else 0
        for move in board.moves(*COMMANDS):
            if move in self._dismissed or shuns(self._temperament, move.action) or _is_mirrored(move.action):
                continue
            taste = self._liking(move.action) - INERTIA + WHIM * self._dice.percent() / 100
            with board.world.trial():
                board.play(move)
                glance = board.worth(board.seat) + taste + HOPE * self._opens(move, offered)
                if line.strikes and not board.allows(Move(line.strikes[0].attack)):
                    glance -= at_stake
            glances.append((glance, taste, move))
            yield
        ranked = [(taste, move) for _, taste, move in sorted(glances, key=lambda each: -each[0])]
        firsts = {_subject(move): move for _, move in reversed(ranked)}
        leading = max(1, self._effort.widths[0] * 2)
        return sorted(ranked[:leading], key=lambda each: firsts[_subject(each[1])] != each[1]) + ranked[leading:]

    def _opens(self, move: Move, offered: set[do.AttackSpirit | do.AttackKing]) -> bool:
        """Whether the attacks must be thought out anew."""
        if isinstance(move.action, do.Cast):
            return bool(self._attacks.on_offer())
        return not offered.issuperset(self._attacks.on_offer())


def _is_mirrored(action: BoardAction) -> bool:
    return isinstance(action, do.Swap) and action.tile > action.to


def _subject(move: Move) -> object:
    return type(move.action), move.card or getattr(move.action, "tile", None)
