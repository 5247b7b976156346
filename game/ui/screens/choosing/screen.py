from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from components.definitions import CardKind
from components.run import RunOptions, Unlocks
from components.terms import CardCopy
from game.text.curse_text import describe_unlock
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Intent
from game.ui.motion.actor import Actor
from game.ui.motion.easing import ease
from game.ui.motion.particles import Particles
from game.ui.motion.sparks import Sparks
from game.ui.parts.details import PANEL, Details, card_details, draw_details
from game.ui.parts.figures import Motion, Pose
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid
from game.ui.screens.choosing import layout
from game.ui.screens.choosing.curse_panel import describe_seal, draw_curse_panel
from game.ui.screens.choosing.layout import OnCard, OnCurse, OnSummoner
from game.ui.screens.choosing.summoners import draw_about, draw_deck, draw_silhouette, draw_summoner
from game.ui.screens.curses import CursesScreen
from systems.run.curses import curse_levels, cursed
from systems.run.unlocks import open_curses, open_summoners

if TYPE_CHECKING:
    from game.ui.app import App

_WARMING_SECONDS = 0.22


def has_choice(app: App) -> bool:
    """Not on a first night, unless a mod has added a summoner, open or not."""
    held = app.keeper.profile.unlocked
    is_modded = any(":" in summoner for summoner in app.catalog.summoners)
    return held != Unlocks() or is_modded or len(open_summoners(app.catalog, held)) > 1


class ChoosingScreen(Screen):
    backdrop = "road"

    def __init__(self, app: App, begin: Callable[[RunOptions], None]) -> None:
        super().__init__(app)
        profile, self._begin = app.keeper.profile, begin
        self._everyone, self._levels = list(app.catalog.summoners), [0, *curse_levels(app.catalog)]
        self._open_summoners = open_summoners(app.catalog, profile.unlocked)
        self._open_levels = open_curses(app.catalog, profile.unlocked)
        self.summoner = profile.last_summoner if profile.last_summoner in self._open_summoners else self._everyone[0]
        self.curse = profile.last_curse if profile.last_curse in self._open_levels else 0
        self._cursed = cursed(app.catalog, self.curse)
        self._in_view = self.summoner
        self._warmth = dict.fromkeys(self._everyone, 0.0) | {self.summoner: 1.0}
        self._actor, self._sparks = Actor(), Sparks()
        self.focus = "begin"

    def controls(self) -> list[Control]:
        tr, figures, (cards, slots) = self.app.tr, self._figures(), self._cards()
        controls = [
            *(
                Control(OnSummoner(who), layout.figure_box(place, len(figures)), partial(self._choose, who))
                for place, who in enumerate(figures)
            ),
            *(
                Control(OnCurse(level), layout.seal_box(place), partial(self._choose_curse, level))
                for place, level in enumerate(self._seals())
            ),
            *(
                Control(OnCard(card), layout.card_box(place, slots), self._show_deck)
                for place, card in enumerate(cards)
            ),
            Control("begin", layout.BEGIN, self._set_out, Look.GRAND, tr("choosing.begin")),
            Control("back", layout.BACK, self.cancel, Look.PLAQUE, tr("menu.back")),
        ]
        if slots > len(cards):
            controls.append(Control("deck", layout.card_box(len(cards), slots), self._show_deck, Look.LINK, "…"))
        if len(self._everyone) > len(figures):
            controls.append(Control("earlier", layout.EARLIER, partial(self._scroll, -1)))
            controls.append(Control("later", layout.LATER, partial(self._scroll, 1)))
        if self.curse:
            controls.append(Control("curses", layout.READ_ALL, self._show_curses, Look.LINK, tr("curse.all")))
        return controls

    def shortcut(self, intent: Intent) -> None:
        if intent in (Intent.NEXT, Intent.PREVIOUS):
            place = self._open_summoners.index(self.summoner) + (1 if intent is Intent.NEXT else -1)
            self._in_view = self._open_summoners[place % len(self._open_summoners)]
            self._choose(self._in_view)
            self.focus = "begin"
        elif intent is Intent.DECK:
            self._show_deck()

    def update(self, seconds: float) -> None:
        self._actor.update(seconds)
        self._sparks.update(seconds)
        for who, warmth in self._warmth.items():
            self._warmth[who] = min(
                1, max(0, warmth + (1 if who == self.summoner else -1) * seconds / _WARMING_SECONDS)
            )

    def draw(self, painter: Painter) -> None:
        tr, catalog, (cards, slots) = self.app.tr, self._cursed, self._cards()
        painter.rectangle(SCREEN, theme.SUMI, 0.3)
        painter.picture("ui/glow", Box.around(Point(layout.STAGE.centre.x, 620), 1700, 560), theme.BLACK, 0.7)
        painter.text(tr("choosing.title"), Point(layout.STAGE.centre.x, 48), theme.HEADING, align=Align.CENTRE)
        self._draw_figures(painter)
        draw_about(painter, self._about())
        draw_deck(painter, tr, catalog, cards, slots, self.focus)
        draw_curse_panel(painter, tr, catalog, self._seals(), self._open_levels, self.curse, self.focus)
        self.draw_buttons(painter)
        if isinstance(self.focus, OnCurse):
            draw_details(painter, Details(tr("custom.curse"), paragraphs=(tr("choosing.curses.about"),)))
        else:
            card, on_card = (self.focus.id, True) if isinstance(self.focus, OnCard) else (next(iter(cards)), False)
            tips_above = PANEL.top if on_card and self.app.lingering else None
            draw_details(painter, card_details(tr, catalog, CardCopy(card)), tips_above)
        self._sparks.draw(painter)

    def _draw_figures(self, painter: Painter) -> None:
        tr, figures = self.app.tr, self._figures()
        for place, who in sorted(enumerate(figures), key=lambda each: self._warmth[each[1]]):
            summoner, box = self._cursed.summoners[who], layout.figure_box(place, len(figures))
            focused, actor = self.focus == OnSummoner(who), self._actor if who == self.summoner else Actor()
            if who in self._open_summoners:
                pose = Pose(motion=actor.motion, progress=actor.progress, phase=place * 1.7)
                draw_summoner(painter, tr, summoner, box, ease(self._warmth[who]), pose, focused=focused)
            else:
                draw_silhouette(painter, tr, summoner, box, focused=focused)
        if len(self._everyone) > len(figures):
            for name, box, mark in (("earlier", layout.EARLIER, "‹"), ("later", layout.LATER, "›")):
                painter.picture(
                    "ui/disc", Box.around(box.centre, 36), theme.LACQUER if self.focus == name else theme.SUMI
                )
                painter.text(mark, box.centre.moved(0, -3), theme.HEADING, theme.LAMPLIGHT, Align.CENTRE)

    def _about(self) -> str:
        """Of the one that has the focus, or else of the chosen one."""
        tr, who = self.app.tr, self.focus.id if isinstance(self.focus, OnSummoner) else self.summoner
        if who in self._open_summoners:
            return tr.pick(self._cursed.summoners[who].about or {})
        return tr("choosing.locked", how=describe_unlock(tr, self._cursed.summoners[who]))

    def _figures(self) -> Sequence[str]:
        return layout.window(self._everyone, self._in_view, layout.MOST_FIGURES)

    def _seals(self) -> Sequence[int]:
        return layout.window(self._levels, self.curse, layout.MOST_SEALS)

    def _deck(self) -> list[str]:
        """Its own charm first."""
        own, cards = self.app.catalog.summoners[self.summoner].deck, self._cursed.cards
        deck = self._cursed.summoners[self.summoner].deck
        return sorted(deck, key=lambda card: not (cards[card].kind is CardKind.CHARM and card in own))

    def _cards(self) -> tuple[dict[str, int], int]:
        """The copies of each card that is shown, and the slots. If some are left out, the last slot leads to all."""
        copies = Counter(self._deck())
        if len(copies) <= layout.MOST_CARDS:
            return copies, len(copies)
        return dict(list(copies.items())[: layout.MOST_CARDS - 1]), layout.MOST_CARDS

    def _choose(self, who: str) -> None:
        if who not in self._open_summoners:
            self._refuse(self.app.tr("choosing.locked", how=describe_unlock(self.app.tr, self._cursed.summoners[who])))
            return
        self.summoner = who
        self._actor.play(Motion.ATTACK, 0.6)
        self.app.sounds.effect("candle_light")

    def _choose_curse(self, level: int) -> None:
        if level not in self._open_levels:
            self._refuse(describe_seal(self.app.tr, self.app.catalog, level))
            return
        self.app.sounds.effect("darkness" if level > self.curse else "tick")
        self.curse, self._cursed = level, cursed(self.app.catalog, level)
        self._sparks.burst(
            layout.seal_box(self._seals().index(level)).centre, Particles.EMBERS, theme.VERMILION, 8, 0.5
        )

    def _refuse(self, why: str) -> None:
        self.app.sounds.effect("refuse")
        self.app.notice.show(why)

    def _scroll(self, step: int) -> None:
        """By one figure, and from either end round to the other."""
        half = layout.MOST_FIGURES // 2
        middles = self._everyone[half:-half]
        self._in_view = middles[(middles.index(self._figures()[half]) + step) % len(middles)]
        self.app.sounds.effect("page")

    def _show_deck(self) -> None:
        tr, deck = self.app.tr, [CardCopy(card) for card in self._deck()]
        name = tr.pick(self._cursed.summoners[self.summoner].name)
        self.app.open(CardGrid(self.app, name, tr("deck.count", count=len(deck)), deck))

    def _show_curses(self) -> None:
        self.app.open(CursesScreen(self.app, self.curse))

    def _set_out(self) -> None:
        self._begin(replace(self.app.new_options(), summoner=self.summoner, curse=self.curse))
