"""The row of charms that the summoner wears, under the name of the place."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.definitions import Catalog
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.parts.portraits import draw_charm

ROW = Box(20, 62, 256, 28)


@dataclass(frozen=True)
class Worn:
    charm: str


def charm_controls(charms: Sequence[str]) -> list[Control]:
    pitch = min(ROW.height + 5, ROW.width / max(1, len(charms)))
    return [Control(Worn(charm), ROW._replace(width=pitch).moved(index * pitch)) for index, charm in enumerate(charms)]


def draw_charms(painter: Painter, catalog: Catalog, charms: Sequence[str], focus: object) -> None:
    for charm, control in zip(charms, charm_controls(charms), strict=True):
        box = Box.around(control.box.centre, ROW.height)
        draw_charm(painter, catalog.cards[charm], box)
        if focus == control.id:
            painter.picture("ui/ring", box.grown(6), theme.LAMPLIGHT)
