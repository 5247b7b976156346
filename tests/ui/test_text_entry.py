import pytest

from game.ui.input.typed_line import TypedLine
from tests.ui.devices import Mouse, Pad


def ask(game, **options):
    from game.ui.screens.text_entry import TextEntry

    answers = []
    game.app.open(TextEntry(game.app, "Seed", answers.append, **options))
    game.read_the_screen()
    return answers


def keys(game, *names):
    for name in names:
        game.xdotool("key", name)
        game.send("on_mouse_scroll", "click", 4)  # arrives after every event of the key


def test_keys_that_are_bound_to_intents_write_and_the_clipboard_is_pasted(open_game):
    game = open_game()
    answers = ask(game, text="123")
    game.window.set_clipboard_text(" 月７\n")
    keys(game, "w", "A", "space", "e", "p", "BackSpace", "ctrl+v", "Return")
    assert answers == ["wA e月7"]
    assert len(game.app.screens) == 1


def test_the_keys_on_screen_serve_mouse_and_controller_and_an_objection_holds_it_open(open_game):
    game = open_game()
    for device in (Mouse(game), Pad(game)):
        answers = ask(game, objection=lambda text: "" if text else "Write something.")
        device.press("done")
        assert (answers, game.app.notice.text) == ([], "Write something.")
        for control in (("key", "m"), "capitals", ("key", "q"), ("key", "7"), "erase", "done"):
            device.press(control)
        assert answers == ["mQ"]


@pytest.mark.parametrize(
    ("letters", "kept", "whole"), [("ab", "ab", True), ("a\0\nb", "ab", False), ("abcdef", "abcd", False)]
)
def test_a_line_keeps_what_can_be_shown_and_fits(letters, kept, whole):
    line = TypedLine("old", 4)
    assert (line.add(letters), line.text) == (whole, kept)
