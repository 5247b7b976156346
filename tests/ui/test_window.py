import pytest
from PIL import ImageChops

from game.ui.geometry import Box
from game.ui.input.intents import Intent
from game.ui.screens.telling import TellingScreen
from tests.ui.devices import Keyboard, Mouse, Pad


@pytest.mark.parametrize(("size", "drawn"), [((1000, 900), (0, 168, 1000, 731)), ((1500, 450), (350, 0, 1150, 450))])
def test_any_window_is_letterboxed_and_the_pointer_still_lands(open_game, size, drawn):
    game = open_game()
    game.xdotool("windowsize", game.window_id, *size)
    game.wait_until(lambda: game.window.get_size() == size, "the window is resized")
    game.tick(5)
    game.window.flip()

    assert game.picture().getbbox() == pytest.approx(drawn, abs=1)
    Mouse(game).press("begin")
    assert isinstance(game.screen, TellingScreen)


def test_f11_goes_to_full_screen_and_back(open_game):
    game = open_game()
    for size in ((1600, 1200), (1280, 720)):
        Keyboard(game).tap(Intent.FULLSCREEN)
        game.tick()
        game.wait_for_focus()
        game.wait_until(lambda size=size: game.window.get_size() == size, f"the window is {size}")
        game.tick(5)
        game.window.flip()
        assert game.picture().getbbox()[2] == size[0]


def test_fog_drifts_and_a_flash_lights_only_its_own_box(open_game):
    game = open_game()
    painter = game.window.painter

    def frame(time, flash=None):
        painter.begin(game.window.viewport_now(), time)
        painter.backdrop("map")
        if flash:
            painter.flash(flash, (255, 200, 100), 0.1)
        painter.end()
        return game.read_pixels()

    assert ImageChops.difference(frame(0), frame(0)).getbbox() is None
    assert ImageChops.difference(frame(0), frame(20)).convert("L").getextrema()[1] > 10
    left, top, right, bottom = ImageChops.difference(frame(0), frame(0, Box(100, 200, 200, 200))).getbbox()
    assert 100 <= left < 200 < right <= 300
    assert 200 <= top < 300 < bottom <= 400


def test_a_resting_stick_moves_nothing_and_a_held_one_repeats(open_game):
    game = open_game()
    stick = Pad(game).hardware.axes["y"]
    stick.value = 9000
    assert game.screen.focus == "begin"
    stick.value = 30000
    assert game.screen.focus == "continue"
    game.tick(30)
    assert game.screen.focused().box.top == max(control.box.top for control in game.screen.controls())


def test_a_controller_that_cannot_be_opened_is_passed_over(open_game, monkeypatch, caplog):
    def refuse(*_):
        raise PermissionError("not yours")

    monkeypatch.setattr("tests.ui.devices.FakePad.open", refuse)
    game = open_game()
    Pad(game).tap(Intent.DOWN)
    assert "cannot be opened" in caplog.text
    assert game.screen.focus == "begin"
