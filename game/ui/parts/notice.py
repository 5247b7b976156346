"""A short message over whatever is showing: a refusal, or trouble with a file."""

from game.ui import theme
from game.ui.geometry import WIDTH, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import measure, wrap

_WIDEST = 760
_STYLE = theme.Type(20)


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._seconds = 0.0

    def show(self, text: str, seconds: float = 3) -> None:
        self.text, self._seconds = text, seconds

    def update(self, seconds: float) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            self.text = ""

    def draw(self, painter: Painter) -> None:
        if self.text:
            lines, alpha = wrap(self.text, _STYLE, _WIDEST), min(1, self._seconds * 3)
            width, height = max(measure(line, _STYLE) for line in lines), _STYLE.leading * len(lines)
            centre = Point(WIDTH / 2, 30 + height / 2)
            painter.picture("ui/plaque", Box.around(centre, width * 1.08 + 70, height * 1.2 + 26), theme.BLOOD, alpha)
            painter.paragraph(self.text, Box.around(centre, _WIDEST, height), _STYLE, theme.GOFUN, Align.CENTRE, alpha)
