import pytest

from game.mods.document import Document
from game.mods.problems import ContentError


def load(tmp_path, raw):
    path = tmp_path / "file.json"
    path.write_bytes(raw)
    return Document(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_the_encodings_of_japanese_editors_load(tmp_path, encoding):
    assert load(tmp_path, '{"name": "雪女"}'.encode(encoding)).value == {"name": "雪女"}


@pytest.mark.parametrize(
    ("raw", "line"),
    [
        (b"", 1),
        (b'{\n"a": 1\n"b": 2}', 3),
        (b"\n" + b"[" * 5000, 2),
        (b'"\x81"', None),
    ],
    ids=["empty", "comma", "deep", "binary"],
)
def test_an_unreadable_file_is_named(tmp_path, raw, line):
    with pytest.raises(ContentError) as error:
        load(tmp_path, raw)
    (problem,) = error.value.problems
    assert problem.file == str(tmp_path / "file.json")
    assert problem.line == line


def test_a_problem_has_the_line_of_its_value(tmp_path):
    document = load(tmp_path, b'{"note": "[{\\"",\n "cards": [{"ap": 1},\n  {"id": 2,\n   "ap": 3}]}')
    problem = document.problem(("cards", 1, "ap"), "wrong")
    assert (problem.line, problem.place) == (4, "cards[1].ap")
