"""Many pictures laid out as one."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from game.ui import theme

COLUMNS = 5
_THUMBNAIL, _CAPTION, _GAP = (384, 384), 26, 6


def tiled(cells: Sequence[Image.Image], columns: int) -> Image.Image:
    """They are all of one size."""
    (width, height), rows = cells[0].size, -(-len(cells) // columns)
    sheet = Image.new("RGB", (width * min(columns, len(cells)), height * rows), theme.SUMI)
    for index, cell in enumerate(cells):
        sheet.paste(cell, (index % columns * width, index // columns * height))
    return sheet


def thumbnail(picture: Image.Image, caption: str) -> Image.Image:
    small = picture.copy()
    small.thumbnail(_THUMBNAIL)
    cell = Image.new("RGB", (small.width + _GAP, small.height + _CAPTION + _GAP), theme.SUMI)
    cell.paste(small, (_GAP // 2, _GAP))
    ImageDraw.Draw(cell).text(
        (_GAP, cell.height - _CAPTION / 2), caption, theme.GOFUN, ImageFont.load_default(15), "lm"
    )
    return cell
