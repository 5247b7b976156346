"""Shows figures as a painter needs to see them: python -m tools.art.look OUT.png NAME [NAME ...]

Each gets a row: large, mid-attack, as a card's portrait, and at board size on paper and on night.
"""

import argparse

import numpy as np
from PIL import Image

from tools.art import cast
from tools.art.brush.fields import Arr
from tools.art.brush.screen import resized

PAPER, NIGHT = (0.55, 0.52, 0.45), (0.06, 0.07, 0.09)
ROW = 560


def _on(ground: tuple[float, float, float], px: Arr, side: int) -> Image.Image:
    px = resized(px, side, round(side * px.shape[0] / px.shape[1]))
    return Image.fromarray((np.clip(px[..., :3] + np.array(ground) * (1 - px[..., 3:]), 0, 1) * 255).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.look", description=__doc__)
    parser.add_argument("out")
    parser.add_argument("names", nargs="+", choices=cast.NAMES, metavar="NAME")
    arguments = parser.parse_args()
    sheet = Image.new("RGB", (ROW + 600, ROW * len(arguments.names)), (60, 58, 54))
    for row, name in enumerate(arguments.names):
        figure, top = cast.paint(name, ROW), row * ROW
        still = figure.idle()
        margin = round(figure.MARGIN * figure.scale)
        sheet.paste(_on(PAPER, still[margin:-margin, margin:-margin], ROW), (0, top))
        sheet.paste(_on(PAPER, figure.attack(0.52), 370), (ROW + 4, top))
        sheet.paste(_on(PAPER, cast.portrait_of(figure).px, 224), (ROW + 376, top))
        for column, ground in enumerate((PAPER, NIGHT)):
            sheet.paste(_on(ground, still, 140), (ROW + 4 + column * 150, top + 390))
    sheet.save(arguments.out)


if __name__ == "__main__":
    main()
