"""Choosing who fights beside the summoner."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.run import Muster
from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy
from game.session import Session
from game.text.party_text import describe_active
from game.text.rules_text import describe_skills
from game.text.tooltips import tooltips_for
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.input.intents import Intent
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import Details, card_details
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.screen import Screen
from game.ui.screens.card_grid import page_count
from game.ui.screens.road import RoadScreen
from systems.cards import printed
from systems.platform.enemies import encounter_of, enemies_in

if TYPE_CHECKING:
    from game.ui.app import App

COLUMNS, PAGE = 6, 12
_LORE = Box(330, 566, 660, 80)
PROCEED = Choose(Verb.PROCEED)
_FOES = Box(900, 190, 350, 390)


class MusterScreen(RoadScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        assert isinstance(self.view.scene, Muster)
        self.order = self.view.scene.fight.order
        self.backdrop = encounter_of(app.catalog, self.order).backdrop
        self._enemies = enemies_in(app.catalog, self.order)
        self._spirits = [option for option in self.view.choices if option.action.verb is Verb.ENLIST]
        self.focus, self._page = PROCEED, 0

    def take_over_from(self, earlier: Screen) -> None:
        if isinstance(earlier, MusterScreen):
            self.focus, self._page = earlier.focus, earlier._page
            self.app.sounds.effect("card_place")

    def controls(self) -> list[Control]:
        tr, begin = self.app.tr, self.view.choices[-1]
        controls = [Control(option.action, box, partial(self.commit, option)) for option, box in self._shown()]
        controls += [Control(index, self._foe_box(index)) for index in range(len(self._enemies))]
        if (pages := page_count(len(self._spirits), PAGE)) > 1:
            turn, label = (
                partial(setattr, self, "_page", (self._page + 1) % pages),
                tr("grid.page", page=self._page + 1, pages=pages),
            )
            controls.append(Control("page", Box(600, 660, 200, 42), turn, Look.PLAQUE, label))
        box, dimmed = Box(1020, 616, 210, 68), begin.refusal is not None
        return [
            Control(PROCEED, box, partial(self.commit, begin), Look.GRAND, tr("verb.fight"), dimmed=dimmed),
            *controls,
            *self.strip_controls(),
        ]

    def shortcut(self, intent: Intent) -> None:
        self.commit(self.view.choices[-1]) if intent is Intent.END_TURN else super().shortcut(intent)

    def draw(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        painter.rectangle(SCREEN, theme.SUMI, 0.66)
        painter.text(tr("muster.title"), Point(48, 116), theme.BUTTON)
        about = tr("muster.about", count=len(self.order.party), most=catalog.tuning.party.spirits)
        painter.text(about, Point(48, 148), fitted(about, theme.BODY, 800), theme.WASHI)
        for option, box in self._shown():
            self._draw_spirit(painter, option, box)
        painter.text(tr("muster.against"), Point(_FOES.left, 148), theme.NAME, theme.GOLD)
        for index, enemy in enumerate(self._enemies):
            box = self._foe_box(index)
            painter.picture("ui/panel", box.grown(1.5), theme.LAMPLIGHT if self.focus == index else theme.INDIGO)
            painter.picture("ui/panel", box, theme.NIGHT)
            painter.picture("ui/glow", Box.around(at := box.at(68, box.height / 2), box.height * 1.4), theme.MIST, 0.7)
            draw_spirit(painter, enemy.body, at, min(box.height, 120), Pose(flipped=True, phase=index * 3))
            name, figures = tr.pick(enemy.body.name), self._foe_details(index).subtitle
            painter.text(name, box.at(140, box.height / 2 - 13), fitted(name, theme.NAME, 196))
            painter.text(figures, box.at(140, box.height / 2 + 13), fitted(figures, theme.SMALL, 196), theme.WASHI)
        in_view = self._enemies[self.focus if isinstance(self.focus, int) else 0]
        painter.paragraph(tr.pick(in_view.body.lore), _LORE, theme.PROSE, theme.WASHI)
        self.draw_strip(painter)
        focused = next((option for option in self.view.choices if option.action == self.focus), None)
        self.draw_caution(painter, self.caution(focused))
        self.explain(painter, self._details())
        self.draw_buttons(painter)

    def _shown(self) -> list[tuple[Option, Box]]:
        return [
            (option, Box(48 + index % COLUMNS * 132, 176 + index // COLUMNS * 190, CARD_WIDTH, CARD_HEIGHT))
            for index, option in enumerate(self._spirits[self._page * PAGE :][:PAGE])
        ]

    def _foe_box(self, index: int) -> Box:
        pitch = min(130, _FOES.height / len(self._enemies))
        return Box(_FOES.left, _FOES.top - 14 + index * pitch, _FOES.width, pitch - 10)

    def _draw_spirit(self, painter: Painter, option: Option, box: Box) -> None:
        tr, catalog, place = self.app.tr, self.app.catalog, option.action.index
        copy, chosen = self.order.deck[place], place in self.order.party
        draw_card(painter, tr, catalog, copy, box, lit=self.focus == option.action, dim=not chosen)
        if chosen:
            painter.picture("ui/seal", seal := Box.around(box.at(box.width - 14, 88), 32), theme.LACQUER)
            painter.text(str(self.order.party.index(place) + 1), seal.centre, theme.NAME, theme.GOFUN, Align.CENTRE)
        left = self._hp(copy)
        words = (
            tr("muster.fallen")
            if not left
            else tr("muster.wounded", hp=left)
            if copy.wounds
            else tr("party.level", level=copy.level)
        )
        ink = theme.CORAL if copy.wounds else theme.WASHI
        painter.text(words, box.at(box.width / 2, box.height + 14), fitted(words, theme.SMALL, 124), ink, Align.CENTRE)

    def _hp(self, copy: CardCopy) -> int:
        return max(0, printed(self.app.catalog.cards[copy.id], copy).hp - copy.wounds)

    def _details(self) -> Details | None:
        if isinstance(self.focus, Choose) and self.focus.verb is Verb.ENLIST:
            copy = self.order.deck[self.focus.index]
            details = card_details(self.app.tr, self.app.catalog, copy, self._hp(copy))
            return details._replace(
                paragraphs=(describe_active(self.app.tr, self.app.catalog, copy), *details.paragraphs), corner=""
            )
        return self._foe_details(self.focus) if isinstance(self.focus, int) else None

    def _foe_details(self, index: int) -> Details:
        tr, catalog, enemy = self.app.tr, self.app.catalog, self._enemies[index]
        figures = f"{tr('card.atk', value=enemy.body.ap)} · {tr('card.hp', value=enemy.body.hp)}"
        moves = tr.join(tr.pick(catalog.actions[action].name) for action in enemy.actions)
        lines = [tr("muster.moves", moves=moves)] * bool(moves) + describe_skills(tr, enemy.body.skills)
        lines += [tr("muster.bolts", percent=enemy.bolts_below)] * bool(enemy.bolts_below)
        level, tips = tr("party.level", level=enemy.level), tuple(tooltips_for(tr, enemy.body.skills))
        return Details(tr.pick(enemy.body.name), figures, tuple(lines), corner=level, tips=tips)
