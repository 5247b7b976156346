"""What the board tells a player who looks before acting, and after."""

from components import board_actions as do
from components.terms import OPPONENT
from game.posing import board as posed
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.board.papers import Paper
from game.ui.gallery.battles import act, board_on_show
from game.ui.gallery.studio import Studio
from game.ui.input.intents import Device

_RESTED = 1
_WARDED = 9


def board_foresight(studio: Studio) -> None:
    device, studio.app.device = studio.app.device, Device.KEYBOARD
    try:
        studio.show(posed.mid_battle(studio.catalog, "general_ibaraki", wide=True))
        studio.point_at("threats", _RESTED)
        studio.shoot("board_threats")
        studio.point_at(OnTile(_WARDED), _RESTED)
        studio.shoot("board_spirit_explained")
        studio.point_at(InHand(posed.ITEM))
        studio.shoot("board_greyed_card")
        studio.press(OnTile(posed.AT_THE_KING))
        studio.point_at(OnKing(OPPONENT), _RESTED)
        studio.shoot("board_king_forecast")
        studio.press(OnTile(posed.ATTACKER))
        studio.point_at(OnTile(posed.DEFENDER), _RESTED)
        studio.shoot("board_forecast_steps")
        studio.press("main")
        studio.shoot("board_attack_unused")
    finally:
        studio.app.device = device


def board_ledger(studio: Studio) -> None:
    studio.show(posed.mid_battle(studio.catalog, "ferrywoman"))
    director = board_on_show(studio).director
    for action in (do.Offer(posed.SPIRIT), do.AttackSpirit(posed.ATTACKER, posed.DEFENDER), do.Pass(), do.EndTurn()):
        if director.seat.allows(action):
            act(studio, action)
        while not director.awaits_player and director.seat.view.victor is None:
            studio.app.update(1)
    studio.press("deck")
    for paper in Paper:
        studio.press(("tab", paper))
        studio.shoot(f"board_{paper.name.lower()}")
