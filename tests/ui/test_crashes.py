"""An unexpected error keeps the run, says where its log is, and can be brought about again from that log."""

import pytest

from components.run import Crossroads
from game.saves.files import PlayerFiles
from game.ui.crash_log import name_error
from tests.ui.devices import Keyboard, Mouse
from tests.ui.test_troubles import fumbling, name_of, save_a_battle
from tools.reproduce import play_gestures, play_steps, read_log


@pytest.fixture
def watched(open_game):
    from game.ui.witness import Witness

    def start():
        game = open_game(seed=None)
        game.app.witness = Witness(game.app)
        return game

    return start


def break_after(monkeypatch, owner, name, when=lambda *_: True):
    """The error comes once the work is done, as the worst one would."""
    real = getattr(owner, name)

    def broken(*arguments):
        result = real(*arguments)
        if when(*arguments):
            raise ZeroDivisionError(f"in {name}")
        return result

    monkeypatch.setattr(owner, name, broken)


def log_shown(game, home):
    assert [name_of(screen) for screen in game.app.screens] == ["TitleScreen", "CrashReport"]
    (path,) = (home / "logs").glob("crash-*.json")
    assert str(path) in game.screen.text()
    game.draw()
    return read_log(path)


def happens_again(log, game, catalog):
    with pytest.raises(ZeroDivisionError) as again:
        play_gestures(log, catalog, lambda app: app.draw(game.window.painter))
    return name_error(again.value) == log.error


def fight_until_it_fails(game):
    Mouse(game).press("continue")
    next(_ for _ in fumbling(game.app) if name_of(game.screen) == "CrashReport")


def test_an_error_in_the_rules_leaves_the_run_as_it_was_before_that_action(watched, catalog, home, monkeypatch):
    from game.replays.playback import Playback

    seed = save_a_battle(catalog).view().options.seed
    game = watched()
    real = game.app.session.battle
    break_after(monkeypatch, type(real), "apply", lambda fight, *_: fight.view(0).turn.round > 1)
    fight_until_it_fails(game)

    log = log_shown(game, home)
    assert (log.seed, log.error, game.app.tr("crash.saved") in game.screen.text()) == (
        seed,
        "ZeroDivisionError: in apply",
        True,
    )
    before = Playback(log.replay, catalog)
    while before.next_step:
        before.advance()
    assert PlayerFiles().resume(catalog).state_hash() == game.app.session.state_hash() == before.session.state_hash()
    with pytest.raises(ZeroDivisionError):
        play_steps(log, catalog)
    assert happens_again(log, game, catalog)


def test_an_error_between_an_action_and_its_save_loses_nothing(watched, catalog, home, monkeypatch):
    save_a_battle(catalog)
    game = watched()
    session = game.app.session
    break_after(monkeypatch, type(session), "play_opponent")
    fight_until_it_fails(game)

    log = log_shown(game, home)
    assert log.failed_step is None
    assert PlayerFiles().resume(catalog).state_hash() == session.state_hash() == log.replay.state_hash
    assert happens_again(log, game, catalog)


def test_an_error_comes_again_at_the_same_moment_on_a_machine_that_thinks_faster(watched, catalog, home, monkeypatch):
    from game.ui.board import director

    save_a_battle(catalog, opponent="adept")
    game = watched()
    with monkeypatch.context() as slow:
        slow.setattr(director, "SLICE_SECONDS", 0)
        break_after(slow, type(game.app.session), "play_opponent", lambda session: session.hesitations > 20)
        fight_until_it_fails(game)
    log = log_shown(game, home)

    monkeypatch.setattr(director, "SLICE_SECONDS", 60)
    states = []
    play_gestures(log, catalog, lambda app: states.append(app.shown.state_hash()))
    assert states[-1] == log.replay.state_hash


def test_an_error_in_drawing_a_menu_is_reproduced_from_the_input(watched, catalog, home, monkeypatch):
    from game.ui.screens.pause import PauseScreen

    game = watched()
    keyboard = Keyboard(game)
    keyboard.press("begin")
    break_after(monkeypatch, PauseScreen, "draw", lambda screen, _: screen.focus == "title")
    while not isinstance(game.app.session.view().scene, Crossroads):
        game.app.choose(game.app.session, game.app.session.view().choices[0].action)
    keyboard.press("menu")
    game.read_the_screen()
    game.send("on_mouse_motion", *Mouse(game).place_of("title"))
    game.draw()

    log = log_shown(game, home)
    assert (log.screens, happens_again(log, game, catalog)) == (("MapScreen", "PauseScreen"), True)
    keyboard.press("back")
    keyboard.press("continue")
    assert name_of(game.screen) == "MapScreen"


def test_an_error_that_ends_the_game_is_told_on_the_console_and_at_the_next_start(display, home, monkeypatch, capsys):
    from game.cli.main import main
    from game.ui.screens.title import TitleScreen
    from game.ui.window import GameWindow

    tops = []

    def run(window):
        tops.append(window.app.top)
        for _ in range(3):
            window.app.update(1)
            window.on_draw()

    monkeypatch.setattr(GameWindow, "run", run)
    with monkeypatch.context() as patch:
        break_after(patch, TitleScreen, "draw")
        assert main(["--no-audio"]) == 1
    assert (main(["--no-audio"]), main(["--no-audio"])) == (0, 0)

    assert [name_of(top) for top in tops] == ["TitleScreen", "CrashReport", "TitleScreen"]
    assert str(tops[1].log) in capsys.readouterr().err
    assert read_log(tops[1].log).error == "ZeroDivisionError: in draw"
