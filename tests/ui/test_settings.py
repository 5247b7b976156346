"""Each setting takes effect at once and is kept."""

import pytest
from PIL import ImageChops, ImageStat

from game.saves.settings import Settings
from game.saves.system_language import system_language
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.input.bindings import bind
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.screens.rebinding import PATIENCE, RebindingScreen, Slot
from tests.ui.devices import Keyboard, Mouse, Pad


@pytest.fixture(autouse=True)
def usual_afterwards():
    yield
    theme.set_text_size(100)
    bind({}, {})


def strike(game, key):
    game.send("on_key_release", "key", "--delay", 0, key)


def test_every_dial_turns_and_is_kept(open_game):
    game = open_game()
    pad, usual = Pad(game), Settings()
    pad.press("settings")
    for dial in ("text_size", "effects", "speed", "music_volume", "shake", "flash", "red_tint", "rumble"):
        pad.press(dial)
    pad.tap(Intent.UP)
    assert theme.BODY.height > theme.BODY.size

    volume = next(control.box for control in game.screen.controls() if control.id == "effects_volume")
    x, y = volume.right - 274 + 40 + 2.5 * 16, volume.centre.y  # its third pip
    game.send("on_mouse_release", "mousemove", "--window", game.window_id, round(x), round(y), "click", 1)

    game.app.keeper.scribe.catch_up()
    kept = game.app.keeper.files.settings.read()
    assert (kept.text_size, kept.low_effects, kept.speed) == (115, True, 4)
    assert (kept.music_volume, kept.effects_volume) == (usual.music_volume + 1, 3)
    assert not any((kept.shake, kept.flash, kept.red_tint, kept.rumble))


def test_shake_flash_and_red_tint_each_leave_the_picture_when_switched_off(open_game, monkeypatch):
    game = open_game()
    game.app.change_settings(low_effects=True)

    def picture(draw, **settings):
        game.app.change_settings(**settings)
        monkeypatch.setattr(game.app, "draw", draw)
        return game.picture()

    def jolted(painter):
        painter.rectangle(Box(100, 100, 50, 50), theme.WHITE)
        painter.shake(Point(10, 0))

    def flashing(painter):
        painter.flash(Box(100, 100, 200, 200), theme.WHITE, 0.1)

    def redness(image):
        red, green, _ = ImageStat.Stat(image).mean
        return red / green

    def dark(painter):
        painter.backdrop("map", 1)

    assert [picture(jolted, shake=on).getbbox()[0] for on in (True, False)] == [110, 100]
    assert [bool(picture(flashing, flash=on).getbbox()) for on in (True, False)] == [True, False]
    red, grey = picture(dark, red_tint=True), picture(dark, red_tint=False)
    assert redness(red) > 1.5 > 1.15 > redness(grey)
    assert ImageChops.difference(grey, picture(lambda painter: painter.backdrop("map", 0))).getbbox()


def test_a_rebound_key_and_button_work_at_once_show_in_prompts_are_kept_and_can_be_reset(open_game):
    game = open_game()
    mouse, pad = Mouse(game), Pad(game)
    mouse.press("settings")
    mouse.press("controls")
    mouse.press(Slot(Intent.CONFIRM, Device.KEYBOARD, 0))
    strike(game, "k")
    mouse.press(Slot(Intent.CONFIRM, Device.CONTROLLER, 0))
    pad.tap(Intent.CANCEL)
    assert game.app.notice.text == "Cancel had B, and now has A."
    assert [prompt(game.app.tr, device, Intent.CONFIRM) for device in (Device.KEYBOARD, Device.CONTROLLER)] == [
        "K",
        "B",
    ]
    pad.tap(Intent.CONFIRM)  # the A button, which now goes back
    assert not isinstance(game.screen, RebindingScreen)

    game = open_game()
    game.screen.focus = "settings"
    game.read_the_screen()
    Keyboard(game).tap(Intent.CONFIRM)
    assert len(game.app.screens) == 1
    strike(game, "k")
    for control in ("controls", "reset", "yes"):
        Mouse(game).press(control)
    assert (game.app.settings.keys, game.app.settings.buttons) == ({}, {})

    for give_up in (lambda: strike(game, "Escape"), lambda: game.tick(PATIENCE * 10 + 1)):
        Mouse(game).press(Slot(Intent.DECK, Device.KEYBOARD, 0))
        give_up()
        assert isinstance(game.screen, RebindingScreen)
    assert game.app.settings.keys == {}


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "fr:ja:en", "LANG": "fr_FR"}, "ja"),
        ({"LANG": "jam_JM"}, "en"),
    ],
)
def test_the_language_is_the_systems_until_one_is_chosen(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == Settings().language == language
