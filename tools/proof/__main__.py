"""`python -m tools.proof [SITTING...]` prints every fault of layout and reach, with each control focused in turn."""

import argparse
from itertools import product

from game.mods.loader import load_catalog
from game.ui.gallery.programme import PROGRAMME
from tools.proof.reader import proofread
from tools.proof.sweep import SWEEP


def main() -> int:
    sittings = (*PROGRAMME["screens"], *SWEEP)
    parser = argparse.ArgumentParser(prog="python -m tools.proof", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SITTING", help="functions of the gallery; by default, all")
    parser.add_argument("--lang", choices=("en", "ja"), action="append")
    parser.add_argument("--quick", action="store_true", help="only with the focus where the gallery puts it")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - (known := {sitting.__name__ for sitting in sittings}):
        parser.error(f"no sitting is called {', '.join(unknown)}: there are {', '.join(sorted(known))}")
    chosen = [sitting for sitting in sittings if sitting.__name__ in (arguments.names or known)]
    catalog, faults = load_catalog()[0], 0
    for language, sitting in product(arguments.lang or ("en", "ja"), chosen):
        reader = proofread(catalog, language, [sitting], every_focus=not arguments.quick)
        found = dict.fromkeys([*reader.layout_faults(), *reader.reach])
        print(*found, f"{sitting.__name__} ({language}): {len(found)} faults", sep="\n", flush=True)
        faults += len(found)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
