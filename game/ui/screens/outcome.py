"""Victory, Defeat or Escaped, after a fight in any core."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.battle import BattleResult
from components.definitions import COINS, EncounterKind
from components.run import Gain, Report, Spoils
from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy
from game.session import Session
from game.text.stakes_text import describe_report, name_item
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.motion.acting import Motion
from game.ui.motion.easing import ease_out, span
from game.ui.motion.sparks import Sparks
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import Details, card_details, draw_details
from game.ui.parts.figures import Pose, draw_leader, draw_spirit
from game.ui.parts.marks import draw_item
from game.ui.parts.tips import draw_tips
from game.ui.screen import Screen
from game.ui.screens.pack import item_details
from game.ui.screens.road import RoadScreen
from systems.platform.enemies import staged
from systems.platform.rewards import level_span

if TYPE_CHECKING:
    from game.ui.app import App

PROCEED = Choose(Verb.PROCEED)
EXPERIENCE, LOOT = Box(60, 226, 540, 322), Box(680, 226, 550, 370)
_TIPS = Box(322, 556, 350, 154)
_COUNT_FROM, _COUNT_TO = 0.4, 1.4


class OutcomeScreen(RoadScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        assert isinstance(self.view.scene, Spoils)
        self.scene = scene = self.view.scene
        self._encounter = staged(app.catalog, scene.encounter, scene.enemies, scene.backdrop)
        self.backdrop = self._encounter.backdrop
        self.loot = [(COINS, scene.report.coins)] * bool(scene.report.coins) + [*scene.report.stowed]
        self.cards: list[tuple[CardCopy, Option | None]] = [
            (o.change.gain[0], o) for o in self.view.choices if o.change.gain
        ]
        self.cards += [(card, None) for card in scene.report.gained]
        self.focus = self.view.choices[0].action
        self._age, self._sparks = 0.0, Sparks()

    def take_over_from(self, earlier: Screen) -> None:
        """Taking a card does not count everything up again."""
        if isinstance(earlier, OutcomeScreen):
            self._age, self._sparks = max(earlier._age, _COUNT_TO), earlier._sparks
            self._sparks.reward(self._card_box(len(self.cards) - 1).centre)
            self.app.sounds.effect("reward")

    def controls(self) -> list[Control]:
        tr, proceed = self.app.tr, partial(self.commit, self.view.choices[-1])
        controls = [Control(PROCEED, Box(1020, 616, 210, 68), proceed, Look.GRAND, tr("verb.proceed"))]
        for index, (_, option) in enumerate(self.cards):
            box = self._card_box(index)
            controls.append(
                Control(option.action, box, partial(self.commit, option)) if option else Control(("card", index), box)
            )
        controls += [Control(("loot", index), self._loot_box(index)) for index in range(len(self.loot))]
        controls += [Control(("gain", index), self._gain_box(index)) for index in range(len(self.scene.gains))]
        return controls + self.strip_controls()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + self._sparks.update(seconds * self.app.settings.speed)
        if before < _COUNT_FROM <= self._age and (self.loot or self.cards):
            self.app.sounds.effect("coins" if self.scene.report.coins else "reward")
            for box in (*map(self._loot_box, range(len(self.loot))), *map(self._card_box, range(len(self.cards)))):
                self._sparks.reward(box.centre)
        for index, gain in enumerate(self.scene.gains) if before < _COUNT_TO <= self._age else ():
            if gain.levels_gained:
                self.app.sounds.effect("level_up")
                self._sparks.level_up(self._gain_box(index).at(40, 34), self.app.tr("outcome_screen.level_up"))

    def draw(self, painter: Painter) -> None:
        tr, scene = self.app.tr, self.scene
        won, lost = scene.result is BattleResult.VICTORY, scene.result is BattleResult.DEFEAT
        painter.rectangle(SCREEN, theme.SUMI, 0.72 if lost else 0.55)
        painter.picture("ui/stroke", Box.around(Point(640, 122), 460, 84), theme.LACQUER if won else theme.SLATE)
        painter.text(tr(f"outcome_screen.{scene.result}"), Point(640, 120), theme.Type(52), theme.GOFUN, Align.CENTRE)
        words = self._caption()
        painter.text(words, Point(640, 178), fitted(words, theme.PROSE, 1160), theme.WASHI, Align.CENTRE)
        if won:
            self._draw_experience(painter)
            self._draw_loot(painter)
        else:
            pose = Pose(motion=Motion.SLUMP, progress=min(1, self._age / 1.5)) if lost else Pose()
            painter.picture("ui/glow", Box.around(Point(640, 410), 600), theme.BLOOD if lost else theme.MIST, 0.5)
            draw_leader(
                painter, self.app.catalog.summoners[self.view.options.summoner].figure, "", Point(640, 410), 400, pose
            )
        self.draw_strip(painter)
        self.explain(painter, self._details())
        self.draw_buttons(painter)
        self._sparks.draw(painter)

    def explain(self, painter: Painter, details: Details | None) -> None:
        """Tooltips go beside the paper, since above it they would hide the experience."""
        if details := self.strip_details() or details:
            draw_details(painter, details)
            draw_tips(painter, details.tips * self.app.lingering, _TIPS)

    def _caption(self) -> str:
        tr, scene = self.app.tr, self.scene
        key = "spoils.choose" if scene.choice else f"outcome_screen.{scene.result}.text"
        if scene.result is BattleResult.VICTORY and self._encounter.kind is EncounterKind.PREY:
            key = "outcome_screen.kill"
        price = describe_report(tr, Report(scene.report.darkness, scene.report.candles))
        return tr.join(
            (tr(key, name=tr.pick(self._encounter.name)), price and tr("outcome_screen.price", price=price)), "space"
        )

    def _heading(self, painter: Painter, key: str, area: Box, *, empty: bool) -> None:
        painter.text(self.app.tr(key), area.at(0, 0), theme.MENU, theme.GOLD)
        painter.picture("ui/rule", Box(area.left, area.top + 16, area.width, 4), theme.ASH)
        if empty:
            painter.paragraph(self.app.tr(f"{key}.none"), area.moved(0, 32), theme.PROSE, theme.WASHI)

    def _draw_experience(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        self._heading(painter, "outcome_screen.experience", EXPERIENCE, empty=not self.scene.gains)
        summoner = catalog.summoners[self.view.options.summoner]
        for index, gain in enumerate(self.scene.gains):
            box = self._gain_box(index)
            at, size = box.at(box.height / 2 + 4, box.height / 2), box.height * 1.05
            painter.picture(
                "ui/glow",
                Box.around(at, size * 1.5),
                theme.LAMPLIGHT if self.focus == ("gain", index) else theme.MIST,
                0.7,
            )
            if gain.card:
                draw_spirit(painter, catalog.cards[gain.card.id], at, size, Pose(phase=index * 3))
            else:
                draw_leader(painter, summoner.figure, "", at, size, Pose())
            name = tr.pick(catalog.cards[gain.card.id].name if gain.card else summoner.name)
            self._draw_progress(
                painter, gain, name, Box(box.left + box.height + 16, box.centre.y, box.width - box.height - 26, 0)
            )

    def _draw_progress(self, painter: Painter, gain: Gain, name: str, line: Box) -> None:
        tr, done = self.app.tr, ease_out(span(self._age, _COUNT_FROM, _COUNT_TO))
        earned = round(gain.share * done)
        level = gain.level - gain.levels_gained * (done < 1)
        start, end = level_span(self.app.catalog, level)
        filled = min(1, (gain.exp - gain.share + earned - start) / (end - start)) if end and end > start else 1
        painter.text(name, line.at(0, -14), fitted(name, theme.Type(19), line.width - 76))
        painter.text(
            tr("outcome_screen.exp", count=earned),
            line.at(line.width, -14),
            theme.Type(19),
            theme.LAMPLIGHT,
            Align.RIGHT,
        )
        rose = gain.levels_gained and done == 1
        painter.text(
            tr("party.level", level=level), line.at(0, 11), theme.SMALL, theme.LAMPLIGHT if rose else theme.WASHI
        )
        bar = Box(line.left + 58, line.top + 7, line.width - 58, 8)
        painter.rectangle(bar.grown(1), theme.SLATE)
        painter.rectangle(bar._replace(width=bar.width * max(0, filled)), theme.GOLD)

    def _draw_loot(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        self._heading(painter, "outcome_screen.loot", LOOT, empty=not self.loot and not self.cards)
        done = ease_out(span(self._age, _COUNT_FROM, _COUNT_TO))
        for index, (item, count) in enumerate(self.loot):
            box = self._loot_box(index)
            icon = Box.around(box.at(22, box.height / 2), min(40, box.height - 2))
            painter.picture("ui/coin", icon.grown(-4)) if item == COINS else draw_item(painter, catalog, item, icon)
            name = tr("outcome_screen.coins") if item == COINS else name_item(tr, catalog, item)
            ink = theme.LAMPLIGHT if self.focus == ("loot", index) else theme.GOFUN
            painter.text(name, box.at(52, box.height / 2), fitted(name, theme.Type(19), box.width - 118), ink)
            shown = f"×{max(1, round(count * done))}" if count > 0 else str(count)
            painter.text(shown, box.at(box.width - 14, box.height / 2), theme.NAME, theme.LAMPLIGHT, Align.RIGHT)
        for index, (card, option) in enumerate(self.cards):
            box, focused = self._card_box(index), self.focus == (option.action if option else ("card", index))
            draw_card(painter, tr, catalog, card, box.moved(0, -5 * focused), lit=focused)
            label = tr(f"outcome_screen.{option.action.verb}") if option else tr("report.gained")
            ink = theme.GOFUN if option else theme.GOLD
            painter.text(
                label,
                box.at(box.width / 2, box.height + 15),
                fitted(label, theme.BODY, box.width + 8),
                ink,
                Align.CENTRE,
            )

    def _gain_box(self, index: int) -> Box:
        count = len(self.scene.gains)
        columns = 1 if count <= 4 else 2
        height, width = min(74, (EXPERIENCE.height - 28) / -(-count // columns)), EXPERIENCE.width / columns
        return Box(
            EXPERIENCE.left + index % columns * width,
            EXPERIENCE.top + 28 + index // columns * height,
            width,
            height - 4,
        )

    def _loot_box(self, index: int) -> Box:
        height = min(46, (140 if self.cards else 340) / -(-len(self.loot) // 2))
        return Box(LOOT.left + index % 2 * LOOT.width / 2, LOOT.top + 28 + index // 2 * height, LOOT.width / 2, height)

    def _card_box(self, index: int) -> Box:
        pitch = min(CARD_WIDTH + 18, (LOOT.width - CARD_WIDTH) / max(1, len(self.cards) - 1))
        top = self._loot_box(len(self.loot) - 1).bottom + 16 if self.loot else LOOT.top + 40
        return Box(LOOT.left + index * pitch, top, CARD_WIDTH, CARD_HEIGHT)

    def _details(self) -> Details | None:
        tr, catalog = self.app.tr, self.app.catalog
        match self.focus:
            case ("loot", int(index)) if self.loot[index][0] != COINS:
                return item_details(self.app, self.loot[index][0])
            case ("gain", int(index)) if card := self.scene.gains[index].card:
                return card_details(tr, catalog, card)
        shown = [
            card for index, (card, o) in enumerate(self.cards) if self.focus == (o.action if o else ("card", index))
        ]
        return card_details(tr, catalog, shown[0]) if shown else None
