"""`spiritboard mod new NAME`, and `mod enable` and `mod disable` for code mods."""

import argparse
import json
import re
from pathlib import Path

from msgspec.structs import replace

from components.definitions import Catalog
from game.mods.code_mods import find_code_mods
from game.mods.files import MANIFEST, refusal
from game.mods.loader import find_mods
from game.mods.manifest import mod_id
from game.mods.namespace import BASE
from game.mods.schema import schemas
from game.mods.suggestions import did_you_mean
from game.saves.files import PlayerFiles
from game.saves.lock import locked
from game.saves.settings import Settings
from game.saves.store import UnreadableError
from game.text.translator import Translator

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
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    for action in ("enable", "disable"):
        switch = actions.add_parser(action, help=f"{action} a code mod")
        switch.add_argument("id", metavar="ID")
        switch.set_defaults(run=switch_code_mod, with_mods=False, on=action == "enable", trust=False)
    actions.choices["enable"].add_argument("--trust", action="store_true", help="let it run, past the warning")
    new = actions.add_parser("new", help="start a working mod")
    new.add_argument("name", type=_name, metavar="NAME")
    new.add_argument("--in", dest="folder", type=Path, metavar="FOLDER", help="default: the mods folder")
    new.set_defaults(run=run, with_mods=False)


def switch_code_mod(arguments: argparse.Namespace, base: Catalog) -> int:
    files, identity = PlayerFiles(), mod_id(arguments.id)
    known = [mod.id for mod in find_code_mods(files.plugins)]
    if arguments.on:
        _refuse_unknown(files, identity, known)
    if arguments.on and not arguments.trust:
        warning = Translator(base.texts, arguments.lang or "en")("code_mod.text")
        raise refusal(identity, f"{warning} To go on, add --trust.")
    try:
        with locked(files.lock) as alone:
            if not alone:
                raise refusal(files.settings.path, "the game is running: use its Mods screen, or close it first")
            settings = files.settings.read() or Settings()
            _refuse_unknown(files, identity, [*known, *settings.enabled_code_mods])  # one that is gone may still be on
            enabled = {*settings.enabled_code_mods} - {identity} | ({identity} if arguments.on else set())
            files.settings.write(replace(settings, enabled_code_mods=tuple(sorted(enabled))))
    except UnreadableError:
        raise refusal(files.settings.path, "cannot be read, so it is left as it is") from None
    except OSError as error:
        raise refusal(files.settings.path, f"cannot be written: {error.strerror}") from None
    print(f"{identity} is {'on' if arguments.on else 'off'}")
    return 0


def _refuse_unknown(files: PlayerFiles, identity: str, known: list[str]) -> None:
    if identity not in known:
        raise refusal(files.plugins, f"no code mod has the id '{identity}'{did_you_mean(identity, known)}")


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
