"""The agents by name, for the board and for the road."""

from collections.abc import Callable, Sequence

from components.board_actions import BoardAction, Concede
from components.board_view import BoardView
from components.definitions import Catalog
from components.run_actions import Choose, RunView
from game.ai.novice import play_novice
from game.ai.wayfarer import walk_novice
from systems.dice import Stream

BoardAgent = Callable[[Catalog, BoardView, Sequence[BoardAction], int], BoardAction]
RoadAgent = Callable[[Catalog, RunView, int], Choose]


def play_random(catalog: Catalog, view: BoardView, legal: Sequence[BoardAction], seed: int) -> BoardAction:
    return Stream(seed).choice([action for action in legal if not isinstance(action, Concede)])


def walk_random(catalog: Catalog, view: RunView, seed: int) -> Choose:
    return Stream(seed).choice([option.action for option in view.choices if option.refusal is None])


BOARD_AGENTS: dict[str, BoardAgent] = {"random": play_random, "novice": play_novice}
ROAD_AGENTS: dict[str, RoadAgent] = {"random": walk_random, "novice": walk_novice}
