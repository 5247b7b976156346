"""Bakes the assets: python -m tools.art [group ...]"""

import argparse

from tools.art.painters import backdrops, board, figures, fonts, items, nodes, ui

GROUPS = {
    "backdrops": backdrops.bake,
    "board": board.bake,
    "ui": ui.bake,
    "nodes": nodes.bake,
    "figures": figures.bake,
    "items": items.bake,
    "fonts": fonts.bake,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.art", description="Bake the pictures and fonts under assets/."
    )
    parser.add_argument("groups", nargs="*", metavar="group", help=f"any of {', '.join(GROUPS)}; all by default")
    groups = parser.parse_args().groups or list(GROUPS)
    if unknown := [group for group in groups if group not in GROUPS]:
        parser.error(f"no such group: {', '.join(unknown)} (choose from {', '.join(GROUPS)})")
    for group in groups:
        print(f"Baking {group}", flush=True)
        GROUPS[group]()


if __name__ == "__main__":
    main()
