"""What the player sees of damaged files, failed saves, a second copy and unexpected errors; and the monkey."""

import random
import re

import pytest
from msgspec.structs import replace

from components.terms import OPPONENT, PLAYER
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, keeping
from game.session import Session, standard_options
from game.ui.input.intents import DIRECTIONS, Device, Intent
from tests.keeping.faults import FailingDisk
from tests.ui.devices import Keyboard, Mouse, Pad
from tools.trials.headlong import step


def name_of(screen):
    return type(screen).__name__


def words_drawn(game, monkeypatch):
    words, text = [], game.window.painter.text
    with monkeypatch.context() as patch:
        patch.setattr(game.window.painter, "text", lambda line, *a, **k: (words.append(line), text(line, *a, **k))[1])
        game.draw()
    return words


def fumbling(app):
    """Presses on through a battle of any core, and yields after each frame and each press."""
    dice = random.Random(1)
    for _ in range(5000):
        app.update(0.1)
        yield
        intents = (Intent.END_TURN, Intent.END_TURN, Intent.CONFIRM, Intent.CANCEL, dice.choice(list(DIRECTIONS)))
        if name_of(app.top) == "PauseScreen":
            intents = (Intent.CANCEL,)
        app.on_intent(dice.choice(intents), Device.CONTROLLER)
        yield
    raise AssertionError("the battle went nowhere")


def save_a_battle(catalog, core="board", opponent="random"):
    options = replace(standard_options(catalog, 1, core), opponent=opponent)
    keeper, session = Keeper(PlayerFiles()), Session.begin(catalog, options)
    while session.battle is None:
        step(session)
    keeper.save(session)
    keeper.note_progress(session)
    keeper.change_settings(language="ja")
    return session


def test_each_damaged_file_is_offered_in_turn_and_restored_by_any_device(open_game, catalog, home):
    session = save_a_battle(catalog)
    for name in ("run", "profile", "settings"):
        (home / f"{name}.json").write_bytes(b"")
    game = open_game()
    for device in (Keyboard(game), Mouse(game), Pad(game)):
        Keyboard(game).tap(Intent.CANCEL)
        assert (name_of(game.screen), game.app.tr.language) == ("BackupOffer", "ja")
        device.press("restore")
    assert (name_of(game.screen), game.app.session.state_hash()) == ("TitleScreen", session.state_hash())
    assert game.app.keeper.profile.codex
    assert len(list(home.glob("*.kept-1.json"))) == 6


def test_a_failing_disk_is_named_and_marked_until_it_mends(open_game, monkeypatch):
    game = open_game()
    with FailingDisk("a full disk", 0).in_place():
        Keyboard(game).press("begin")
        assert "the disk is full" in game.app.notice.text
        game.tick(120)
        assert "Not being saved" in words_drawn(game, monkeypatch)
    game.app.change_settings(speed=4)
    assert "Not being saved" not in words_drawn(game, monkeypatch)
    assert PlayerFiles().resume(game.app.catalog).state_hash() == game.app.session.state_hash()


def test_a_newer_versions_files_are_named_in_one_sentence(display, catalog, home):
    from game.ui.app import App

    home.mkdir()
    for name in ("run", "profile", "settings"):
        (home / f"{name}.json").write_text('{"version": 99}')
    app = App(catalog, Keeper(PlayerFiles()))
    assert app.notice.text == app.tr("file.newer", names="settings.json, profile.json, run.json")


def test_a_message_with_a_japanese_home_in_it_is_wrapped_between_words_and_folders(display):
    from game.ui.gfx.typesetting import wrap
    from game.ui.theme import BUTTON

    text = "Whichever you choose, both are kept in /home/山田 花子/AppData/Local/spiritboard/collections for you"
    for width in range(200, 460, 20):
        assert re.findall("[A-Za-z]+", " ".join(wrap(text, BUTTON, width))) == re.findall("[A-Za-z]+", text)


def test_a_second_copy_says_so(display, catalog):
    from game.ui.app import App

    with keeping(PlayerFiles()), keeping(PlayerFiles()) as second:
        assert name_of(App(catalog, second).top) == "SecondCopy"


@pytest.mark.parametrize("core", ["board", "command", "cards"])
def test_the_screens_save_after_every_action_of_either_side(display, catalog, core):
    from game.ui.app import App

    save_a_battle(catalog, core)
    app = App(catalog, Keeper(PlayerFiles()))
    app.show_run(session := app.session)
    first = seen = len(session.log.steps)
    for _ in fumbling(app):
        if len(session.log.steps) != seen:
            seen = len(session.log.steps)
            assert PlayerFiles().resume(catalog).state_hash() == session.state_hash()
        seats = [getattr(each, "seat", None) for each in session.log.steps[first:]]
        if seats.count(PLAYER) and seats.count(OPPONENT) > 1:
            break


def test_input_that_may_act_waits_for_the_action_before_it_and_frames_do_not(display, catalog, monkeypatch):
    from game.ui.app import App
    from game.ui.geometry import Point
    from game.ui.gestures import PointerDown, PointerMoved

    app, waits = App(catalog, Keeper(PlayerFiles())), []
    monkeypatch.setattr(app.keeper.scribe, "catch_up", lambda: waits.append(True))
    app.update(1)
    app.receive(PointerMoved(Point(1, 1)))
    app.on_intent(Intent.DOWN, Device.KEYBOARD)
    assert waits == []
    app.receive(PointerDown(Point(1, 1)))
    app.on_intent(Intent.END_TURN, Device.KEYBOARD)
    assert len(waits) == 2


def test_the_monkey_meets_no_error_and_no_dead_end(open_game):
    from tools.trials.monkey.monkey import Monkey

    monkey = Monkey(open_game().window, seed=1)
    monkey.play(400, spell=100)
    assert not monkey.faults
    assert len(monkey.screens) >= 4
    assert monkey.checks.total() >= 2


def test_the_monkey_knows_a_dead_end_an_error_and_a_save_that_is_behind(open_game, monkeypatch):
    from game.ui.screens.troubles import SecondCopy
    from tools.trials.monkey.monkey import DeadEndError, Monkey

    game = open_game()
    monkeypatch.setattr(SecondCopy, "cancel", lambda self: None)
    game.app.open(SecondCopy(game.app))
    with pytest.raises(DeadEndError, match="SecondCopy"):
        (monkey := Monkey(game.window, seed=1)).check_that_the_title_is_reached()

    monkeypatch.setattr(SecondCopy, "update", lambda *_: 1 / 0)
    monkey.play(30, spell=30)
    assert ["ZeroDivisionError" in fault for fault in monkey.faults] == [True]

    game.app.begin_run(game.app.new_options())
    step(game.app.session)
    with pytest.raises(AssertionError, match="behind"):
        monkey.check_that_the_run_is_saved()
