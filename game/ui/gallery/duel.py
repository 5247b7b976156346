"""A duel, from its terms to its end."""

from game.ui.duel import DuelTermsScreen
from game.ui.duel.table import DuelScreen
from game.ui.gallery.studio import SETTLED, MissedError, Studio


def duel(studio: Studio) -> None:
    studio.open(DuelTermsScreen(studio.app))
    studio.press("begin", SETTLED)
    studio.shoot("duel_hand_over")
    studio.press("ready", SETTLED)
    studio.press("main", SETTLED)
    studio.press("ready", SETTLED)
    studio.shoot("duel_right_seat")
    screen = studio.app.top
    if not isinstance(screen, DuelScreen):
        raise MissedError("the board is not showing")
    studio.press("menu")
    studio.shoot("duel_pause")
    studio.press("concede")
    studio.press("yes")
    studio.wait_until(lambda: screen.director.settled, "the verdict")
    studio.press("main")
    studio.shoot("duel_over")
