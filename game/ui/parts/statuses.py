"""A status effect's icon, with the turns that it has left."""

from components.definitions import Catalog
from components.triggers import Afflict
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.pictures import has_picture
from game.ui.parts.figures import draw_glyph


def draw_status(painter: Painter, catalog: Catalog, borne: Afflict, box: Box) -> None:
    """A boon is ringed with green and a bane with violet. One with no icon of ours bears its first letter."""
    status = catalog.statuses.get(borne.status)
    painter.picture("ui/disc", box.grown(1.5), theme.JADE if status and status.is_boon else theme.VIOLET)
    painter.picture("ui/disc", box, theme.SUMI)
    if status and has_picture(f"statuses/{status.icon}.png"):
        painter.picture(f"statuses/{status.icon}", box)
    else:
        name = next(iter(status.name.values()), status.id) if status else borne.status
        draw_glyph(painter, name[:1].upper(), box.centre, box.width * 0.7, ink=theme.GOFUN)
    if borne.turns:
        corner = box.at(box.width * 0.92, box.height * 0.82)
        painter.picture("ui/disc", Box.around(corner, max(15, box.width * 0.56)), theme.GOFUN)
        painter.text(
            str(borne.turns), corner, theme.BODY.at_height(max(14, box.width * 0.53)), theme.SUMI, Align.CENTRE
        )
