"""`spiritboard mod new NAME`."""

import argparse
import json
import re
from pathlib import Path

from components.definitions import Catalog
from game.mods.files import MANIFEST, refusal
from game.mods.loader import find_mods
from game.mods.manifest import mod_id
from game.mods.namespace import BASE
from game.mods.schema import schemas
from game.saves.files import PlayerFiles

FIRST_CARD = "paper_crane"
_CARDS = """{
  "$schema": "./cards.schema.json",
  "cards": [
    {
      "id": "paper_crane",
      "name": {"en": "Paper Crane", "ja": "折鶴"},
      "element": "wind",
      "rarity": "common",
      "cost": 30,
      "ap": 20,
      "hp": 30,
      "ability_parsed": {
        "keywords": ["first_strike"],
        "effects": [
          {
            "effect_type": "triggered",
            "trigger": "on_appear",
            "target": {"scope": "enemies", "pick": "weakest"},
            "actions": [{"action": "damage", "amount": 10}]
          }
        ]
      },
      "lore": {"en": "The thousandth. Nobody remembers folding it.", "ja": "千羽目。折った覚えのある者はいない。"}
    }
  ]
}
"""


def _name(text: str) -> str:
    if not re.fullmatch(r"\w[\w -]{0,59}", text) or mod_id(text) == BASE:
        raise argparse.ArgumentTypeError("a mod's name has letters, digits, spaces, - and _, and is not 'base'")
    return text.strip()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    new = parser.add_subparsers(metavar="ACTION", required=True).add_parser("new", help="start a working mod")
    new.add_argument("name", type=_name, metavar="NAME")
    new.add_argument("--in", dest="folder", type=Path, metavar="FOLDER", help="default: the mods folder")
    new.set_defaults(run=run, with_mods=False)


def run(arguments: argparse.Namespace, base: Catalog) -> int:
    identity = mod_id(arguments.name)
    folder = (arguments.folder or PlayerFiles().mods) / arguments.name
    for rival in (mod for mod in find_mods(folder.parent) if mod.id == identity):
        raise refusal(rival.path, f"is already the mod '{identity}'; choose another name")
    manifest = {"id": identity, "name": arguments.name, "version": "1.0", "description": "", "dependencies": []}
    files = {
        MANIFEST: json.dumps(manifest, ensure_ascii=False, indent=2) + "\n",
        "cards.json": _CARDS,
        "cards.schema.json": json.dumps(schemas(base)["cards"], ensure_ascii=False, indent=1) + "\n",
    }
    try:
        folder.mkdir(parents=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise refusal(folder, f"cannot be made: {error.strerror}") from None
    print(f"Made {folder}\nEdit cards.json there, and then:")
    print(f'  spiritboard check "{folder}"')
    print(
        f"  spiritboard try {identity}:{FIRST_CARD}" if arguments.folder is None else "  move it into the mods folder"
    )
    return 0
