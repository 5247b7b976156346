"""The screens of every battle core."""

from components import board_actions as do
from components.run import Muster
from components.run_actions import Choose, Verb
from game.posing import board as posed
from game.posing.road import Wayfarer
from game.ui.battle.party_screen import PartyScreen
from game.ui.battle.plain import PlainBattleScreen
from game.ui.board.layout import InHand, OnTile
from game.ui.board.screen import BoardScreen
from game.ui.gallery.studio import SETTLED, MissedError, Studio

_FOES = {"command": "white_vixen", "cards": "grave_warden"}
_PARTY_ORDERS = 5


def board_on_show(studio: Studio) -> BoardScreen:
    if not isinstance(screen := studio.app.top, BoardScreen):
        raise MissedError("the board is not showing")
    return screen


def act(studio: Studio, action: do.BoardAction) -> None:
    if not board_on_show(studio).director.act(action):
        raise MissedError(f"{action} was refused: {studio.app.notice.text}")


def attack_until_asked_for_an_item(studio: Studio) -> None:
    act(studio, do.AttackSpirit(posed.ATTACKER, posed.DEFENDER))
    director = board_on_show(studio).director
    studio.wait_until(lambda: director.awaits_player, "the choice of an item")


def board_opening(studio: Studio) -> None:
    studio.show(Wayfarer(studio.catalog).facing("gravedigger", "board"))
    studio.shoot("board_opening")
    studio.press("menu")
    studio.shoot("board_pause")


def board_forecasts(studio: Studio) -> None:
    for name, session in (
        ("board_3_lanes", posed.mid_battle(studio.catalog, "ferrywoman")),
        ("board_5_lanes", posed.mid_battle(studio.catalog, "general_ibaraki", wide=True)),
        ("board_darkness_90", posed.mid_battle(studio.catalog, "exorcist", wide=True, darkness=90)),
    ):
        studio.show(session)
        studio.press(OnTile(posed.ATTACKER))
        studio.point_at(OnTile(posed.DEFENDER))
        studio.shoot(name)


def board_choices(studio: Studio) -> None:
    session = posed.mid_battle(studio.catalog, "doll_maker")
    studio.show(session)
    studio.point_at(InHand(posed.SPIRIT), 1)
    studio.shoot("board_card_explained")
    studio.press(InHand(posed.SPIRIT))
    studio.press(OnTile(posed.EMPTY))
    studio.shoot("board_summon_or_set")
    studio.show(session)
    attack_until_asked_for_an_item(studio)
    studio.point_at(InHand(posed.ITEM))
    studio.shoot("board_item_choice")


def other_cores(studio: Studio) -> None:
    """The mods' too, a few orders into a fight."""
    for core in (core for core in studio.catalog.extensions.cores if core != "board"):
        session = Wayfarer(studio.catalog).facing(_FOES.get(core, "gravedigger"), core)
        if isinstance(session.view().scene, Muster):
            studio.show(session)
            studio.shoot(f"muster_{core}")
            session.choose(Choose(Verb.PROCEED))
        studio.show(session)
        studio.shoot(f"core_{core}")
        if isinstance(screen := studio.app.top, PartyScreen):
            _play_on(studio, screen)
            studio.shoot(f"core_{core}_later")


def _play_on(studio: Studio, screen: PartyScreen) -> None:
    for seed in range(_PARTY_ORDERS):
        if screen.ready:
            screen.play(screen.battle.suggest("novice", seed))
            studio.wait_until(lambda: screen.ready or studio.app.top is not screen, "the player's turn")
    studio.wait(SETTLED)


def core_with_no_screen(studio: Studio) -> None:
    session = posed.mid_battle(studio.catalog, "sparring_monk")
    studio.app.show(PlainBattleScreen(studio.app, session))
    studio.wait(SETTLED)
    studio.shoot("core_with_no_screen")
