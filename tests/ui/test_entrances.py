import shutil

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from components.run import Crossroads, Node, NodeKind
from game.text.general_text import rules_of_the_gate
from game.ui.entrances import EntranceScreen, open_entrance, script
from game.ui.entrances.script import FIGURE, Keyframe, placing_at, read_script
from game.ui.gfx.pictures import ASSETS, has_picture
from tests.ui.devices import Keyboard, Mouse, Pad
from tests.ui.pilot import Pilot
from tests.ui.road import stand_before

SHIPPED = sorted(path.stem for path in script.FOLDER.glob("*.json"))


def arrive(game, device, kind):
    node, road = stand_before(game, lambda node: node.kind is kind), game.screen
    device.press(node)
    while road.walk:
        game.tick()
    return road.view.nodes[node]


def generals(catalog):
    return [encounter for encounter in catalog.encounters.values() if encounter.kind.endswith("general")]


def test_keyframes_blend_and_keep_what_they_do_not_change():
    keys = (Keyframe(1, {"x": 0, "y": 5}), Keyframe(3, {"x": 100}, "linear"), Keyframe(4, {"alpha": 0}, "in"))
    assert placing_at(keys, 0.9) is None
    assert placing_at(keys, 1.5)[:2] == (25, 5)
    assert placing_at(keys, 3.5).alpha == 0.875
    assert (placing_at(keys, 9).x, placing_at(keys, 9).alpha) == (100, 0)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_script_is_short_and_uses_only_what_ships(name):
    played = read_script(name)
    assert played.titles_at + 1 < played.seconds < 4.5
    assert not played.backdrop or has_picture(f"backdrops/{played.backdrop}/scene.json")
    for track in played.tracks:
        assert track.picture == FIGURE or any(has_picture(f"{track.picture}.{kind}") for kind in ("png", "webp"))
        assert [key.time for key in track.keys] == sorted(key.time for key in track.keys)
    for cue in played.cues:
        assert not cue.sound or (ASSETS / "sounds" / "effects" / f"{cue.sound}.ogg").is_file()


def test_every_general_has_a_script_of_its_own(catalog):
    tracks = [read_script(general.id).tracks for general in generals(catalog)]
    assert all(tracks.count(each) == 1 for each in tracks)


@pytest.mark.parametrize(
    ("kind", "device_kind", "sound"),
    [
        (NodeKind.GRAVEYARD, Mouse, "dig"),
        (NodeKind.POLICE, Keyboard, "whistle"),
        (NodeKind.GENERAL, Pad, "general_enters"),
    ],
)
def test_an_entrance_plays_on_arriving_is_skipped_by_a_press_and_is_not_replayed(
    open_game, monkeypatch, kind, device_kind, sound
):
    game = open_game()
    device, heard = device_kind(game), []
    monkeypatch.setattr(game.app.sounds, "effect", heard.append)
    arrive(game, device, kind)
    assert isinstance(game.screen, EntranceScreen)
    state = game.app.session.state_hash()
    game.tick(18)
    game.draw()
    assert {"step", sound} <= set(heard)

    device.press_now("skip")
    assert len(game.app.screens) == 1
    assert game.app.session.state_hash() == state

    game = open_game()
    Mouse(game).press("continue")
    assert game.app.session.state_hash() == state
    assert not isinstance(game.screen, EntranceScreen)


def test_other_places_have_none(open_game):
    game = open_game()
    arrive(game, Mouse(game), NodeKind.REST)
    assert len(game.app.screens) == 1


def test_each_general_is_announced_with_its_terms_and_the_entrance_ends_by_itself(open_game, caplog):
    game = open_game()
    app, known = game.app, generals(game.app.catalog)
    stranger = replace(known[0], id="mod:../warlord", figure="")
    app.catalog = replace(app.catalog, encounters=app.catalog.encounters | {stranger.id: stranger})
    for general in (*known, stranger):
        open_entrance(app, Node(6, NodeKind.GENERAL, (), general.id), Crossroads())
        entrance, pictures = game.screen, []
        assert entrance.script == read_script("general" if general is stranger else general.id)
        assert entrance.billing.title == general.name["en"]
        assert entrance.billing.terms == rules_of_the_gate(app.tr, general) != ()
        for _ in range(8):
            game.tick(10)
            pictures.append(game.picture())
        assert game.screen is not entrance
        assert ImageChops.difference(pictures[0], pictures[2]).convert("L").getextrema()[1] > 100
    assert "cannot be read" not in caplog.text


@pytest.mark.parametrize(
    "damage", ['{"seconds": ', '{"seconds": 1, "titles_at": 0, "tracks": [], "camera": [[0, {"spin": 1}]]}']
)
def test_a_damaged_script_gives_way_to_the_next(tmp_path, monkeypatch, caplog, damage):
    shutil.copy(script.FOLDER / "general.json", tmp_path)
    (tmp_path / "torn.json").write_text(damage)
    monkeypatch.setattr(script, "FOLDER", tmp_path)
    assert read_script("torn", "general") == read_script("general")
    assert read_script("torn") is None
    assert "torn.json cannot be read" in caplog.text


@pytest.mark.parametrize("speed", [1, 8])
def test_the_pilot_gets_past_every_entrance(open_game, speed):
    game = open_game()
    game.app.change_settings(speed=speed)
    for kind, device in ((NodeKind.GRAVEYARD, Mouse), (NodeKind.POLICE, Pad), (NodeKind.GENERAL, Keyboard)):
        node = stand_before(game, lambda node, kind=kind: node.kind is kind)
        Pilot(game, device(game)).travel(node)
        assert game.app.session.view().trail[-1] == node
        assert len(game.app.screens) == 1
