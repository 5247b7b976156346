"""Seeds, the day's road, custom terms, the codex, and past nights with their replays, by real input."""

from msgspec.structs import replace

from game.seeds import daily_seed, seed_of, today
from game.simulation import step
from game.ui.input.intents import Intent
from game.ui.replay import ReplayScreen
from game.ui.screens.history import HistoryScreen
from tests.ui.devices import Keyboard, Mouse
from tests.ui.title import press_entry


def test_a_typed_word_seeds_the_run_and_the_day_seeds_the_daily_road(open_game):
    game = open_game()
    mouse = Mouse(game)
    press_entry(mouse, "seed")
    for control in (("key", "o"), ("key", "x"), "done"):
        mouse.press(control)
    assert game.app.session.view().options.seed == seed_of("ox")

    game.app.show_title()
    days = {today()}
    press_entry(mouse, "daily")
    mouse.press("begin")
    mouse.press("yes")
    session = game.app.session
    assert (session.view().options.seed, session.log.day) in {(daily_seed(d), str(d)) for d in days | {today()}}


def test_a_custom_run_takes_its_opponents_from_the_arrow_keys(open_game):
    game = open_game()
    keyboard = Keyboard(game)
    press_entry(keyboard, "custom")
    game.read_the_screen()
    assert game.screen.warning() == ""
    for intent in (Intent.DOWN, Intent.DOWN, Intent.LEFT):
        keyboard.tap(intent)
    assert (game.screen.explanation()[0], "opens no curse" in game.screen.warning()) == ("Master", True)
    keyboard.press("begin")
    assert game.app.session.view().options.opponent == "master"


def test_the_codex_shows_what_a_run_has_held_and_veils_the_rest(open_game):
    game = open_game()
    game.app.begin_run(game.app.new_options())
    held = {copy.id for copy in game.app.session.view().deck if game.app.catalog.cards[copy.id].is_spirit}
    game.app.show_title()
    press_entry(Mouse(game), "codex")
    assert {leaf.subject.id for leaf in game.screen.leaves if leaf.known} == held
    assert len(game.screen.leaves) > len(held)


def test_a_past_night_is_watched_to_its_end_without_touching_the_saved_run_and_walked_again(open_game):
    game = open_game()
    app, mouse = game.app, Mouse(game)
    app.begin_run(options := replace(app.new_options(), seed=11))
    past = app.session
    while len(past.log.steps) < 12:
        step(past, "random")
    app.begin_run(replace(options, seed=12))
    saved = app.session.state_hash()
    app.show_title()
    press_entry(mouse, "history")
    mouse.press("watch")
    replay = game.screen
    assert isinstance(replay, ReplayScreen)

    mouse.press("step")
    paused_at = replay.playback.done
    game.tick(50)
    assert (replay.playing, replay.playback.done) == (False, paused_at)
    mouse.press("play")
    for _ in range(3000):
        game.tick(not replay.ended)
    game.draw()
    assert (game.screen, replay.playback.session.state_hash()) == (replay, past.state_hash())

    mouse.press("leave")
    assert (type(game.screen), app.session.state_hash()) == (HistoryScreen, saved)
    app.keeper.files.replay_of(game.screen.night.id).unlink()
    assert "no replay" in HistoryScreen(app).refusal("watch")
    mouse.press("again")
    mouse.press("yes")
    assert app.session.view().options == options
