"""What a code mod builds a battle screen from. `docs/code-mods.md` describes it."""

from components.party_actions import Choice, EndRound, Means
from game.ui import theme
from game.ui.battle.party_parts import draw_choice_mark, draw_doom, draw_figure, draw_threat, draw_tokens, draw_vitals
from game.ui.battle.party_screen import PartyScreen
from game.ui.battle.party_stage import OnFighter
from game.ui.battle.screen import BattleScreen
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, wrap
from game.ui.input.intents import Intent
from game.ui.parts.details import Details
from game.ui.parts.figures import Pose, draw_spirit

__all__ = [
    "Align",
    "BattleScreen",
    "Box",
    "Choice",
    "Control",
    "Details",
    "EndRound",
    "Intent",
    "Look",
    "Means",
    "OnFighter",
    "Painter",
    "PartyScreen",
    "Point",
    "Pose",
    "draw_choice_mark",
    "draw_doom",
    "draw_figure",
    "draw_spirit",
    "draw_threat",
    "draw_tokens",
    "draw_vitals",
    "fitted",
    "theme",
    "wrap",
]
