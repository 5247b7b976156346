"""One clash with no board, fought through `spiritboard clash`."""

import functools
import io
import json
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from game.cli.main import build_parser
from tests.cards import WALL, base_game

_parser = functools.cache(build_parser)


class Figures(NamedTuple):
    atk: int
    hp: int


class Duel(NamedTuple):
    winner: str | None
    attacker: Figures
    defender: Figures
    warnings: str

    @property
    def hps(self):
        return self.attacker.hp, self.defender.hp

    @property
    def atks(self):
        return self.attacker.atk, self.defender.atk


def side(card, **details):
    return {"card": card, **details}


def duel(attacker, defender=WALL, *, warns=False, **case):
    """Each fighter is a card or a `side`. A warning fails the test unless it `warns`."""
    fighters = {"attacker": attacker, "defender": defender}
    case |= {role: given if "card" in given else side(given) for role, given in fighters.items()}
    out, err = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(out), redirect_stderr(err):
        path = Path(folder) / "case.json"
        path.write_text(json.dumps(case, ensure_ascii=False), encoding="utf-8")
        arguments = _parser().parse_args(["clash", str(path), "--json"])
        status = arguments.run(arguments, base_game())
    assert status == 0
    assert bool(err.getvalue()) == warns, err.getvalue()
    result = json.loads(out.getvalue())
    return Duel(result["winner"], Figures(**result["attacker"]), Figures(**result["defender"]), err.getvalue())
