"""One file, a folder or a zip; and nothing outside it."""

import os
import zipfile

import pytest

from components.definitions import Media
from game.mods.files import read_media
from game.mods.loader import find_mods
from game.mods.problems import ContentError
from tests.mods.modding import FOX, WAV, Loaded, card, png, reviving, write, write_folder, write_zip

CARDS = [reviving("kit", "fox"), card("fox", "先制"), card(7)]
FILES = {"a.json": CARDS[0], "cards/deep/b.JSON": {"cards": CARDS[1:]}}
CLUTTER = ("cases/a.json", "Tests/a.json", "cards.schema.json", ".git/a.json", "__MACOSX/._a.json", "notes.txt")
MANIFEST = {"Mod.json": {"id": "m"}}
WAYS = {
    "folder": lambda at: write_folder(at / "m", FILES),
    "clutter": lambda at: write_folder(at / "m", FILES | dict.fromkeys(CLUTTER, b"{")),
    "unpacked twice": lambda at: write_folder(at / "x/x", FILES | MANIFEST).parent,
    "zip": lambda at: write_zip(at / "m.zip", FILES),
    "zip with a top": lambda at: write_zip(at / "M.ZIP", FILES | dict.fromkeys(CLUTTER, b"{"), "m-1.0/"),
    "zip from Windows": lambda at: write_zip(at / "x.zip", FILES | MANIFEST, "top\\"),
    "zip with dots": lambda at: write_zip(at / "x.zip", FILES | MANIFEST, "./"),
    "zip of a folder called cards": lambda at: write_zip(at / "x.zip", FILES | MANIFEST, "cards/"),
    "file with its manifest": lambda at: write(at / "x.json", {"id": "M", "version": 1, "cards": CARDS}),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_packaging_gives_the_same_cards(tmp_path, lone, way):
    loaded = Loaded(WAYS[way](tmp_path))
    assert (loaded.problems, sorted(loaded.cards)) == ([], ["m:7", "m:fox", "m:kit"])
    assert loaded.cards == lone(CARDS).cards


def test_the_mods_folder_holds_files_folders_and_zips(tmp_path):
    write_folder(tmp_path, {"a.json": FOX, "b/c.json": FOX, "x.schema.json": {}, ".h.json": FOX, "read.txt": b""})
    write_zip(tmp_path / "d.zip", {"c.json": FOX})
    assert [mod.id for mod in find_mods(tmp_path)] == ["a", "b", "d"]
    assert find_mods(tmp_path / "none") == []


@pytest.mark.parametrize(("name", "identity"), [("base", "base_mod"), (" ", "_mod"), ("My Set", "my_set")])
def test_a_file_may_have_any_name(tmp_path, name, identity):
    assert list(Loaded(write(tmp_path / f"{name}.json", FOX)).cards) == [f"{identity}:fox"]


def test_a_mod_within_a_mod_is_named_as_such(packed):
    assert "top of a mod" in packed({"a.json": FOX, "inner/mod.json": {"id": "x"}}).error


@pytest.mark.parametrize("pack", [write_folder, write_zip])
def test_pictures_and_sounds_are_found_and_read(tmp_path, pack):
    cards = [card("a", picture="Art\\狐.PNG", sound="cry.wav"), card("b", picture="near.png"), card("c", picture="")]
    files = {"cards/c.json": cards, "art/狐.png": png(), "cards/near.png": png(9), "cry.wav": WAV}
    loaded = Loaded(pack(tmp_path / ("m.zip" if pack is write_zip else "m"), files))
    a, b, c = loaded.cards.values()
    assert (loaded.problems, c.picture) == ([], None)
    assert list(map(read_media, (a.picture, a.sound, b.picture))) == [png(), WAV, png(9)]


@pytest.mark.parametrize(
    ("key", "name", "cause"),
    [
        ("picture", "fxo.png", "did you mean 'fox.png'"),
        ("picture", "cry.wav", "not a PNG"),
        ("picture", "half.png", "cut short"),
        ("sound", "fox.png", "not a WAV"),
    ],
)
def test_a_missing_or_bad_picture_or_sound_costs_only_itself(packed, key, name, cause):
    loaded = packed({"c.json": FOX | {key: name}, "fox.png": png(), "half.png": png()[:-16], "cry.wav": WAV})
    (warning,) = loaded.problems
    assert (warning.is_error, getattr(loaded.cards["m:fox"], key)) == (False, None)
    assert cause in warning.message


def test_a_lone_file_does_not_read_its_neighbours(tmp_path, lone):
    write(tmp_path / "fox.png", png())
    loaded = lone(FOX | {"picture": "fox.png"})
    assert (loaded.cards["m:fox"].picture, len(loaded.warnings)) == (None, 1)


@pytest.mark.parametrize("key", ["picture", "sound"])
@pytest.mark.parametrize("path", ["../x.png", "a/../../x.png", "..\\x.png", " ../x.png", "/x.png", "C:x.png", "{}"])
def test_a_path_that_leaves_the_mod_is_an_error(tmp_path, packed, key, path):
    outside = write(tmp_path / "x.png", png())
    loaded = packed({"c.json": [FOX | {key: path.format(outside)}, card("b")]})
    assert "leaves the mod" in loaded.error
    assert list(loaded.cards) == ["m:b"]


def test_no_link_leads_out_of_the_mod(tmp_path):
    outside = write_folder(tmp_path / "outside", {"s.json": card("secret"), "s.png": png()})
    cards = [card("a", picture="s.png"), card("b", picture="out/s.png"), card("c", picture="alias.png")]
    mod = write_folder(tmp_path / "m", {"c.json": cards, "own.png": png()})
    links = {"s.json": outside / "s.json", "s.png": outside / "s.png", "out": outside, "alias.png": "own.png"}
    for name, target in links.items():
        (mod / name).symlink_to(target)
    loaded = Loaded(mod)
    assert {name: bool(each.picture) for name, each in loaded.cards.items()} == {"m:a": 0, "m:b": 0, "m:c": 1}
    assert ["leaves the mod" in error.message for error in loaded.errors] == [True] * 3
    for member in ("s.png", "../outside/s.png"):
        with pytest.raises(ContentError, match="leaves the mod"):
            read_media(Media(str(mod), member))


def test_a_broken_link_or_a_pipe_is_reported_and_not_read(tmp_path):
    mod = write_folder(tmp_path / "m", {"c.json": FOX})
    (mod / "loop.json").symlink_to("loop.json")
    os.mkfifo(mod / "pipe.json")
    loaded = Loaded(mod, mod / "pipe.json")
    assert (list(loaded.cards), len(loaded.errors)) == (["m:fox"], 3)


@pytest.mark.parametrize("name", ["../x.json", "/x.json", "a\\..\\..\\x.json", "C:/x.json"])
def test_a_zip_with_a_path_that_leaves_it_is_refused(tmp_path, name):
    loaded = Loaded(write_zip(tmp_path / "m.zip", {"c.json": FOX, name: card("b")}))
    assert "leaves the mod" in loaded.error
    assert (loaded.cards, os.listdir(tmp_path)) == ({}, ["m.zip"])  # noqa: PTH208


def test_a_zip_that_cannot_be_unpacked_within_bounds_is_refused(tmp_path):
    assert "Deflate" in Loaded(write_zip(tmp_path / "m.zip", {"c.json": FOX}, method=zipfile.ZIP_BZIP2)).error


def test_a_name_twice_in_a_zip_is_an_error(tmp_path):
    assert "more than once" in Loaded(write_zip(tmp_path / "m.zip", {"a/c.json": FOX, "a\\c.json": FOX})).error
