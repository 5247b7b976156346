"""Plaques that tell what play has unlocked."""

from collections.abc import Callable
from typing import NamedTuple

from components.definitions import Catalog
from components.run import Unlocks
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter, Warp
from game.ui.gfx.typesetting import clipped, fitted
from game.ui.motion.easing import overshoot, span
from game.ui.motion.sparks import Sparks
from game.ui.parts.curses import draw_seal
from game.ui.parts.figures import Pose, draw_leader
from systems.run.curses import curses_at

PLAQUE_SIZE = (300, 76)
_FIRST_AT, _BETWEEN, _ARRIVING, _LEAVING = 0.7, 0.8, 0.35, 0.5


class Prize(NamedTuple):
    heading: str
    name: str
    figure: str = ""
    curse: int = 0


def prizes_of(tr: Translator, catalog: Catalog, unlocks: Unlocks) -> list[Prize]:
    """Without any that a mod has taken away."""
    summoners = [catalog.summoners[summoner] for summoner in unlocks.summoners if summoner in catalog.summoners]
    curses = [curse for curse in curses_at(catalog, unlocks.curse) if curse.level == unlocks.curse][:1]
    return [
        *(Prize(tr("unlock.summoner"), tr.pick(summoner.name), summoner.figure) for summoner in summoners),
        *(Prize(tr("unlock.curse", level=curse.level), tr.pick(curse.name), curse=curse.level) for curse in curses),
    ]


class Plaques:
    """They arrive one after another, each in a burst of light, and stay for `seconds`."""

    def __init__(
        self, prizes: list[Prize], place: Callable[[int], Box], sound: Callable[[str], object], seconds: float
    ) -> None:
        self.prizes, self._place, self._sound, self._seconds = prizes, place, sound, seconds
        self._sparks, self._clock = Sparks(), 0.0

    def update(self, seconds: float) -> None:
        self._sparks.update(seconds)
        self._clock += seconds
        for index, prize in enumerate(self.prizes):
            if 0 < self._age(index) <= seconds:
                self._sparks.reward(_emblem(self._place(index)).centre, theme.VERMILION if prize.curse else theme.GOLD)
                self._sound("reward")

    def draw(self, painter: Painter) -> None:
        for index, prize in enumerate(self.prizes):
            if 0 < (age := self._age(index)) < self._seconds:
                box, arrived = self._place(index), span(age, 0, _ARRIVING)
                alpha = min(arrived * 2, (self._seconds - age) / _LEAVING, 1)
                with painter.warped(Warp(box.centre, zoom=0.8 + 0.2 * overshoot(arrived), alpha=alpha)):
                    _draw_plaque(painter, prize, box)
        self._sparks.draw(painter)

    def _age(self, index: int) -> float:
        return self._clock - _FIRST_AT - index * _BETWEEN


def _emblem(plaque: Box) -> Box:
    return Box.around(plaque.at(52, plaque.height / 2), 48)


def _draw_plaque(painter: Painter, prize: Prize, box: Box) -> None:
    emblem, room = _emblem(box), box.width - 122
    painter.picture("ui/panel", box.grown(2), theme.GOLD, 0.8)
    painter.picture("ui/panel", box, theme.NIGHT)
    painter.picture(
        "ui/glow", emblem.grown(46), theme.VERMILION if prize.curse else theme.LAMPLIGHT, 0.55, flicker=0.15
    )
    if prize.curse:
        draw_seal(painter, prize.curse, emblem)
    else:
        draw_leader(painter, prize.figure, prize.name[:1], emblem.centre.moved(0, -14), 104, Pose())
    painter.text(prize.heading, box.at(102, 24), fitted(prize.heading, theme.SMALL, room), theme.LAMPLIGHT)
    style = fitted(prize.name, theme.MENU, room)
    painter.text(clipped(prize.name, style, room), box.at(102, 49), style)
