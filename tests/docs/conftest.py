import re
import shlex

import pytest

from game.cli.main import build_parser
from tests.cli.conftest import spiritboard  # noqa: F401
from tests.docs.pages import blocks, loaded


@pytest.fixture
def mods(home):
    (home / "mods").mkdir(parents=True)
    return home / "mods"


@pytest.fixture
def follow(spiritboard, mods, monkeypatch):  # noqa: F811
    """Saves each file and runs each command of a text, in order. Returns what the mods folder then holds."""
    monkeypatch.chdir(mods)

    def run(text):
        for language, body in blocks(text):
            if language != "sh":
                path = mods / re.match(r"(?://|#) (\S+\.\w+)\n", body)[1]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(body, encoding="utf-8")
                continue
            program, *arguments = shlex.split(body)
            assert program == "spiritboard"
            if arguments[0] == "try":  # it would open a window
                assert build_parser().parse_args(arguments).card in loaded(mods).cards
            else:
                ran = spiritboard(*arguments)
                assert (ran.status, ran.err) == (0, ""), ran.out
        return loaded(mods)

    return run
