"""What the opponent says."""

import random

from components.definitions import Cue, EncounterDef
from components.terms import Text
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted_block, wrap

BUBBLE = Box(998, 22, 276, 84)
SHOWN_SECONDS = 5.0
QUIET_SECONDS = 12.0
"""How long before it remarks on the same kind of thing again."""


class Speech:
    def __init__(self, encounter: EncounterDef) -> None:
        self.line: Text | None = None
        self._lines = encounter.speech
        self._chance = random.Random()  # cosmetic: apart from the game's streams
        self._clock = 0.0
        self._said_at: dict[Cue, float] = {}

    def say(self, cue: Cue) -> None:
        if cue in self._lines and self._clock - self._said_at.get(cue, -QUIET_SECONDS) >= QUIET_SECONDS:
            self.line, self._said_at[cue] = self._chance.choice(self._lines[cue]), self._clock

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self.line and self._age() > SHOWN_SECONDS and Cue.DEFEAT not in self._said_at:
            self.line = None

    def draw(self, painter: Painter, tr: Translator, box: Box = BUBBLE) -> None:
        if self.line:
            words, width = tr("speech.quoted", words=tr.pick(self.line)), box.width - 36
            style = theme.SPEECH if len(wrap(words, theme.SPEECH, width)) < 3 else theme.SPEECH._replace(size=17)
            style = fitted_block(words, style, width, box.height - 10)
            text = Box.around(box.centre, width, len(wrap(words, style, width)) * style.leading)
            alpha = min(1, self._age() * 5)
            painter.picture("ui/speech", box, theme.SUMI, 0.92 * alpha)
            painter.picture("ui/rule", Box(text.left, box.bottom - 4, width, 5), theme.VERMILION, alpha)
            painter.paragraph(words, text, style, theme.GOFUN, Align.CENTRE, alpha)

    def _age(self) -> float:
        return self._clock - max(self._said_at.values())
