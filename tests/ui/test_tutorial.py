"""The tutorial, played by following its arrow."""

import random
import shutil

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.terms import OPPONENT, PLAYER
from game.tutorial import script
from game.tutorial.lesson import Lesson
from game.tutorial.script import Bout, load_tutorial
from game.ui.board.layout import InHand, OnTile
from game.ui.input.intents import Intent
from tests.ui.devices import Keyboard, Mouse, Pad
from tests.ui.title import press_entry

WORDS_A_MINUTE, SECONDS_A_PRESS = 150, 2


def showing(game):
    return type(game.screen).__name__


def wait_for_the_teacher(game):
    for _ in range(300):
        if getattr(game.app.screens[0], "is_teaching", True):
            return
        game.tick()
    pytest.fail("the teacher never spoke again")


def follow_the_arrow(game, device):
    """One press. Returns what the paper told the pupil to do."""
    wait_for_the_teacher(game)
    game.read_the_screen()
    screen = game.app.screens[0]
    told = screen.instruction()
    if wanted := screen.wanted():
        device.press_now(wanted.id)
    else:
        device.tap(Intent.CANCEL)
    return told


def play_by_the_script(catalog):
    """With no window. Returns the last view of each bout."""
    lesson, views = Lesson(*load_tutorial(catalog)), []
    for chapter in lesson.script.chapters:
        session = lesson.lay_out(chapter) if isinstance(chapter, Bout) else None
        for step in chapter.steps:
            assert lesson.step is step
            while session and session.battle.outcome is None:
                if session.battle.acting == OPPONENT:
                    lesson.play_teacher(session)
                elif step.do != do.Pass() and lesson.wants(session, do.Pass()):
                    lesson.act(session, do.Pass())
                else:
                    break
            lesson.act(session, step.do) if step.do else lesson.go_on()
        views += [session.battle.view(PLAYER)] if session else []
    return views


def test_it_teaches_the_base_games_numbers(catalog):
    assert load_tutorial(catalog)[0].tuning == catalog.tuning


def test_each_bout_is_won_whatever_the_game_is_rebalanced_to(catalog):
    board = replace(catalog.tuning.board, income=1, set_cost=99, atk_per_candle=70, opening_hand=0, ox_round=1)
    dark = replace(catalog.tuning.run.darkness, strength_from=99, strength_atk=0)
    tuning = replace(catalog.tuning, board=board, run=replace(catalog.tuning.run, darkness=dark))
    cards = {name: replace(card, ap=1, hp=1, cost=99) for name, card in catalog.cards.items()}

    views = play_by_the_script(replace(catalog, tuning=tuning, cards=cards))

    assert [view.victor for view in views] == [PLAYER, PLAYER]
    assert views == play_by_the_script(catalog)


def test_what_the_teacher_says_of_land_and_darkness_is_so(catalog):
    first, _ = play_by_the_script(catalog)
    assert first.tiles[9].spirit.hp == 10  # a level less of land, and it would have fallen

    lesson = Lesson(*load_tutorial(catalog))
    for darkness, left in ((lesson.script.chapters[1].darkness, 1), (lesson.script.chapters[2].darkness, 0)):
        session = lesson.lay_out(replace(lesson.script.chapters[2], darkness=darkness))
        for seat, action in ((PLAYER, do.Move(6, 7)), (PLAYER, do.EndTurn()), (OPPONENT, do.EndTurn())):
            session.act(seat, action)
        session.act(PLAYER, do.AttackKing(7))
        assert session.battle.view(PLAYER).sides[OPPONENT].candles.lit == left


@pytest.mark.parametrize(("device_kind", "word"), [(Mouse, "Click"), (Keyboard, "Enter"), (Pad, "ress A")])
def test_it_is_played_through_in_under_five_minutes_and_keeps_nothing(open_game, device_kind, word):
    game = open_game()
    device, installed = device_kind(game), game.app.catalog
    press_entry(device, "tutorial")
    lesson, began, told = game.screen.lesson, game.app.clock, []

    while showing(game) != "Farewell":
        told.append(follow_the_arrow(game, device))
        assert len(told) < 60

    assert sum(word in line for line in told) > len(told) / 2
    words = sum(len(step.say["en"].split()) for chapter in lesson.script.chapters for step in chapter.steps)
    assert game.app.clock - began + len(told) * SECONDS_A_PRESS + words / WORDS_A_MINUTE * 60 < 5 * 60
    device.press("title")
    assert (game.app.catalog, game.app.session, game.app.keeper.profile.codex) == (installed, None, ())


def test_a_wrong_move_changes_nothing_and_the_paper_says_how_to_get_back(open_game):
    game = open_game()
    keys = Keyboard(game)
    press_entry(keys, "tutorial")
    follow_the_arrow(game, keys)
    board = game.screen
    before = board.match.view()

    keys.bring(InHand(1), OnTile(4))
    keys.press(do.Summon(1, 4))

    assert (board.match.view(), game.app.notice.text) == (before, "Not that, just now. Do as my paper says.")
    assert board.instruction() == "That is the wrong one. Press Esc to let go."


def test_undo_leaves_a_lesson_where_it_is(open_game):
    game = open_game()
    keys = Keyboard(game)
    press_entry(keys, "tutorial")
    board = game.screen
    while board.lesson.done < 2:
        follow_the_arrow(game, keys)
    wait_for_the_teacher(game)
    before = board.match.view()
    assert board.match.session.undo_refusal(PLAYER) is None

    keys.tap(Intent.UNDO)

    assert (board.match.view(), game.app.notice.text) == (before, game.app.tr("tutorial.no_undo"))


def test_no_fumbling_strands_the_pupil(open_game):
    game = open_game()
    app, dice = game.app, random.Random(1)
    keys = Keyboard(game)
    keys.tap = lambda intent: app.on_intent(intent, app.device)
    press_entry(keys, "tutorial")
    fumbles = [intent for intent in Intent if intent not in (Intent.FULLSCREEN, Intent.MENU)]

    for _ in range(200):
        for intent in dice.choices(fumbles, k=4):
            if showing(game) in ("BoutScreen", "GraveScreen", "CommandMenu"):
                keys.tap(intent)
                game.tick()
        while showing(game) not in ("BoutScreen", "GraveScreen", "CommandMenu", "Farewell"):
            keys.tap(Intent.CANCEL)
        for _ in range(3):
            if showing(game) == "Farewell":
                return
            follow_the_arrow(game, keys)
    pytest.fail(f"stuck at step {app.screens[0].lesson.done + 1}")


@pytest.mark.parametrize("lesson", [None, "{", '{"pupil": 3}'])
def test_a_damaged_lesson_is_named_and_the_title_stays(open_game, tmp_path, monkeypatch, lesson):
    folder = shutil.copytree(script.BASE_GAME / "tutorial", tmp_path / "tutorial")
    (folder / "lesson.json").write_text(lesson) if lesson else (folder / "lesson.json").unlink()
    monkeypatch.setattr(script, "BASE_GAME", tmp_path)
    game, told = open_game(), []
    monkeypatch.setattr(game.app.notice, "show", told.append)
    Keyboard(game).press("accept")
    assert (showing(game), ["lesson.json" in each for each in told]) == ("TitleScreen", [True])


def test_skipping_asks_first(open_game):
    game = open_game()
    mouse = Mouse(game)
    press_entry(mouse, "tutorial")
    mouse.press("skip")
    mouse.press("back")
    assert showing(game) == "BoutScreen"
    mouse.press("skip")
    mouse.press("yes")
    assert showing(game) == "TitleScreen"


@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_a_new_player_is_offered_it_once(open_game, answer):
    game = open_game()
    Keyboard(game).press(answer)
    assert showing(game) == ("BoutScreen" if answer == "accept" else "TitleScreen")
    assert answer not in [control.id for control in open_game().screen.controls()]


def test_picking_a_card_by_keyboard_puts_the_focus_on_a_tile_that_the_paper_does_not_cover(open_game):
    game = open_game()
    keyboard = Keyboard(game)
    keyboard.press("accept")
    game.tick(100)
    keyboard.press("next")
    game.tick(10)
    keyboard.press(game.screen.wanted().id)
    game.tick()
    assert isinstance(game.screen.focused().id, OnTile)
