"""Plugging in and out, rumble and prompts. The pad is a fake one behind pyglet's own mapping."""

from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.screens.unplugged import Unplugged
from tests.ui.devices import Keyboard, Pad


def test_unplugging_the_pad_in_use_pauses_and_it_goes_on_when_plugged_in_again(open_game):
    game = open_game()
    pad, idle, title, plugs = Pad(game), Pad(game), game.screen, game.window.controllers
    pad.hardware.axes["hat_y"].value = 1  # and held
    plugs.on_disconnect(idle.controller)
    assert game.screen is title

    focus, updates = title.focus, []
    title.update = updates.append
    plugs.on_disconnect(pad.controller)
    game.tick(20)
    assert isinstance(game.screen, Unplugged)
    assert updates == []

    plugs.on_connect(pad.controller)
    assert game.app.notice.text == game.app.tr("controller.connected")
    pad.press("resume")
    game.tick(20)
    assert (game.screen, title.focus) == (title, focus)
    pad.tap(Intent.UP)
    pad.tap(Intent.DOWN)
    assert title.focus == focus, "one press is one step"

    Keyboard(game).tap(Intent.UP)
    plugs.on_disconnect(pad.controller)
    assert game.screen is title


def test_rumble_and_prompts_follow_the_device_in_use(open_game):
    game = open_game()
    app, pad, felt = game.app, Pad(game), []
    pad.controller.rumble_play_strong = lambda strength, seconds: felt.append(strength)

    def rumbles():
        felt.clear()
        app.sounds.effect("king_hit")
        return bool(felt)

    pad.tap(Intent.DOWN)
    assert (rumbles(), prompt(app.tr, app.device, Intent.END_TURN)) == (True, "Y")
    Keyboard(game).tap(Intent.UP)
    assert (rumbles(), prompt(app.tr, app.device, Intent.END_TURN)) == (False, "E")
    pad.tap(Intent.DOWN)
    app.change_settings(rumble=False)
    assert not rumbles()

    shaped = Pad(game)
    shaped.controller.name = "PS4 Controller"
    shaped.tap(Intent.DOWN)
    assert prompt(app.tr, Device.CONTROLLER, Intent.END_TURN) == "△"
    pad.tap(Intent.UP)
    assert prompt(app.tr, Device.CONTROLLER, Intent.END_TURN) == "Y"
