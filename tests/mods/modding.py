"""Mods for tests, written to disk as a modder would leave them."""

import io
import json
import zipfile

from PIL import Image

from game.mods.loader import lay_mods
from game.mods.manifest import open_mod
from tests.cards import base_game, skill, spirit

WORDS = {"en": "words"}
SPEECH = {"start": [WORDS] * 2, "attack": [WORDS], "hit": [WORDS], "defeat": [WORDS]}
FOE = {"id": "foe", "kind": "opponent", "name": WORDS, "place": WORDS, "deck": ["fox"], "speech": SPEECH}
TALE = {"id": "tale", "name": WORDS, "text": WORDS, "answers": [{"label": WORDS, "outcome": WORDS, "card": "fox"}]}
SUMMONER = {"id": "nun", "name": WORDS, "figure": "monk", "deck": ["fox"] * 8}
WAV = b"RIFF\x24\0\0\0WAVEfmt "


def card(identity, *skills, **fields):
    return {"id": identity, "name": f"The {identity}", **spirit(10, 20, *skills), **fields}


def reviving(identity, into):
    return card(identity, skill("revive", creature_id=into))


FOX = card("fox")


def png(width=8, height=8):
    Image.new("1", (width, height)).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def as_bytes(value):
    return value if isinstance(value, bytes) else json.dumps(value, indent=1).encode()


def write(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(value))
    return path


def write_folder(path, files):
    for name, value in files.items():
        write(path / name, value)
    return path


def write_zip(path, files, top="", method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, value in files.items():
            archive.writestr(zipfile.ZipInfo(top + name), as_bytes(value), method)
    return path


class Loaded:
    def __init__(self, *paths, disabled=()):
        self.catalog, self.mods = lay_mods(base_game(), [open_mod(path) for path in paths], disabled)
        self.problems = [problem for mod in self.mods for problem in mod.problems]
        self.errors = [problem for problem in self.problems if problem.is_error]
        self.warnings = [problem for problem in self.problems if not problem.is_error]
        self.cards = {name: card for name, card in self.catalog.cards.items() if ":" in name}

    @property
    def error(self):
        """The message of the only one."""
        assert len(self.errors) == 1, self.errors
        return self.errors[0].message
