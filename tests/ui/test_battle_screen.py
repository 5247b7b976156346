import pytest
from PIL import ImageChops

from components import board_actions as do
from components.board import Phase
from components.run import Ending
from components.terms import PLAYER
from game.ui.board.layout import InHand, OnTile
from game.ui.board.screen import BoardScreen
from game.ui.input.intents import Intent
from tests.ui.devices import Keyboard, Mouse, Pad, route
from tests.ui.pilot import Pilot

ENEMY_TILE, OWN_TILE = 3, 5


def first_turn(game, device):
    device.press("begin")
    pilot = Pilot(game, device)
    pilot.play_until(lambda: game.app.session.battle and view(game).turn.phase is Phase.PREPARE)
    game.tick(20)
    return pilot


def view(game):
    return game.app.session.battle.view(PLAYER)


def a_spirit_in_hand(game):
    return next(place for place, copy in enumerate(view(game).hand) if game.app.catalog.cards[copy.id].is_spirit)


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard, Pad])
def test_an_illegal_action_shows_its_reason_and_changes_nothing(open_game, device_kind):
    game = open_game()
    device = device_kind(game)
    first_turn(game, device)
    before, calm = game.app.session.state_hash(), game.picture()

    device.bring(InHand(a_spirit_in_hand(game)), OnTile(ENEMY_TILE))

    assert game.app.notice.text == "Spirits enter on your own half."
    assert game.app.session.state_hash() == before
    strip = (500, 25, 780, 60)
    assert ImageChops.difference(calm.crop(strip), game.picture().crop(strip)).convert("L").getextrema()[1] > 100


def test_a_card_dropped_on_nothing_goes_back_to_the_hand(open_game):
    game = open_game()
    mouse = Mouse(game)
    first_turn(game, mouse)
    before = game.app.session.state_hash()

    game.send("on_mouse_press", *mouse.place_of(InHand(a_spirit_in_hand(game))), "mousedown", 1)
    game.send("on_mouse_drag", "mousemove", "--window", game.window_id, 100, 100)
    assert game.screen.selection is not None
    game.send("on_mouse_release", "mouseup", 1)

    assert game.screen.selection is None
    assert game.app.session.state_hash() == before


def test_the_right_button_cancels_a_selection(open_game):
    game = open_game()
    mouse = Mouse(game)
    first_turn(game, mouse)
    mouse.press(InHand(0))
    assert game.screen.selection == InHand(0)
    game.send("on_mouse_release", "click", 3)
    assert game.screen.selection is None


@pytest.mark.parametrize("device_kind", [Keyboard, Pad])
def test_shortcuts_offer_a_card_and_end_the_turn(open_game, device_kind):
    game = open_game()
    device = device_kind(game)
    pilot = first_turn(game, device)
    for intent in [*route(game.screen, InHand(0)), Intent.COMMANDS, Intent.CONFIRM]:
        device.tap(intent)
    assert view(game).turn.offered

    device.tap(Intent.END_TURN)
    pilot.settle()
    assert view(game).turn.round == 2


def test_every_command_can_be_given(open_game):
    """The novice seldom swaps, lurks or raises, so its runs alone would not show that a player can."""
    game = open_game()
    pilot = first_turn(game, Mouse(game))
    wanted = {do.Swap, do.Lurk, do.Raise, do.SetFaceDown, do.Appear, do.Move}
    for _ in range(200):
        battle = game.app.session.battle
        if not wanted or battle.outcome:
            break
        legal = battle.legal_actions()
        action = next((action for action in legal if type(action) in wanted), None)
        action = action or next((action for action in legal if isinstance(action, do.Summon | do.Pass)), do.EndTurn())
        count = view(game).turn.actions
        pilot.command(action)
        if type(action) in wanted:
            assert view(game).turn.actions == count + 1, action
            wanted.remove(type(action))
        pilot.settle()
    assert not wanted


def test_a_battle_left_for_the_title_resumes_in_a_new_window(open_game):
    game = open_game()
    keyboard = Keyboard(game)
    pilot = first_turn(game, keyboard)
    pilot.command(do.SetFaceDown(a_spirit_in_hand(game), OWN_TILE))
    left_at = game.app.session.state_hash()

    game = open_game()
    game.read_the_screen()
    Keyboard(game).tap(Intent.CONFIRM)

    assert isinstance(game.screen, BoardScreen)
    assert game.app.session.state_hash() == left_at
    assert game.screen.director.stage.figures[OWN_TILE].face_down


def test_conceding_ends_the_run_after_a_warning(open_game):
    game = open_game()
    pad = Pad(game)
    pilot = first_turn(game, pad)
    pad.tap(Intent.MENU)
    pad.press("concede")
    assert game.app.session.battle.outcome is None
    pad.press("yes")
    pilot.play_until(lambda: game.app.session.ending)
    assert game.app.session.ending is Ending.DEFEAT


def test_a_double_press_at_top_speed_does_not_throw_a_turn_away(open_game):
    game = open_game()
    game.app.change_settings(speed=8)
    keyboard = Keyboard(game)
    keyboard.press("begin")
    pilot = Pilot(game, keyboard)
    pilot.play_until(lambda: game.app.session.battle)
    game.read_the_screen()
    keyboard.tap(Intent.END_TURN)
    pilot.settle()
    keyboard.tap(Intent.END_TURN)
    assert (view(game).turn.seat, view(game).turn.round) == (PLAYER, 1)


def test_opening_a_screen_in_the_middle_of_a_drag_lets_go(open_game):
    game = open_game()
    mouse = Mouse(game)
    first_turn(game, mouse)
    board = game.screen
    game.send("on_mouse_press", *mouse.place_of(InHand(0)), "mousedown", 1)
    game.send("on_mouse_drag", "mousemove_relative", "--", 0, -60)
    assert board.dragged == InHand(0)
    game.send("on_key_release", "key", "v")
    game.send("on_mouse_release", "mouseup", 1)
    assert board.dragged is None


def test_a_concession_on_the_opponents_turn_is_saved_at_once(open_game, catalog):
    game = open_game()
    pad = Pad(game)
    first_turn(game, pad)
    pad.tap(Intent.END_TURN)
    pad.tap(Intent.MENU)
    pad.press("concede")
    pad.press("yes")
    assert game.app.keeper.files.resume(catalog).battle.outcome.result == "defeat"
