import io
import json
import wave

import pytest
from msgspec.structs import replace
from PIL import Image

from components import board_actions as do
from components.board import Phase
from components.run import Crossroads
from components.terms import PLAYER
from game.mods.problems import ContentError
from game.ui.audio.decoding import decode
from game.ui.board import layout
from game.ui.board.screen import BoardScreen
from game.ui.input.intents import Intent
from game.ui.screens.mods import ModsScreen
from tests.ui.devices import Keyboard, Mouse, Pad
from tests.ui.pilot import Pilot

MOTH = {"id": "moth", "name": "Moth", "ap": 10, "hp": 10, "cost": 10}
MAGENTA = (255, 0, 255)


def install(home, *cards, name="moths"):
    folder = home / "mods" / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cards.json").write_text(json.dumps(cards, indent=1))
    return folder


def wav(seconds):
    with wave.open(buffer := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)) * 80 * seconds)
    return buffer.getvalue()


def hand(game):
    return game.screen.director.seat.view.hand


def to_first_turn(game, device):
    pilot = Pilot(game, device)
    pilot.settle()
    device.press("main")
    pilot.settle()
    assert game.screen.director.seat.view.turn.phase is Phase.PREPARE
    return pilot


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard, Pad])
def test_a_mod_is_turned_off_and_on_and_its_card_is_tried(open_game, home, device_kind):
    install(home, MOTH)
    game = open_game()
    device = device_kind(game)
    device.press("mods")
    device.press(1)
    assert "moths:moth" not in game.app.catalog.cards
    assert game.app.keeper.files.settings.read().disabled_mods == ("moths",)
    device.press(1)
    device.press("try")
    device.press(0)

    assert isinstance(game.screen, BoardScreen)
    assert hand(game)[-1].id == "moths:moth"
    assert not (home / "run.json").exists()


def test_reloading_finds_a_new_mod_and_shows_its_problems(open_game, home):
    game = open_game()
    mouse = Mouse(game)
    mouse.press("mods")
    install(home, MOTH, MOTH | {"id": "bad", "element": "fier"})
    mouse.press("reload")
    game.send("on_mouse_motion", *mouse.place_of(1))
    game.tick()
    game.draw()

    (problem,) = (group.first for group in game.screen.problems)
    assert (problem.card, "did you mean 'fire'" in problem.message) == ("bad", True)
    assert "moths:moth" in game.app.catalog.cards


def test_f5_in_practice_takes_up_an_edit_or_says_what_broke(open_game, home):
    install(home, MOTH)
    game = open_game(practice="moth")
    install(home, MOTH | {"ap": 70})
    Keyboard(game).tap(Intent.RELOAD)
    assert game.app.catalog.cards[hand(game)[-1].id].ap == 70

    install(home, MOTH | {"ap": "much"})
    Keyboard(game).tap(Intent.RELOAD)
    assert isinstance(game.screen, ModsScreen)
    assert game.screen.problems[0].first.place == "[0].ap"


def test_trying_an_unknown_card_names_the_nearest(open_game):
    with pytest.raises(ContentError, match="did you mean 'yurei'"):
        open_game(practice="yurey")


def test_practice_leaves_the_saved_run_and_the_codex_alone(open_game, home):
    install(home, MOTH)
    game = open_game()
    Mouse(game).press("begin")
    saved = [(home / name).read_bytes() for name in ("run.json", "profile.json")]
    game.app.practise("moths:moth")
    mouse = Mouse(game)
    to_first_turn(game, mouse)
    mouse.press("menu")
    mouse.press("leave")

    assert isinstance(game.screen, ModsScreen)
    assert [(home / name).read_bytes() for name in ("run.json", "profile.json")] == saved


def test_a_mods_picture_and_sound_reach_the_board(open_game, home, monkeypatch):
    folder = install(home, MOTH | {"picture": "Moth.PNG", "sound": "moth.wav"})
    Image.new("RGB", (300, 90), MAGENTA).save(folder / "moth.png")
    (folder / "moth.wav").write_bytes(wav(1))
    played = []
    monkeypatch.setattr("game.ui.audio.speaker.Speaker.start", lambda _, read, *__, **___: played.append(read(10**6)))
    game = open_game(practice="moth")
    to_first_turn(game, Mouse(game)).command(do.Summon(3, 4))
    game.tick(20)

    red, green, blue = game.picture().getpixel(tuple(map(round, layout.spot(4, 3, 0).centre)))
    assert min(red, blue) > green + 100
    assert decode(wav(1)) in played


def test_damaged_media_and_strange_text_are_drawn_without_harm(open_game, home, caplog):
    strange = "{0} {name} %s <b>\n\x1b[31m{color (1,2,3)} 🦊 " + "W" * 50
    card = {"name": strange, "lore": strange * 20, "figure": "../../board", "picture": "a.png", "sound": "a.wav"}
    folder = install(home, MOTH | card)
    Image.effect_noise((200, 200), 50).save(folder / "a.png")
    (folder / "a.wav").write_bytes(wav(1))
    game = open_game()
    for name in ("a.png", "a.wav"):  # after they were checked
        (folder / name).write_bytes((folder / name).read_bytes()[:40])
    game.app.practise("moths:moth")
    to_first_turn(game, Mouse(game)).command(do.Summon(3, 4))
    game.tick(20)
    game.draw()

    assert game.screen.director.stage.figures[4].card.id == "moths:moth"
    assert "a.png cannot be read" in caplog.text
    assert "a.wav cannot be played" in caplog.text


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard])
@pytest.mark.parametrize(("spell", "tile", "struck"), [("straw_nail", 6, 6), ("fox_window", None, 10)])
def test_a_spell_is_cast_with_or_without_a_target(open_game, catalog, device_kind, spell, tile, struck):
    game = open_game(practice=spell)
    pilot = to_first_turn(game, device_kind(game))
    pilot.command(do.Cast(3, tile))
    pilot.settle()

    view = game.screen.director.seat.view
    assert [copy.id for copy in view.sides[PLAYER].spent] == [spell]
    hurt = view.tiles[struck].spirit
    assert hurt.hp < catalog.cards[hurt.card.id].hp


def test_a_run_waits_for_its_mod_and_follows_a_rename(open_game, home):
    folder = install(home, MOTH)
    (folder / "summoners.json").write_text(json.dumps({"patch": "pilgrim", "deck": ["moth"] * 8}))
    game = open_game()
    mouse = Mouse(game)
    for control in ("begin", "skip", "menu", "title", "mods", 1):
        mouse.press(control)
    game.tick()
    saved = (home / "run.json").read_bytes()
    assert game.app.session is None
    assert "not loaded: moths." in game.app.notice.text

    install(home, MOTH | {"id": "luna", "formerly": "moth"})
    mouse.press(1)
    assert (home / "run.json").read_bytes() == saved
    view = game.app.session.view()
    assert (view.scene, {copy.id for copy in view.deck}) == (Crossroads(), {"moths:luna"})

    for control in ("back", "records", "codex"):
        mouse.press(control)
    assert [leaf.subject.id for leaf in game.screen.leaves if leaf.known] == ["moths:luna"]


def test_playing_the_last_card_does_not_leave_the_focus_on_end_turn(open_game, catalog):
    no_draw = replace(catalog.tuning, board=replace(catalog.tuning.board, first_turn_draw=False))
    game = open_game(practice="night_parade", catalog=replace(catalog, tuning=no_draw))
    pilot = to_first_turn(game, Keyboard(game))
    pilot.command(do.Cast(3))
    pilot.settle()
    assert game.screen.focused().id == layout.InHand(2)
