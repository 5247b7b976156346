import pytest

from game.cli.mod import FIRST_CARD
from tests.mods.modding import FOX, write


@pytest.mark.parametrize(("name", "identity"), [("river", "river"), ("River Folk", "river_folk"), ("河童", "河童")])
def test_a_new_mod_passes_check_and_is_in_the_game(spiritboard, home, name, identity):
    made = spiritboard("mod", "new", name)
    assert (made.status, f"try {identity}:{FIRST_CARD}" in made.out) == (0, True)
    assert spiritboard("check", home / "mods" / name, "--json").json == {"cards": 1, "errors": [], "warnings": []}
    assert spiritboard("content", "--json").json["spirits"][-1]["id"] == f"{identity}:{FIRST_CARD}"


@pytest.mark.parametrize("existing", ["river/cards.json", "river/notes.txt", "river", "River.json"])
def test_it_never_overwrites_or_takes_an_id_in_use(spiritboard, tmp_path, existing):
    path = write(tmp_path / "work" / existing, FOX)
    before = path.read_bytes()
    ran = spiritboard("mod", "new", "river", "--in", tmp_path / "work")
    assert (ran.status, ran.out, "error" in ran.err) == (1, "", True)
    assert {each: each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()} == {path: before}


@pytest.mark.parametrize("name", ["", "../up", "a/b", "a:b", "Base", ".hidden", "x" * 100])
def test_a_name_that_will_not_do_is_wrong_usage(spiritboard, home, name):
    assert (spiritboard("mod", "new", name).status, home.exists()) == (2, False)
