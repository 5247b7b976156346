"""The agents by name, for the board, for party fights and for the road."""

from collections.abc import Callable, Sequence
from functools import partial

from components.board_actions import BoardAction, Concede
from components.board_view import BoardView
from components.definitions import Catalog, Temperament
from components.party_actions import GiveUp, PartyAction
from components.run_actions import Choose, RunView
from game.ai.novice import play_novice
from game.ai.party import fight_novice
from game.ai.search.planner import ADEPT, MASTER, search
from game.ai.thought import Thought, at_once
from game.ai.wayfarer import walk
from systems.dice import Stream
from systems.world import World

BoardAgent = Callable[[Catalog, BoardView, Sequence[BoardAction], int, Temperament], Thought[BoardAction]]
PartyAgent = Callable[[World, Sequence[PartyAction], int], PartyAction]
RoadAgent = Callable[[Catalog, RunView, int], Choose]


def play_random(
    catalog: Catalog, view: BoardView, legal: Sequence[BoardAction], seed: int, temperament: Temperament
) -> Thought[BoardAction]:
    return at_once(Stream(seed).choice([action for action in legal if not isinstance(action, Concede)]))


def fight_random(scratch: World, legal: Sequence[PartyAction], seed: int) -> PartyAction:
    return Stream(seed).choice([action for action in legal if not isinstance(action, GiveUp)])


def walk_random(catalog: Catalog, view: RunView, seed: int) -> Choose:
    return Stream(seed).choice([option.action for option in view.choices + view.pack if option.refusal is None])


BOARD_AGENTS: dict[str, BoardAgent] = {
    "random": play_random,
    "novice": play_novice,
    "adept": partial(search, ADEPT),
    "master": partial(search, MASTER),
}
# Off the board, the agents that search do as the novice does.
ROAD_AGENTS: dict[str, RoadAgent] = dict.fromkeys(BOARD_AGENTS, walk) | {"random": walk_random}
PARTY_AGENTS: dict[str, PartyAgent] = dict.fromkeys(BOARD_AGENTS, fight_novice) | {"random": fight_random}
