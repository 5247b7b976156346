"""Composes the sounds: python -m tools.sound [name ...]"""

import argparse
import zlib
from collections.abc import Callable
from types import ModuleType

import numpy as np

from tools.sound import voices
from tools.sound.clip import Clip
from tools.sound.dsp import Arr, Dice
from tools.sound.effects import blows, cards, interface, magic, omens
from tools.sound.output import SOUNDS, save
from tools.sound.pieces import battle, defeat, general, police, title, victory
from tools.sound.pieces import map as road


def _clips(*modules: ModuleType) -> dict[str, Clip]:
    return {name: made for module in modules for name, made in vars(module).items() if isinstance(made, Clip)}


PIECES = (title, road, battle, general, police, victory, defeat)
GROUPS: dict[str, dict[str, Callable[[Dice], Arr]]] = {
    "music": {piece.__name__.rpartition(".")[2]: piece.compose for piece in PIECES},
    "effects": _clips(cards, blows, magic, omens, interface),
    "voices": _clips(voices),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description="Compose the files in assets/sounds/.")
    parser.add_argument("names", nargs="*", metavar="name", help=f"a sound, or {', '.join(GROUPS)}; all by default")
    names = set(parser.parse_args().names or GROUPS)
    if unknown := names.difference(GROUPS, *GROUPS.values()):
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")
    for group, sounds in GROUPS.items():
        for name, compose in sounds.items():
            if names & {group, name}:
                dice = np.random.default_rng(zlib.crc32(name.encode()))
                changed = save(SOUNDS / group / f"{name}.ogg", compose(dice))
                print(f"{group}/{name}: {'written' if changed else 'unchanged'}", flush=True)


if __name__ == "__main__":
    main()
