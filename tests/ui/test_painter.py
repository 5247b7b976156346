"""What reaches the screen, from whole files and from damaged ones."""

import shutil

import pytest
from PIL import Image, ImageChops

from game.ui import theme
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx import pictures, press, rigs, typesetting
from game.ui.gfx.painter import Painter
from game.ui.parts.figures import Motion, Pose, draw_leader

GREY = (90, 90, 90)


@pytest.fixture
def paint(open_game):
    game = open_game()

    def frame(draw, time=0, painter=game.window.painter):
        painter.begin(game.window.viewport_now(), time)
        painter.rectangle(SCREEN, GREY)
        draw(painter)
        painter.end()
        return game.read_pixels()

    frame.new_painter = lambda: Painter(game.window)
    return frame


@pytest.fixture
def spare_assets(tmp_path, monkeypatch):
    """A copy of the few files that these tests damage."""
    for folder in ("shaders", "pictures/figures/yurei", "pictures/figures/stranger", "pictures/ui"):
        shutil.copytree(pictures.ASSETS / folder, tmp_path / folder)
    (tmp_path / "fonts").mkdir()
    pictures.has_picture("")
    for module in (pictures, rigs, typesetting):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    monkeypatch.setattr(press, "SHADERS", tmp_path / "shaders")
    caches = (rigs.rig_of, typesetting._font_file, typesetting._has_letter, typesetting._length)
    for cache in caches:
        cache.cache_clear()
    yield tmp_path
    for cache in caches:
        cache.cache_clear()


def yurei(**pose):
    return lambda painter: draw_leader(painter, "yurei", "", SCREEN.centre, 400, Pose(**pose))


def covered(image, other=None):
    """How many pixels differ plainly from the ground, or from another picture."""
    difference = ImageChops.difference(image, other or Image.new("RGB", image.size, GREY))
    return sum(difference.convert("L").histogram()[12:])


def test_a_figure_stirs_while_idle_unless_it_is_held_still(paint):
    assert covered(paint(yurei(), 0), paint(yurei(), 0.8)) > 3000
    assert covered(paint(yurei(phase=None), 0), paint(yurei(phase=None), 0.8)) == 0


def test_a_struck_figure_flashes_white(paint):
    def bright(image):
        return sum(image.convert("L").histogram()[200:])

    assert bright(paint(yurei(motion=Motion.HIT, progress=0.02))) > 4 * bright(paint(yurei()))


def test_a_vanishing_figure_thins_to_nothing(paint):
    whole, half, gone = (covered(paint(yurei(motion=Motion.VANISH, progress=t))) for t in (0, 0.85, 1))
    assert whole > 1.5 * half > gone == 0


def test_a_frame_that_overflows_the_atlas_is_still_drawn_whole(paint):
    def scene(painter):
        painter.text("before", Point(100, 50), theme.HEADING)
        for index, name in enumerate(name for name in pictures.pictures_in("figures") if name.endswith("parts")):
            painter.picture(name, Box(index * 4, 100, 900, 600))
        painter.text("after", Point(600, 50), theme.HEADING)

    def words(painter):
        painter.text("before", Point(100, 50), theme.HEADING)
        painter.text("after", Point(600, 50), theme.HEADING)

    painter, emptied = paint.new_painter(), []
    forget = painter.forget
    painter.forget = lambda: emptied.append(forget())
    top = (0, 0, 1280, 95)
    assert covered(paint(scene, painter=painter).crop(top), paint(words).crop(top)) == 0
    assert emptied


@pytest.mark.parametrize("harm", ["missing", "cut short", "not a picture"])
def test_a_bad_picture_gives_a_placeholder_and_one_log_line(paint, spare_assets, caplog, harm):
    file = spare_assets / "pictures/ui/paper.png"
    whole = file.read_bytes()
    file.unlink()
    if harm != "missing":
        file.write_bytes(whole[:2000] if harm == "cut short" else b"hello")
    painter = paint.new_painter()
    for _ in range(2):
        image = paint(lambda painter: painter.picture("ui/paper", Box(100, 100, 200, 100)), painter=painter)
    assert covered(image) == 200 * 100
    assert caplog.text.count("ui/paper.png cannot be read") == 1


@pytest.mark.parametrize(
    ("file", "contents"),
    [
        ("parts.webp", b"RIFF"),
        ("rig.json", b"{"),
        ("rig.json", b'{"side": 0, "size": [0, 0], "accent": [0, 0, 0], "parts": [], "strike": {}}'),
    ],
)
def test_a_damaged_figure_gives_a_stand_in_and_a_log_line(paint, spare_assets, caplog, file, contents):
    (spare_assets / "pictures/figures/yurei" / file).write_bytes(contents)
    assert covered(paint(yurei(), painter=paint.new_painter())) > 10_000
    assert "yurei" in caplog.text


def test_a_missing_font_gives_another_and_a_log_line(paint, spare_assets, caplog):
    image = paint(lambda painter: painter.text("Candles", SCREEN.centre, theme.HEADING), painter=paint.new_painter())
    assert covered(image) > 500
    assert "text.otf cannot be read" in caplog.text


@pytest.mark.parametrize("source", ["#version 330\nnot a shader", "", None])
@pytest.mark.parametrize("shader", ["stamp.vert", "ripple.frag", "veil.frag"])
def test_a_shader_that_fails_is_left_out(paint, spare_assets, caplog, shader, source):
    def scene(painter):
        yurei(phase=None)(painter)
        draw_leader(painter, "yurei", "", Point(200, 360), 300, Pose(motion=Motion.VANISH, progress=0.3))

    right = (420, 0, 1280, 720)
    sound = paint(scene, painter=paint.new_painter())
    file = spare_assets / "shaders" / shader
    file.unlink() if source is None else file.write_text(source)
    image = paint(scene, painter=paint.new_painter())
    assert "cannot be used" in caplog.text
    assert covered(image.crop(right), sound.crop(right)) < 50
    assert covered(image.crop((0, 0, 420, 720))) > 5000


@pytest.mark.parametrize("size", [60, 250, 600])
def test_what_lies_beside_a_figure_in_the_atlas_does_not_show(paint, size):
    def beside(texel):
        painter = paint.new_painter()
        texture = painter._atlas.texture
        texture.write(texel * (texture.width * texture.height))
        return paint(lambda it: draw_leader(it, "pilgrim", "", SCREEN.centre, size, Pose()), 0.3, painter)

    assert covered(beside(b"\xff" * 4), beside(b"\0" * 4)) == 0


def test_darkness_dims_and_reddens_what_lies_over_the_backdrop(paint):
    def ground(darkness):
        return paint(lambda painter: painter.backdrop("road", darkness)).getpixel((640, 360))[:3]

    (red, green, _), (half_red, half_green, _) = ground(1), ground(0.5)
    assert ground(0) == GREY
    assert green < half_green < half_red and green + 15 < red < GREY[0]
