"""The `novice` agent. It looks one action ahead: clashes through the real systems, positions by rule of thumb."""

from collections.abc import Sequence

from components.board import Phase
from components.board_actions import BoardAction, EndTurn, KeepHand, Redraw
from components.board_view import BoardView
from components.definitions import Catalog
from game.ai.fighting import Fighting
from game.ai.ground import Ground
from game.ai.preparing import Preparing
from systems.dice import Stream

OPENING_SPIRITS = 2
WHIM = 1.5
"""The most that chance adds to a command, so that equal choices do not always fall the same way."""


def play_novice(catalog: Catalog, view: BoardView, legal: Sequence[BoardAction], seed: int) -> BoardAction:
    if view.turn.phase is Phase.OPENING:
        spirits = sum(catalog.cards[copy.id].is_spirit for copy in view.hand)
        return KeepHand() if spirits >= OPENING_SPIRITS else Redraw()

    ground = Ground(catalog, view)
    fighting = Fighting(catalog, ground, legal, seed)
    if view.clash:
        return fighting.choose_item(view.clash)

    if blow := fighting.lethal_blow():
        return blow
    if view.turn.phase is Phase.PREPARE:
        # The first attack ends the Prepare step, so every command that is worth giving comes before it.
        preparing, dice = Preparing(catalog, ground, fighting), Stream(seed)
        gains = {action: gain + WHIM * dice.percent() / 100 for action in legal if (gain := preparing.gain(action)) > 0}
        if gains:
            return max(gains, key=gains.__getitem__)
    return fighting.best_attack().attack or EndTurn()
