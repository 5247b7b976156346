"""Effects in mid-play."""

from components import board_actions as do
from components.battle import BattleResult
from game.posing import board as posed
from game.posing.road import Wayfarer
from game.ui.gallery.battles import act, attack_until_asked_for_an_item
from game.ui.gallery.studio import Studio


def _play(studio: Studio, action: do.BoardAction) -> None:
    studio.show(posed.mid_battle(studio.catalog, "ferrywoman"))
    act(studio, action)


def placement(studio: Studio) -> None:
    _play(studio, do.Summon(posed.SPIRIT, posed.EMPTY))
    studio.wait(0.1)
    studio.shoot("card_in_flight")
    studio.shoot_after("card_place", 0.18, "placement")


def flip(studio: Studio) -> None:
    _play(studio, do.Appear(posed.HIDDEN))
    studio.shoot_after("card_flip", 0.18, "flip")


def spell(studio: Studio) -> None:
    _play(studio, do.Cast(posed.SPELL, posed.DEFENDER))
    studio.shoot_after("spell", 0.6, "spell")


def clash(studio: Studio) -> None:
    studio.show(posed.mid_battle(studio.catalog, "ferrywoman"))
    attack_until_asked_for_an_item(studio)
    act(studio, do.PlayItem(posed.ITEM))
    studio.shoot_after("item_show", 0.4, "item")
    studio.shoot_after("slash", 0.08, "lunge")
    studio.shoot_after("layer_break", 0.14, "layers_breaking")
    studio.shoot_after("fall", 0.36, "vanishing")


def king_hit(studio: Studio) -> None:
    _play(studio, do.AttackKing(posed.AT_THE_KING))
    studio.shoot_after("king_hit", 0.12, "king_hit")
    studio.shoot_after("candle_out", 0.55, "candles_going_out")


def victory(studio: Studio) -> None:
    studio.show(Wayfarer(studio.catalog).after_fighting("general_kasumi", BattleResult.VICTORY), 0)
    studio.shoot_after("coins", 0.25, "reward")
    studio.shoot_after("level_up", 0.4, "level_up")
