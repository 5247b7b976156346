"""Bakes the assets: python -m tools.art [group ...]

`figures` bakes those whose source has changed, and `figures NAME ...` those named.
"""

import argparse

from tools.art import cast
from tools.art.painters import backdrops, board, effects, entrances, figures, fonts, icons, items, nodes, plates, ui

GROUPS = {
    "backdrops": backdrops.bake,
    "entrances": entrances.bake,
    "board": board.bake,
    "plates": plates.bake,
    "effects": effects.bake,
    "ui": ui.bake,
    "nodes": nodes.bake,
    "figures": figures.bake,
    "items": items.bake,
    "icons": icons.bake,
    "fonts": fonts.bake,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.art", description="Bake the pictures and fonts under assets/."
    )
    parser.add_argument("groups", nargs="*", metavar="group", help=f"any of {', '.join(GROUPS)}; all by default")
    words = parser.parse_args().groups or list(GROUPS)
    names = [word for word in words if word in cast.NAMES and word not in GROUPS] if "figures" in words else []
    groups = [word for word in words if word not in names]
    if unknown := [group for group in groups if group not in GROUPS]:
        parser.error(f"no such group or figure: {', '.join(unknown)} (the groups are {', '.join(GROUPS)})")
    for group in groups:
        print(f"Baking {group}", flush=True)
        if group == "figures":
            figures.bake(names)
        else:
            GROUPS[group]()


if __name__ == "__main__":
    main()
