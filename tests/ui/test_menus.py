from components.terms import PLAYER, ClashRule, StalemateRule
from game.posing.road import Wayfarer
from game.ui.input.intents import Intent
from game.ui.screens.dialog import Confirmation
from game.ui.screens.map import MapScreen
from tests.ui.devices import Keyboard, Mouse, route
from tests.ui.pilot import Pilot
from tests.ui.title import press_entry


def test_a_custom_run_carries_its_switches_into_battle(open_game):
    game = open_game()
    mouse = Mouse(game)
    for control in ("nights", "custom", "clash", "stalemate", "floors", "begin"):
        mouse.press(control)
    Pilot(game, mouse).play_until(lambda: game.app.session.battle)

    switches = game.app.session.battle.view(PLAYER).board.switches
    assert (switches.clash, switches.stalemate) == (ClashRule.COMPARE, StalemateRule.RETURN_TO_HAND)
    assert game.app.session.view().nodes[-1].floor == 8


def test_a_saved_run_is_not_replaced_without_asking(open_game):
    game = open_game()
    mouse = Mouse(game)
    for control in ("begin", "skip", "menu", "title"):
        mouse.press(control)
    session = game.app.session

    mouse.press("begin")
    assert isinstance(game.screen, Confirmation)
    mouse.press("back")
    mouse.press("continue")

    assert game.app.session is session
    assert isinstance(game.screen, MapScreen)


def test_a_node_off_the_path_is_refused(open_game):
    game = open_game()
    game.app.show_run(session := Wayfarer(game.app.catalog, 2).at_the_crossroads())
    trail = session.view().trail
    Mouse(game).press(trail[-1])
    assert game.app.notice.text == "No path leads there from where you stand."
    assert session.view().trail == trail


def test_the_language_changes_at_once_and_is_remembered(open_game):
    game = open_game()
    keyboard = Keyboard(game)
    keyboard.press("settings")
    keyboard.press("language")
    keyboard.tap(Intent.CANCEL)
    assert game.screen.controls()[0].label == "夜を始める"
    assert open_game().screen.controls()[0].label == "夜を始める"


def test_the_codex_keeps_spirits_after_the_run_is_gone(open_game, catalog):
    game = open_game()
    Mouse(game).press("begin")
    spirits = {copy.id for copy in game.app.session.view().deck if catalog.cards[copy.id].is_spirit}
    game.app.end_run()

    game = open_game()
    press_entry(Mouse(game), "codex")
    assert {leaf.subject.id for leaf in game.screen.leaves if leaf.known} == spirits


def test_every_control_of_every_menu_can_be_steered_to(open_game):
    game = open_game(language="ja")
    for entry in ("custom", "codex", "help", "mods", "settings"):
        game.app.show_title()
        press_entry(Keyboard(game), entry)
        game.draw()
        ids = [control.id for control in game.screen.controls()]
        assert all(len(route(game.screen, target)) <= len(ids) for target in ids)


def test_a_damaged_save_leaves_the_title_usable(open_game, home):
    home.mkdir()
    (home / "run.json").write_text('{"version": 1, "sess')
    game = open_game()
    assert "run.json cannot be read" in game.app.notice.text

    Keyboard(game).press("begin")

    assert game.app.session is not None
    assert (home / "run.kept-1.json").read_text() == '{"version": 1, "sess'


def test_the_game_goes_on_and_says_so_when_it_cannot_save(open_game, home):
    home.write_text("a file where the folder should be")
    game = open_game()
    Keyboard(game).press("begin")
    assert game.app.notice.text.startswith("The game could not be saved")
    assert game.app.session is not None


def test_right_from_the_menu_leads_a_new_player_to_the_tutorial_and_not_to_quit(open_game):
    game = open_game()
    Keyboard(game).tap(Intent.RIGHT)
    assert game.screen.focus == "accept"
