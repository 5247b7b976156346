"""The general who waits ahead, with its rule, beside the overview."""

from components.definitions import EncounterDef
from components.run import NodeKind
from components.run_actions import RunView
from game.text.general_text import rules_of_the_gate
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.figures import Pose, draw_leader, is_painted

OMEN = Box(852, 562, 416, 120)
_PORTRAIT = Box(OMEN.left + 9, OMEN.top + 9, 106, 102)
_WORDS = Box(OMEN.left + 126, OMEN.top + 36, OMEN.width - 138, OMEN.height - 42)


def coming_general(view: RunView) -> int | None:
    """Its node."""
    ahead = (index for index, node in enumerate(view.nodes) if node.floor > view.floor)
    return next((index for index in ahead if view.nodes[index].kind is NodeKind.GENERAL), None)


def draw_omen(painter: Painter, tr: Translator, general: EncounterDef, floors_off: int, *, lit: bool) -> None:
    painter.picture("ui/panel", OMEN.grown(2), theme.LAMPLIGHT if lit else theme.LACQUER)
    painter.picture("ui/panel", OMEN, theme.SUMI)
    painter.rectangle(_PORTRAIT, theme.BLOOD)
    if is_painted(general.figure):
        painter.picture(f"figures/{general.figure}/portrait", _PORTRAIT, flipped=True)
    else:
        draw_leader(painter, general.figure, general.glyph, _PORTRAIT.centre, _PORTRAIT.height, Pose(phase=None))
    painter.text(tr.pick(general.name), _WORDS.at(0, -16), theme.NAME, theme.CORAL, width=_WORDS.width - 100)
    distance = tr("map.general_in", count=floors_off)
    painter.text(distance, _WORDS.at(_WORDS.width, -15), theme.SMALL, theme.LAMPLIGHT, Align.RIGHT, width=94)
    painter.paragraph(tr.join(rules_of_the_gate(tr, general), "space"), _WORDS, theme.SMALL, theme.GOFUN)
