import json
from typing import NamedTuple

import pytest

from game.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def spiritboard(catalog, capsys, monkeypatch):
    """Runs the command in this process, on the base game that is already loaded."""
    monkeypatch.setattr(main, "load_catalog", lambda: (catalog, []))

    def run(*arguments):
        try:
            status = main.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
