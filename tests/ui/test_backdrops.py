import shutil

import pytest
from PIL import ImageChops, ImageStat

from game.ui.geometry import HEIGHT, WIDTH, Box, Point

PLACES = (
    *("title", "map", "emaki", "graveyard", "hunt", "police", "rest", "merchant", "tale"),
    *("cemetery", "road", "shrine", "river", "bamboo", "paddy", "village", "interior", "gate", "tomb", "ford"),
    "scales",
    *("intro_road", "intro_temple", "victory", "victory_dark", "defeat", "fallen"),
)


def frame(game, name, time=0, darkness=0, pan=0):
    from game.ui.gfx.camera import Camera

    painter = game.window.painter
    painter.begin(game.window.viewport_now(), time)
    painter.backdrop(name, darkness)
    painter.backdrops.camera = Camera(pan)
    painter.end()
    return game.read_pixels()


def distance(one, another):
    return ImageStat.Stat(ImageChops.difference(one, another).convert("L")).mean[0]


@pytest.fixture
def spoilable(display, tmp_path, monkeypatch):
    """A copy of two backdrops, which the game reads in place of its own."""
    from game.ui.gfx import scenes

    for name in ("title", "river"):
        shutil.copytree(scenes.FOLDER / name, tmp_path / name)
    monkeypatch.setattr(scenes, "FOLDER", tmp_path)
    return tmp_path / "river"


def test_every_place_has_three_planes_and_all_fit_their_budget(display, caplog):
    from game.ui.gfx.scenes import FOLDER, read_scene

    assert {path.name for path in FOLDER.iterdir()} >= set(PLACES)
    for name in PLACES:
        _, pictures = read_scene(name)
        assert all(1 < max(picture.size) <= 4096 for picture in list(pictures)[:3]), name
    assert not caplog.text
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.*")) < 16_000_000


@pytest.mark.parametrize("zoom", [1, 1.3])
@pytest.mark.parametrize("lean", [Point(-1, -1), Point(1, 1)])
def test_the_camera_never_looks_past_the_edge_of_a_plane(display, zoom, lean):
    from game.ui.gfx.camera import FAR, MIDDLE, NEAR, Camera

    for nearness in (FAR, MIDDLE, NEAR):
        for camera in (Camera(0, zoom, Point(0, 0)), Camera(1, zoom, Point(WIDTH, HEIGHT))):
            seen, sheet = camera.window(nearness, 500, lean), Box(0, 0, WIDTH + 500, HEIGHT).grown(0.001)
            assert sheet.holds(Point(seen.left, seen.top))
            assert sheet.holds(Point(seen.right, seen.bottom))


def test_darkness_dims_and_reddens_by_degrees(open_game):
    game = open_game()
    colours = [ImageStat.Stat(frame(game, "river", darkness=darkness)).mean for darkness in (0, 0.3, 0.6, 1)]
    light, redness = [sum(colour) for colour in colours], [red / blue for red, _, blue in colours]
    assert light == sorted(light, reverse=True)
    assert redness == sorted(redness)
    assert redness[0] < 1 < redness[-1]


def test_the_planes_follow_the_pointer(open_game):
    game = open_game()
    pictures = []
    for x in (10, 1270):
        game.send("on_mouse_motion", "mousemove", "--window", game.window_id, x, 360)
        frame(game, "gate", 0)
        pictures.append(frame(game, "gate", 50))
    gatehouse = (430, 120, 850, 260)
    shifts = range(-16, 17)
    errors = [
        distance(pictures[0].crop(gatehouse), ImageChops.offset(pictures[1], dx, 0).crop(gatehouse)) for dx in shifts
    ]
    assert 6 <= shifts[errors.index(min(errors))] <= 12


def test_low_effects_show_the_same_picture_and_hold_it_still(open_game):
    game = open_game()
    rich = frame(game, "emaki", pan=0.5)
    game.window.painter.low_effects = True
    still = frame(game, "emaki", pan=0.5)
    assert distance(rich, still) < 1
    assert distance(still, frame(game, "emaki", time=20, pan=0.5)) == 0
    assert distance(still, frame(game, "emaki", pan=1)) > 5
    frame(game, "emaki", pan=0.5)
    assert distance(still, frame(game, "emaki", pan=0.5)) == 0, "it sharpens once the scroll stops"
    assert distance(still, frame(game, "emaki", darkness=1, pan=0.5)) > 5


def test_textures_do_not_pile_up(open_game):
    game = open_game()
    counts = []
    for name in ("emaki", "rest", "gate", "emaki", "tomb", "tale"):
        frame(game, name)
        made, freed = game.window.ctx.stats.texture
        counts.append(made - freed)
    assert len(set(counts[1:])) == 1


def test_an_unknown_name_shows_the_road(open_game, caplog):
    game = open_game()
    assert distance(frame(game, "../nowhere"), frame(game, "road")) == 0
    assert "../nowhere" in caplog.text


@pytest.mark.parametrize("file", ["far.jpg", "middle.webp", "scene.json"])
def test_a_damaged_or_missing_file_gives_a_placeholder_and_a_log_line(open_game, spoilable, caplog, file):
    game = open_game()
    whole, path = frame(game, "river"), spoilable / file
    for spoil in (lambda: path.write_bytes(path.read_bytes()[:200]), path.unlink):
        frame(game, "title")
        caplog.clear()
        spoil()
        spoilt = frame(game, "river")
        frame(game, "river")
        assert distance(whole, spoilt) > 1
        assert min(ImageStat.Stat(spoilt).mean) > 15
        assert caplog.text.count("river cannot be read") == 1


def test_a_shader_that_does_not_compile_leaves_the_picture_showing(open_game, tmp_path, monkeypatch, caplog):
    from game.ui.gfx import compositor

    views = [("title", 0), ("emaki", 0), ("emaki", 1)]
    game = open_game()
    shaded = [frame(game, name, pan=pan).reduce(40) for name, pan in views]
    shutil.copytree(compositor.SHADERS, tmp_path / "shaders")
    (tmp_path / "shaders" / "planes.frag").write_text("#version 330\nnot a shader")
    monkeypatch.setattr(compositor, "SHADERS", tmp_path / "shaders")

    game = open_game()
    for (name, pan), expected in zip(views, shaded, strict=True):
        assert distance(frame(game, name, pan=pan).reduce(40), expected) < 6
    assert "shown plain" in caplog.text
