"""The key or button of a shortcut, on a small pale tag."""

from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure

_WIDEST = 54


def draw_prompt(painter: Painter, label: str, at: Point, size: float = 22) -> None:
    """Nothing, for an intent that has no key."""

    def draw() -> None:
        style = fitted(label, theme.BODY.at_height(size * 0.68), _WIDEST)
        box = Box.around(at, max(size, measure(label, style) + 12), size)
        shape = "ui/disc" if box.width < size * 1.4 else "ui/panel"
        painter.picture(shape, box.grown(1.5), theme.SUMI)
        painter.picture(shape, box, theme.GOFUN)
        painter.text(label, at, style, theme.SUMI, Align.CENTRE)

    if label:
        painter.keep(("prompt", label, at, size), draw)
