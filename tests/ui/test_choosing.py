import pytest
from msgspec.structs import replace

from components.run import Aftermath, Crossroads, Darkness, Ending, Epilogue, NodeKind, Report, Scene, Unlocks
from components.run_actions import Choose, Verb
from game.saves.files import PlayerFiles
from game.saves.profile import Profile
from game.session import Session
from game.ui.input.intents import Intent
from game.ui.screens.choosing import ChoosingScreen
from game.ui.screens.choosing.layout import OnCurse, OnSummoner
from game.ui.screens.curses import CursesScreen
from game.ui.screens.dialog import Confirmation
from systems import snapshot
from systems.run.summoner import SUMMONER
from systems.world import TABLE
from tests.mods.modding import SUMMONER as NUN
from tests.mods.modding import write
from tests.ui.devices import Keyboard, Mouse, Pad, route
from tests.ui.road import stand_before


def having(*summoners, curse=0):
    PlayerFiles().profile.write(Profile(unlocked=Unlocks(summoners, curse)))


def carry_on_at(game, scene, darkness=0):
    """The run in progress, at another scene."""
    app = game.app
    world = snapshot.restore(app.session.state().run)
    world.set(TABLE, Scene(scene))
    world.set(SUMMONER, Darkness(darkness))
    app.session = Session(app.catalog, world)
    app.save(app.session)
    app.show_run(app.session)


def told(plaques):
    return [prize.name for prize in plaques.prizes]


def test_a_first_night_asks_nothing_and_custom_offers_nothing_locked(open_game):
    game = open_game()
    mouse = Mouse(game)
    mouse.press("nights")
    mouse.press("custom")
    assert {"summoner", "curse"}.isdisjoint(control.id for control in game.screen.controls())
    game.app.show_title()
    mouse.press("begin")
    assert (game.app.session.view().options.summoner, game.app.session.view().options.curse) == ("pilgrim", 0)


@pytest.mark.parametrize(("device", "language"), [(Mouse, "en"), (Keyboard, "ja"), (Pad, "en")])
def test_each_device_chooses_a_summoner_and_a_curse(open_game, catalog, device, language):
    having("medium", curse=3)
    game = open_game(language=language)
    hands = device(game)
    for control in ("begin", OnSummoner("medium"), OnCurse(3), OnSummoner("nail_wife"), OnCurse(4), "curses", "back"):
        hands.press(control)
        game.draw()
    assert all(route(game.screen, control.id) is not None for control in game.screen.controls())
    hands.press("begin")

    options = game.app.session.view().options
    assert (options.summoner, options.curse) == ("medium", 3)
    assert game.app.catalog is game.app.session.catalog
    assert game.app.catalog.tuning != catalog.tuning

    game = open_game(language=language)
    device(game).press("begin")
    assert (game.screen.summoner, game.screen.curse, game.app.catalog.tuning) == ("medium", 3, catalog.tuning)
    device(game).press("begin")
    assert isinstance(game.screen, Confirmation)


def test_what_is_locked_says_how_to_earn_it(open_game):
    having(curse=1)
    game = open_game()
    mouse = Mouse(game)
    mouse.press("begin")
    mouse.press(OnSummoner("medium"))
    assert game.app.notice.text == "Not yet met. Reach the middle gate."
    mouse.press(OnCurse(2))
    assert game.app.notice.text == "Sealed. See the dawn under Curse 1 to open it."


def test_custom_night_offers_what_is_unlocked(open_game):
    having("nail_wife", curse=1)
    game = open_game()
    for control in ("nights", "custom", "summoner", "curse", "curse", "curse", "floors"):
        Mouse(game).press(control)
    assert "opens no curse" in game.screen.warning()
    Mouse(game).press("begin")
    assert (game.app.session.view().options.summoner, game.app.session.view().options.curse) == ("nail_wife", 1)


def test_a_continued_run_is_still_cursed_and_the_pause_menu_lists_its_rules(open_game, catalog):
    having(curse=10)
    game = open_game()
    game.app.begin_run(replace(game.app.new_options(), curse=10))
    carry_on_at(game, Crossroads())

    game = open_game(language="ja")
    for control in ("continue", "menu", "curses"):
        Keyboard(game).press(control)
    game.draw()
    assert isinstance(game.screen, CursesScreen)
    assert [[curse for curse, _ in page] for page in game.screen.pages] == [list(catalog.curses.values())]
    assert game.app.catalog.tuning.board.ox_round < catalog.tuning.board.ox_round


def test_the_middle_gate_earns_a_summoner_who_is_told_of_on_the_map(open_game):
    game = open_game()
    mouse = Mouse(game)
    mouse.press(stand_before(game, lambda node: node.kind is NodeKind.GENERAL))
    game.wait_until(lambda: game.tick() or game.app.session.battle, "the summoner has walked there")
    assert (PlayerFiles().profile.read().unlocked, game.app.herald.plaques) == (Unlocks(("medium",)), None)

    carry_on_at(game, Aftermath(NodeKind.REST, "relight", Report()))
    game.app.choose(game.app.session, Choose(Verb.PROCEED))
    game.tick(12)
    game.draw()
    assert told(game.app.herald.plaques) == ["The Medium"]


def test_the_result_tells_what_the_night_unlocked_even_after_quitting(open_game):
    game = open_game()
    Mouse(game).press("begin")
    carry_on_at(game, Epilogue(Ending.VICTORY), darkness=85)

    game = open_game()
    for control in ("continue", "skip"):
        Mouse(game).press(control)
    game = open_game()
    Mouse(game).press("continue")
    before = (game.tick(6), game.picture())[1]
    game.tick(40)

    assert told(game.screen.plaques) == ["The Nail Wife", "Shallow Graves"]
    assert game.picture().getpixel((930, 660)) != before.getpixel((930, 660))
    for control in ("title", "begin"):
        Mouse(game).press(control)
    assert isinstance(game.screen, ChoosingScreen)


def test_practice_earns_nothing(open_game, home):
    write(home / "mods/m.json", {"summoners": [{"patch": "medium", "unlock": {"spirits": 1}}]})
    game = open_game(practice="kappa")
    assert game.screen.run.gathered == ("kappa",)
    for control in ("menu", "leave"):
        Mouse(game).press(control)
    assert game.app.on_trial is None
    assert game.app.keeper.profile.unlocked == Unlocks()


def test_a_crowd_of_summoners_and_curses_from_a_mod_can_all_be_reached(open_game, home, catalog):
    deck = [card.id for card in catalog.cards.values() if card.is_spirit][:14]
    nuns = [NUN | {"id": f"nun{n}", "deck": deck, "figure": "fox"} for n in range(3)]
    curses = [{"id": n, "level": n, "name": "Dear", "road": {"price_rise": n}} for n in range(11, 15)]
    write(home / "mods/m.json", {"summoners": nuns, "curses": curses})
    having(curse=14)
    game = open_game()
    keyboard = Keyboard(game)
    for control in (
        "begin",
        "earlier",
        OnSummoner("m:nun2"),
        OnCurse(10),
        OnCurse(14),
        "deck",
        "back",
        "curses",
        "page",
    ):
        keyboard.press(control)
        game.draw()
    keyboard.press("back")
    keyboard.tap(Intent.NEXT)
    keyboard.tap(Intent.NEXT)
    keyboard.press("begin")
    assert (game.app.session.view().options.summoner, game.app.session.view().options.curse) == ("m:nun0", 14)
