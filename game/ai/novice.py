"""The `novice` agent. It looks one action ahead: clashes through the real systems, positions by rule of thumb."""

from collections.abc import Sequence

from components.board import Phase
from components.board_actions import BoardAction, EndTurn, KeepHand, Redraw
from components.board_view import BoardView
from components.definitions import Catalog, Temperament
from game.ai.fighting import Fighting
from game.ai.ground import Ground
from game.ai.hand import keeps_hand
from game.ai.preparing import Preparing
from game.ai.temperament import liking, shuns
from game.ai.thought import Thought
from systems.dice import Stream

WHIM = 1.5
"""The most that chance adds to a command, so that equal choices do not always fall the same way."""


def play_novice(
    catalog: Catalog, view: BoardView, legal: Sequence[BoardAction], seed: int, temperament: Temperament
) -> Thought[BoardAction]:
    if view.turn.phase is Phase.OPENING:
        return KeepHand() if keeps_hand(catalog, view) else Redraw()

    ground = Ground(catalog, view)
    fighting = Fighting(catalog, ground, legal, seed, temperament)
    if view.clash:
        return (yield from fighting.choose_item(view.clash))

    yield from fighting.study()
    if blow := fighting.lethal_blow():
        return blow
    if view.turn.phase is Phase.PREPARE:
        # The first attack ends the Prepare step, so every command that is worth giving comes before it.
        preparing, dice, gains = Preparing(catalog, ground, fighting), Stream(seed), {}
        for action in (action for action in legal if not shuns(temperament, action)):
            yield
            if (gain := preparing.gain(action)) > 0 and (gain := gain + liking(temperament, view.seat, action)) > 0:
                gains[action] = gain + WHIM * dice.percent() / 100
        if gains:
            return max(gains, key=gains.__getitem__)
    return fighting.best_attack().attack or EndTurn()
