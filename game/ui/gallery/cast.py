"""Every figure, through its real rig: a strip of frames for each, and all of them at board size."""

from collections.abc import Callable
from functools import partial

from components.definitions import CardDef
from game.ui import theme
from game.ui.board.layout import figure_size
from game.ui.gallery import sheets
from game.ui.gallery.studio import Studio
from game.ui.geometry import HEIGHT, SCREEN, WIDTH, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.pictures import pictures_in
from game.ui.gfx.typesetting import fitted
from game.ui.parts.figures import IMPACT, Motion, Pose, draw_leader, draw_spirit, is_painted

Figure = Callable[[Painter, Point, float, Pose], None]

_FRAMES = [
    *(Pose(phase=phase) for phase in (0, 1.5, 3)),
    *(Pose(motion=Motion.MOVE, progress=progress) for progress in (0.15, 0.38, 0.62)),
    *(Pose(motion=Motion.ATTACK, progress=progress) for progress in (0.33, IMPACT, 0.8)),
    *(Pose(motion=Motion.HIT, progress=progress) for progress in (0.08, 0.35, 0.65)),
    *(Pose(motion=Motion.VANISH, progress=progress) for progress in (0.2, 0.42, 0.6)),
]
_FRAME_SIZE = 176
_SHEET_COLUMNS = 12


def strips(studio: Studio) -> None:
    boxes = _grid(5, 3)[::-1]  # so that vanishing is in the top row, where its mist rises into no other frame
    for name, figure in _cast(studio).items():
        entries = [(figure, pose, studio.app.tr(f"gallery.{pose.motion.name.lower()}")) for pose in _FRAMES]
        picture = studio.darkroom.develop(partial(_draw, boxes, entries, _FRAME_SIZE))
        studio.album.add("cast", name, sheets.tiled([studio.darkroom.cut(picture, box) for box in boxes], len(boxes)))


def line_up(studio: Studio) -> None:
    boxes, cells = _grid(8, 4), []
    entries = [(figure, Pose(), name) for name, figure in _cast(studio).items()]
    for first in range(0, len(entries), len(boxes)):
        page = entries[first : first + len(boxes)]
        picture = studio.darkroom.develop(partial(_draw, boxes, page, figure_size(3)))
        cells += [studio.darkroom.cut(picture, box) for box in boxes[: len(page)]]
    studio.album.add("", "cast", sheets.tiled(cells, _SHEET_COLUMNS))


def _cast(studio: Studio) -> dict[str, Figure]:
    """Every painted figure by its own name, and by its id each spirit that has a mod's picture or a stand-in."""
    painted = sorted(filter(is_painted, {picture.split("/")[1] for picture in pictures_in("figures")}))
    cast: dict[str, Figure] = {name: partial(_draw_painted, name) for name in painted}
    for catalog in (studio.catalog, *studio.app.installed.collections.values()):
        for card in catalog.cards.values():
            if card.is_spirit and (card.picture or not is_painted(card.figure)):
                cast[card.id] = partial(_draw_card, card)
    return cast


def _draw_painted(figure: str, painter: Painter, centre: Point, size: float, pose: Pose) -> None:
    draw_leader(painter, figure, "", centre, size, pose)


def _draw_card(card: CardDef, painter: Painter, centre: Point, size: float, pose: Pose) -> None:
    draw_spirit(painter, card, centre, size, pose)


def _grid(columns: int, rows: int) -> list[Box]:
    width, height = WIDTH / columns, HEIGHT / rows
    return [Box(column * width, row * height, width, height) for row in range(rows) for column in range(columns)]


def _draw(boxes: list[Box], entries: list[tuple[Figure, Pose, str]], size: float, painter: Painter) -> None:
    painter.rectangle(SCREEN, theme.SLATE)
    for box, (figure, pose, caption) in zip(boxes, entries, strict=False):
        figure(painter, box.centre.moved(0, -8), size, pose)
        style = fitted(caption, theme.SMALL, box.width - 8)
        painter.text(caption, box.at(box.width / 2, box.height - 14), style, theme.WASHI, Align.CENTRE)
