"""The board, and the code mods that ship with the game. They are always on."""

import functools

from components.extensions import Extensions
from game.api import ModApi
from game.battle.board_core import BoardCore
from game.mods.code_mods import register
from game.mods.namespace import BASE
from game.plugins import cards, command, formulas, recruiting


def _register_board(api: ModApi) -> None:
    api.add_core("board", BoardCore(), title={"en": "Board", "ja": "盤上"}, screen="game.ui.board.screen:BoardScreen")


@functools.cache
def built_in() -> Extensions:
    """The first core is the one used where nothing names another."""
    extensions = Extensions()
    for function in (_register_board, command.register, cards.register, formulas.register, recruiting.register):
        extensions = register(BASE, function, extensions)
    return extensions
