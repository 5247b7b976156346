"""What the rulebook's illustrations are made of: the game's own pictures, small."""

from collections.abc import Sequence
from typing import NamedTuple

from components.definitions import CardKind, Catalog
from components.run import MAX_DARKNESS
from components.terms import OPPONENT, PLAYER, CardCopy, Element, Seat
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import measure
from game.ui.motion.acting import Motion
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.figures import Pose, draw_leader
from game.ui.parts.gauges import draw_candles
from game.ui.parts.marks import draw_mark

HIDDEN = "?"
"""In place of a figure: a spirit that lies face down."""
_TILE = 102
_BARE = (150, 141, 120)


class Cell(NamedTuple):
    figure: str = ""
    seat: Seat = PLAYER
    element: Element = Element.NEUTRAL
    level: int = 1
    tag: str = ""
    down: bool = False
    defiled: bool = False


class Sketch:
    """Places are measured from the middle of the frame."""

    def __init__(self, painter: Painter, tr: Translator, catalog: Catalog, frame: Box) -> None:
        self.painter, self.tr, self.catalog, self.tuning = painter, tr, catalog, catalog.tuning
        self._middle = frame.centre

    def at(self, x: float, y: float) -> Point:
        return self._middle.moved(x, y)

    def tiles(self, *cells: Cell, arrows: Sequence[int] = (), size: float = _TILE) -> None:
        """In a row. An arrow points from each tile in `arrows` to the next, or to the last if it is negative."""
        boxes = [Box.around(self.at((index - (len(cells) - 1) / 2) * size, -8), size) for index in range(len(cells))]
        for cell, box in zip(cells, boxes, strict=True):
            self._land(cell, box)
        for cell, box in zip(cells, boxes, strict=True):
            self._occupant(cell, box)
        for index in arrows:
            box = boxes[abs(index)]
            self.arrow(Point(box.left if index < 0 else box.right, box.centre.y), back=index < 0)

    def arrow(self, at: Point, *, back: bool = False) -> None:
        self.painter.picture("board/arrow", Box.around(at.moved(1, 2), 46, 26), theme.SUMI, flipped=back)
        self.painter.picture(
            "board/arrow", Box.around(at, 46, 26), theme.CORAL if back else theme.LAMPLIGHT, flipped=back
        )

    def figure(self, name: str, at: Point, size: float, seat: Seat = PLAYER, pose: Pose | None = None) -> None:
        self.painter.picture("ui/glow", Box.around(at, size * 1.35), theme.WASHI, 0.5)
        draw_leader(self.painter, name, "", at, size, (pose or Pose())._replace(flipped=seat == OPPONENT, phase=at.x))

    def card(self, kind: CardKind, at: Point, index: int = 0, zoom: float = 1) -> None:
        cards = [card for card in self.catalog.cards.values() if card.kind is kind and card.collectible]
        if cards := [card for card in cards if not card.is_body]:
            box = Box.around(at, CARD_WIDTH * zoom, CARD_HEIGHT * zoom)
            draw_card(self.painter, self.tr, self.catalog, CardCopy(cards[index % len(cards)].id), box)

    def candles(self, at: Point, lit: int, most: int, seat: Seat = PLAYER, zoom: float = 1) -> None:
        draw_candles(self.painter, at.moved(-104 * zoom), lit, most, theme.SEAT_LIGHT[seat], zoom)

    def flame(self, at: Point, words: str) -> None:
        self.painter.picture("ui/soulfire", Box.around(at.moved(0, -22), 44, 72))
        self.painter.text(words, at.moved(0, 36), theme.BUTTON, theme.GHOST_FIRE, Align.CENTRE)

    def marks(self, *marks: tuple[str, str]) -> None:
        """Pictures in a row, each over its name."""
        pitch = 312 / max(3, len(marks))
        for index, (picture, name) in enumerate(marks):
            at = self.at((index - (len(marks) - 1) / 2) * pitch, -14)
            if picture.startswith("nodes/"):
                self.painter.picture("ui/disc", Box.around(at, 76), theme.WASHI)
                self.painter.picture(picture, Box.around(at, 62), theme.SUMI)
            else:
                draw_mark(self.painter, picture, Box.around(at, 70), theme.WASHI)
            self.painter.text(name, at.moved(0, 58), theme.SMALL, theme.GOFUN, Align.CENTRE, width=pitch - 4)

    def gauge(self, darkness: int) -> None:
        track = Box.around(self.at(0, 54), 270, 12)
        self.painter.picture("ui/meter", track.grown(4, 3), _BARE)
        self.painter.rectangle(track._replace(width=track.width * darkness / MAX_DARKNESS), theme.SUMI)
        at = track.at(track.width * darkness / MAX_DARKNESS, track.height / 2)
        self.painter.rectangle(Box.around(at, 3, 24), theme.VERMILION)
        self.painter.text(str(darkness), at.moved(0, 24), theme.SMALL, theme.CORAL, Align.CENTRE)

    def tag(self, words: str, at: Point, ink: theme.Colour = theme.LAMPLIGHT) -> None:
        plaque = Box.around(at, measure(words, theme.BODY) * 1.1 + 26, theme.BODY.leading + 5)
        self.painter.picture("ui/plaque", plaque, theme.SUMI)
        self.painter.text(words, at, theme.BODY, ink, Align.CENTRE)

    def _land(self, cell: Cell, box: Box) -> None:
        painter = self.painter
        painter.picture("ui/card_paper", box.grown(-1))
        if cell.element is not Element.NEUTRAL:
            painter.picture(f"board/land_{cell.element}_3", box.grown(-1))
            painter.picture(f"ui/element_{cell.element}", Box.around(box.at(13, 13), 18))
            painter.picture(f"board/level_{cell.level}", Box.around(box.at(13, 45), 38, 10.5), angle=-90)
        if cell.defiled:
            painter.text("穢", box.centre, theme.Type(52, theme.Face.BRUSH), theme.BLOOD, Align.CENTRE)

    def _occupant(self, cell: Cell, box: Box) -> None:
        painter, size = self.painter, box.width
        if cell.figure:
            feet = Box.around(box.centre.moved(0, size * 0.36), size * 0.9, size * 0.2)
            painter.picture("board/base", feet, theme.SEAT_LIGHT[cell.seat])
        if cell.figure == HIDDEN:
            painter.picture("board/talisman", Box.around(box.centre, size * 0.6, size * 0.78))
        elif cell.figure:
            pose = Pose(motion=Motion.SLUMP, progress=1) if cell.down else Pose()
            self.figure(cell.figure, box.centre.moved(0, -3), size, cell.seat, pose)
        if cell.down:
            painter.picture("board/down", Box.around(box.at(size - 15, size - 17), 24))
        if cell.tag:
            self.tag(cell.tag, Point(box.centre.x, box.bottom + 20))
