"""Manifests, load order and dependencies."""

import pytest

from game.mods.loader import lay_mods
from tests.mods.modding import FOX, Loaded, card, reviving, write


def mod(*dependencies, cards=(FOX,), **manifest):
    return {"dependencies": dependencies, "cards": cards, **manifest}


def test_mods_load_after_those_they_name_and_otherwise_by_id(several):
    loaded = several(d=mod(), a=mod("C", "base"), c=mod(), b=mod(load_after=["d", "absent"]))
    assert (loaded.catalog.mods, loaded.problems) == (("c", "a", "d", "b"), [])


def test_a_circle_of_wishes_gives_way(several):
    assert several(b=mod(load_after="a"), a=mod(load_after="b")).catalog.mods == ("a", "b")


@pytest.mark.parametrize(
    ("version", "needed", "loads"),
    [
        ("1.10", "b >= 1.9", True),
        ("1.2", "b>=1.2.0", True),
        ("V１．２", "ｂ　＞＝　1.2", True),
        (2, "b >= 1.0.1", True),
        ("1.9", "b >= 1.10", False),
        (None, "b >= 1", False),
    ],
)
def test_versions_compare_as_numbers(several, version, needed, loads):
    loaded = several(a=mod(needed), b=mod(version=version))
    assert ("a:fox" in loaded.cards, len(loaded.errors)) == (loads, not loads)


def test_a_missing_or_disabled_dependency_keeps_out_all_that_need_it(several):
    loaded = several(a=mod("rivr"), b=mod("a"), c=mod("off"), off=mod(), river=mod(), disabled=["off"])
    assert loaded.catalog.mods == ("river",)
    causes = ("did you mean 'river'", "could not be loaded", "turned off")
    assert [cause in error.message for cause, error in zip(causes, loaded.errors, strict=True)] == [True] * 3


def test_a_circle_names_only_its_own_mods(several):
    loaded = several(a=mod("b"), b=mod("c"), c=mod("b"), d=mod(), e=mod("e"))
    told = {each.id: [(p.line, p.message.rpartition(", ")[2]) for p in each.problems] for each in loaded.mods}
    assert loaded.catalog.mods == ("d",)
    assert (told["b"], told["c"], told["e"]) == ([(3, "b -> c -> b")], [(3, "b -> c -> b")], [(3, "e -> e")])
    assert told["a"] == [(3, "which is turned off or could not be loaded")]


def test_the_first_of_two_mods_with_one_id_loads(several):
    loaded = several(a=mod(id="x"), b=mod(id="X", cards=[card("other")]), c=mod("x"))
    assert "already used" in loaded.error
    assert sorted(loaded.cards) == ["c:fox", "x:fox"]


def test_every_fault_of_a_manifest_is_reported(lone):
    loaded = lone(mod("a > 1", "b >=", 5, id="base", version="new"))
    assert {error.place for error in loaded.errors} == {"id", "version", *(f"dependencies[{n}]" for n in range(3))}
    assert loaded.cards == {}


def test_a_fault_in_what_is_only_shown_does_not_stop_the_mod(lone):
    loaded = lone(mod(version="beta", name=5, description=[]))
    assert (list(loaded.cards), len(loaded.errors)) == (["m:fox"], 3)


def test_another_mods_card_may_be_named_only_by_one_that_depends_on_it(several):
    loaded = several(a=mod(), b=mod("a", cards=[reviving("x", "A:fox")]), c=mod(cards=[reviving("x", "a:fox")]))
    assert "dependencies" in loaded.error
    assert (loaded.cards["b:x"].skills[0].deeds[0].card, "c:x" in loaded.cards) == ("a:fox", False)


def test_one_bad_mod_never_stops_the_others(tmp_path):
    files = {"a.json": b"{", "b.zip": b"PK", "c/mod.json": b"[", "d/x.txt": b"", "e.json": b"7", "good.json": FOX}
    for name, value in files.items():
        write(tmp_path / name, value)
    loaded = Loaded(*sorted(tmp_path.iterdir()), tmp_path / "absent")
    assert list(loaded.cards) == ["good:fox"]
    assert [each.id for each in loaded.mods if not each.errors.problems] == ["good"]


def test_mods_can_be_laid_again(several, catalog):
    first = several(a=mod(cards=[FOX | {"odd": 1}, {}]), b=mod("a"))
    again = lay_mods(catalog, first.mods)
    assert [problem for each in again.mods for problem in each.problems] == first.problems
    assert lay_mods(catalog, first.mods, ["a"]).catalog.mods == ()
