from msgspec.structs import asdict

from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.input.intents import BINDINGS, DIRECTIONS, Intent
from game.ui.input.labels import button_label, key_label
from game.ui.screen import Screen

_TOPICS = (("goal", "turn", "facing", "down"), ("clash", "land", "defilement", "ox"))
_COLUMN = 400


class HelpScreen(Screen):
    """The rules in brief, and the controls."""

    backdrop = "map"

    def controls(self) -> list[Control]:
        return [self.back_button()]

    def draw(self, painter: Painter) -> None:
        tr, figures = self.app.tr, asdict(self.app.catalog.tuning.board)
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        painter.text(tr("menu.help"), Point(48, 52), theme.HEADING)
        for column, topics in enumerate(_TOPICS):
            x, y = 48 + column * (_COLUMN + 32), 110.0
            for topic in topics:
                painter.text(tr(f"help.{topic}.title"), Point(x, y), theme.NAME, theme.GOLD)
                y = painter.paragraph(tr(f"help.{topic}", **figures), Box(x, y + 15, _COLUMN, 0), theme.BODY) + 26
        self._draw_controls(painter, Point(920, 110))
        self.draw_buttons(painter)

    def _draw_controls(self, painter: Painter, corner: Point) -> None:
        tr = self.app.tr
        rows = [(tr("intent.move"), tr("key.arrows"), tr("button.dpad"))]
        rows += [
            (tr(f"intent.{i}"), key_label(tr, i), button_label(tr, i))
            for i in Intent
            if i not in DIRECTIONS and i in BINDINGS
        ]
        painter.text(tr("help.controls"), corner, theme.NAME, theme.GOLD)
        for index, row in enumerate(rows):
            for words, x, ink in zip(row, (0, 150, 240), (theme.GOFUN, theme.WASHI, theme.WASHI), strict=True):
                painter.text(words, corner.moved(x, 28 + index * 26), theme.Type(16), ink)
        painter.paragraph(tr("help.mouse"), Box(corner.x, corner.y + 30 + len(rows) * 26, 320, 0), theme.BODY)
