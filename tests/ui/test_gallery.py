"""`spiritboard screenshot`."""

import ctypes.util
import importlib
import json
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from game.cli.main import main

ROOT = Path(__file__).parents[2]
SMALL = ("--size", "320x180")


def screenshot(*arguments, **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, "-m", "game", "screenshot", *map(str, arguments)]
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=600, check=False)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_screen_of_the_game_is_shown(display, catalog, tmp_path):
    import game
    from game.saves.settings import Settings
    from game.ui.gallery.launch import Commission, make_gallery
    from game.ui.screen import Screen

    album = make_gallery(catalog, Commission(tmp_path / "out", (320, 240), ["screens"], Settings(language="ja")))

    for module in pkgutil.walk_packages(game.__path__, "game."):
        if module.name != "game.__main__":
            importlib.import_module(module.name)
    screens = {screen for screen in descendants(Screen) if screen.__module__.startswith("game.")}
    shown = {kind for screen in album.screens_shown for kind in screen.__mro__}
    assert screens - shown == set(), "each needs a sitting in game/ui/gallery/programme.py"
    assert album.warnings == []
    pictures = [path.read_bytes() for path in album.files]
    assert len(set(pictures)) == len(pictures)
    with Image.open(tmp_path / "out/screens/title.png") as title:
        assert title.size == (320, 240)
        assert title.getbbox() == (0, 30, 320, 210)


@pytest.mark.skipif(not ctypes.util.find_library("EGL"), reason="libEGL is not installed")
def test_with_no_display_the_effects_come_out_the_same_twice_and_the_players_files_are_left_alone(home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 2, "speed": 8}')
    (home / "run.json").write_text("damaged, and so a write would move it aside")
    before = contents(home)
    for name in ("one", "two"):
        done = screenshot(tmp_path / name, *SMALL, "--only", "effects", DISPLAY=None)
        assert (done.returncode, done.stderr) == (0, "")
    pictures = contents(tmp_path / "one")
    assert {"effects.png", "effects/lunge.png", "effects/level_up.png"} <= pictures.keys()
    for name in pictures:
        with Image.open(tmp_path / "one" / name) as one, Image.open(tmp_path / "two" / name) as two:
            # The atlas is packed in another order each time, which shows in a few pixels of moving letters.
            assert sum(ImageChops.difference(one, two).convert("L").histogram()[16:]) < one.width * one.height / 1000
    assert contents(home) == before


def test_the_cast_has_a_mods_spirit_and_every_motion_moves_it(display, home, tmp_path):
    (home / "mods/mine").mkdir(parents=True)
    card = {"id": "crane", "name": "Crane", "type": "spirit", "ap": 10, "hp": 10, "cost": 10}
    (home / "mods/mine/cards.json").write_text(json.dumps({"cards": [card]}))
    assert screenshot(tmp_path / "out", *SMALL, "--only", "cast").returncode == 0
    assert (tmp_path / "out/cast.png").exists()
    for name in ("mine-crane", "yurei"):
        with Image.open(tmp_path / f"out/cast/{name}.png") as strip:
            idle, *others = (strip.crop((left, 0, left + 64, 50)) for left in range(0, strip.width, 64))
        assert len(others) == 14
        assert all(ImageChops.difference(idle, frame).getbbox() for frame in others)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_neither_display_nor_egl_one_sentence_says_what_is_needed(tmp_path):
    done = screenshot(tmp_path / "out", DISPLAY=None, __EGL_VENDOR_LIBRARY_FILENAMES=str(tmp_path / "none.json"))
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "libegl1" in done.stderr


@pytest.mark.parametrize("size", ["1280", "0x0", "-1280x720", "319x180", "7681x720", "1280x720x2", "wide"])
def test_a_bad_size_is_wrong_usage(size, tmp_path, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["screenshot", str(tmp_path / "out"), f"--size={size}"])
    assert stop.value.code == 2
    assert f"from 320x180 to 7680x4320, found '{size}'" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["screenshot", str(tmp_path / "file/out")]) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path / 'file/out'}: pictures cannot be saved here: ")
