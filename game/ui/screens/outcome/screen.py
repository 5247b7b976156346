from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.battle import BattleResult
from components.definitions import COINS, CardKind, EncounterKind
from components.run import Report, Spoils
from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy
from game.session import Session
from game.text.stakes_text import describe_report
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.motion.easing import ease_out, span
from game.ui.motion.sparks import Sparks
from game.ui.parts.cards import draw_card
from game.ui.parts.details import Details, card_details
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.outcome.loot import CLOTH, Cloth, draw_thing
from game.ui.screens.outcome.survivors import SURVIVORS, draw_survivor, heart_of, survivor_box, survivor_details
from game.ui.screens.outcome.tableaux import draw_beaten, draw_defeat, draw_escape
from game.ui.screens.pack import item_details
from game.ui.screens.road import RoadScreen
from systems.platform.enemies import staged

if TYPE_CHECKING:
    from game.ui.app import App

PROCEED = Choose(Verb.PROCEED)
_TIPS = Box(322, 612, 670, 100)
_STROKES = {BattleResult.VICTORY: theme.LACQUER, BattleResult.DEFEAT: theme.BLACK, BattleResult.ESCAPED: theme.INDIGO}
_SHADES = {BattleResult.VICTORY: 0.45, BattleResult.DEFEAT: 0.8, BattleResult.ESCAPED: 0.25}
_COUNT_FROM, _COUNT_TO = 0.4, 1.4


class OutcomeScreen(RoadScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        assert isinstance(self.view.scene, Spoils)
        self.scene = scene = self.view.scene
        self._encounter = staged(app.catalog, scene.encounter, scene.enemies, scene.backdrop)
        self.backdrop = self._encounter.backdrop
        self.loot = [(COINS, scene.report.coins)] * bool(scene.report.coins)
        self.loot += [
            (item, count) for item, count in scene.report.stowed if item not in app.catalog.cards or count < 0
        ]
        self.cards: list[tuple[CardCopy, Option | None]] = [
            (o.change.gain[0], o) for o in self.view.choices if o.change.gain
        ]
        self.cards += [(card, None) for card in scene.report.gained]
        self._cloth = Cloth(len(self.loot), len(self.cards))
        self.focus = self.view.choices[0].action
        self._age, self._sparks = 0.0, Sparks()

    def take_over_from(self, earlier: Screen) -> None:
        """Taking a card does not count everything up again."""
        if isinstance(earlier, OutcomeScreen):
            self._age, self._sparks = max(earlier._age, _COUNT_TO), earlier._sparks
            self._sparks.reward(self._cloth.card_box(len(self.cards) - 1).centre)
            self.app.sounds.effect("reward")

    def controls(self) -> list[Control]:
        tr, proceed = self.app.tr, partial(self.commit, self.view.choices[-1])
        controls = [Control(PROCEED, Box(1020, 616, 210, 68), proceed, Look.GRAND, tr("verb.proceed"))]
        for index, (_, option) in enumerate(self.cards):
            box = self._cloth.card_box(index)
            controls.append(
                Control(option.action, box, partial(self.commit, option)) if option else Control(("card", index), box)
            )
        controls += [Control(("loot", index), self._cloth.thing_box(index)) for index in range(len(self.loot))]
        controls += [Control(("gain", index), self._gain_box(index)) for index in range(len(self.scene.gains))]
        return controls + self.strip_controls()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + self._sparks.update(seconds * self.app.settings.speed)
        if before < _COUNT_FROM <= self._age and (self.loot or self.cards):
            self.app.sounds.effect("coins" if self.scene.report.coins else "reward")
            for box in (
                *map(self._cloth.thing_box, range(len(self.loot))),
                *map(self._cloth.card_box, range(len(self.cards))),
            ):
                self._sparks.reward(box.centre)
        for index, gain in enumerate(self.scene.gains) if before < _COUNT_TO <= self._age else ():
            if gain.levels_gained:
                self.app.sounds.effect("level_up")
                self._sparks.level_up(heart_of(self._gain_box(index)))

    def draw(self, painter: Painter) -> None:
        tr, scene = self.app.tr, self.scene
        figure = self.app.catalog.summoners[self.view.options.summoner].figure
        painter.rectangle(SCREEN, theme.SUMI, _SHADES[scene.result])
        if scene.result is BattleResult.VICTORY:
            self._draw_survivors(painter)
            if self.loot or self.cards:
                self._draw_loot(painter)
            else:
                draw_beaten(painter, self._encounter, CLOTH.centre, self._age)
        elif scene.result is BattleResult.DEFEAT:
            draw_defeat(painter, figure, self._encounter, self.view.candles.maximum, self._age)
        else:
            draw_escape(painter, figure, self._encounter, self._age)
        painter.picture("ui/stroke", Box.around(Point(640, 138), 460, 76), _STROKES[scene.result])
        painter.text(tr(f"outcome_screen.{scene.result}"), Point(640, 136), theme.Type(48), theme.GOFUN, Align.CENTRE)
        words = self._caption()
        painter.text(words, Point(640, 190), fitted(words, theme.PROSE, 1160), theme.WASHI, Align.CENTRE)
        self.draw_strip(painter)
        if self.focus == PROCEED:
            painter.text(self.parting_words(), Point(996, 650), theme.NAME, theme.CORAL, Align.RIGHT, width=660)
        self.explain(painter, self._details())
        self.draw_buttons(painter)
        self._sparks.draw(painter)

    def tips_room(self) -> Box:
        return _TIPS

    def parting_words(self) -> str:
        """What going on would leave behind."""
        if self.scene.choice:
            return self.app.tr("outcome_screen.forgo")
        return self.app.tr("outcome_screen.stowed") if self.scene.loot else ""

    def _label(self, card: CardCopy, option: Option | None) -> str:
        if option is None:
            return self.app.tr("report.gained")
        is_worn = option.action.verb is Verb.TAKE and self.app.catalog.cards[card.id].kind is CardKind.CHARM
        return self.app.tr(f"outcome_screen.{'wear' if is_worn else option.action.verb}")

    def _caption(self) -> str:
        tr, scene = self.app.tr, self.scene
        key = "spoils.choose" if scene.choice else f"outcome_screen.{scene.result}.text"
        if scene.result is BattleResult.VICTORY and self._encounter.kind is EncounterKind.PREY:
            key = "outcome_screen.kill"
        price = describe_report(tr, Report(scene.report.darkness, scene.report.candles))
        return tr.join(
            (tr(key, name=tr.pick(self._encounter.name)), price and tr("outcome_screen.price", price=price)), "space"
        )

    @property
    def _counted(self) -> float:
        return ease_out(span(self._age, _COUNT_FROM, _COUNT_TO))

    def _draw_survivors(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        summoner = catalog.summoners[self.view.options.summoner]
        for index, gain in enumerate(self.scene.gains):
            box, lit = self._gain_box(index), self.focus == ("gain", index)
            draw_survivor(painter, tr, catalog, summoner, gain, box, self._counted, lit)
        if not self.scene.gains:
            draw_leader(painter, summoner.figure, "", SURVIVORS.centre.moved(0, -20), 300, Pose())
            words, at = tr("outcome_screen.experience.none"), Point(SURVIVORS.centre.x, SURVIVORS.bottom - 14)
            painter.text(words, at, theme.PROSE, theme.WASHI, Align.CENTRE, width=SURVIVORS.width)

    def _draw_loot(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        self._cloth.draw(painter, tr)
        for index, (item, count) in enumerate(self.loot):
            shown = max(1, round(count * self._counted)) if count > 0 else count
            draw_thing(painter, tr, catalog, item, shown, self._cloth.thing_box(index), self.focus == ("loot", index))
        for index, (card, option) in enumerate(self.cards):
            box, focused = self._cloth.card_box(index), self.focus == (option.action if option else ("card", index))
            draw_card(painter, tr, catalog, card, box.moved(0, -5 * focused), lit=focused)
            ink, beneath = theme.GOFUN if option else theme.GOLD, box.at(box.width / 2, box.height + 15)
            painter.text(self._label(card, option), beneath, theme.BODY, ink, Align.CENTRE, width=box.width + 8)

    def _gain_box(self, index: int) -> Box:
        return survivor_box(index, len(self.scene.gains))

    def _details(self) -> Details | None:
        tr, catalog = self.app.tr, self.app.catalog
        match self.focus:
            case ("loot", int(index)) if self.loot[index][0] == COINS:
                return Details(tr("outcome_screen.coins"), paragraphs=(tr("outcome_screen.coins.about"),))
            case ("loot", int(index)):
                return item_details(self.app, self.loot[index][0])
            case ("gain", int(index)):
                return survivor_details(
                    tr, catalog, catalog.summoners[self.view.options.summoner], self.scene.gains[index]
                )
        shown = [
            card for index, (card, o) in enumerate(self.cards) if self.focus == (o.action if o else ("card", index))
        ]
        return card_details(tr, catalog, shown[0]) if shown else None
