"""The inventory, and the journal beside it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.run_actions import Option, Verb
from components.terms import Bonus, CardCopy
from game.session import Session
from game.text.journal_text import journal_words
from game.text.rules_text import describe_bonus
from game.text.stakes_text import describe_goods, name_item
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import wrap
from game.ui.input.intents import Intent
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import Details, card_details, draw_details
from game.ui.parts.figures import Pose, draw_leader
from game.ui.parts.marks import draw_goods, draw_item
from game.ui.parts.tips_abreast import draw_tips_abreast
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid, page_count
from systems.cards import printed

if TYPE_CHECKING:
    from game.ui.app import App

ROWS = 6
_FIRST_ROW, _PITCH = Box(104, 112, 380, 46), 60
_JOURNAL = Box(890, 138, 330, 460)
_TIPS = Box(322, 612, 530, 100)
_SHOWN, _LORE = Point(680, 290), Box(530, 440, 300, 130)


class PackScreen(Screen):
    backdrop = "map"

    def __init__(self, app: App, session: Session, row: int = 0) -> None:
        super().__init__(app)
        self._session, self.view = session, session.view()
        self.focus = min(row, len(self.view.inventory) - 1) if self.view.inventory else "back"
        self._page = self.focus // ROWS if isinstance(self.focus, int) else 0

    def controls(self) -> list[Control]:
        tr, controls = self.app.tr, []
        for row, (item, count) in list(enumerate(self.view.inventory))[self._page * ROWS :][:ROWS]:
            label, box = f"{name_item(tr, self.app.catalog, item)}  ×{count}", _FIRST_ROW.moved(0, row % ROWS * _PITCH)
            options = self._options(row)
            note = (
                tr(f"pack.{options[0].action.verb}", coins=options[0].change.coins) if options else self._use_of(item)
            )
            controls.append(Control(row, box, partial(self._use, row), Look.PLAQUE, label, note))
        if (pages := page_count(len(self.view.inventory), ROWS)) > 1:
            turn, label = (
                partial(setattr, self, "_page", (self._page + 1) % pages),
                tr("grid.page", page=self._page + 1, pages=pages),
            )
            controls.append(Control("page", Box(284, 480, 200, 42), turn, Look.PLAQUE, label))
        return [*controls, self.back_button()]

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.COMMANDS:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        painter.rectangle(SCREEN, theme.SUMI, 0.5)
        painter.text(tr("pack.title"), Point(48, 52), theme.HEADING)
        painter.picture("ui/coin", Box.around(Point(420, 56), 24))
        painter.text(str(self.view.coins), Point(440, 56), theme.MENU, theme.LAMPLIGHT)
        if not self.view.inventory:
            painter.paragraph(tr("pack.empty"), Box(48, 104, 440, 0), theme.PROSE, theme.WASHI)
        for row, (item, _) in enumerate(self.view.inventory[self._page * ROWS :][:ROWS]):
            draw_item(painter, catalog, item, Box.around(_FIRST_ROW.at(-44, 23 + row * _PITCH), 52))
        self._draw_journal(painter)
        painter.picture("ui/glow", Box.around(_SHOWN, 560), theme.MIST, 0.5)
        if isinstance(focus := self.focused().id, int):
            self._draw_large(painter, self.view.inventory[focus][0])
        else:
            draw_leader(
                painter, catalog.summoners[self.view.options.summoner].figure, "", _SHOWN.moved(0, 60), 380, Pose()
            )
        self.draw_buttons(painter)

    def _draw_large(self, painter: Painter, item: str) -> None:
        tr, catalog, details = self.app.tr, self.app.catalog, item_details(self.app, item)
        if goods := catalog.goods.get(item):
            draw_goods(painter, goods, Box.around(_SHOWN, 200))
        else:
            draw_card(painter, tr, catalog, CardCopy(item), Box.around(_SHOWN, CARD_WIDTH * 1.7, CARD_HEIGHT * 1.7))
        painter.paragraph(tr.pick((goods or catalog.cards[item]).lore), _LORE, theme.PROSE, theme.WASHI, Align.CENTRE)
        draw_details(painter, details._replace(paragraphs=details.paragraphs[:-1]) if goods else details)
        draw_tips_abreast(painter, details.tips * self.app.lingering, _TIPS)

    def _use_of(self, item: str) -> str:
        """Where it is of use, since it is of none here."""
        if (goods := self.app.catalog.goods.get(item)) is None:
            return self.app.tr("pack.elsewhere.unpack")
        uses = {"fight": bool(goods.action), "temper": goods.training != Bonus(), "sell": bool(goods.price)}
        return next((self.app.tr(f"pack.elsewhere.{use}") for use, serves in uses.items() if serves), " ")

    def _draw_journal(self, painter: Painter) -> None:
        """The newest first, for as far as there is room."""
        tr = self.app.tr
        sheet = Box(_JOURNAL.left - 32, 44, _JOURNAL.width + 64, 578)
        painter.picture("ui/paper", sheet)
        painter.text(tr("journal_screen.title"), Point(_JOURNAL.left, 96), theme.BUTTON, theme.SUMI)
        painter.picture("ui/rule", Box(_JOURNAL.left, 120, _JOURNAL.width, 4), theme.BLOOD)
        lines = [] if self.view.journal else [(tr("journal_screen.empty"), theme.PROSE, theme.SLATE)]
        for quest in sorted(self.view.journal, key=lambda quest: not quest.done)[::-1]:
            title = journal_words(tr, quest.id)
            lines.append(
                (
                    tr("journal_screen.done", title=title) if quest.done else title,
                    theme.NAME,
                    theme.SLATE if quest.done else theme.BLOOD,
                )
            )
            lines += [
                (journal_words(tr, tag), theme.BODY, theme.SUMI)
                for tag in (quest.tags[-1:] if quest.done else quest.tags)
            ]
        y = _JOURNAL.top
        for words, style, ink in lines:
            if y + len(wrap(words, style, _JOURNAL.width)) * style.leading < _JOURNAL.bottom:
                line = _JOURNAL._replace(top=y + 8 * (style is theme.NAME), height=0)
                y = painter.paragraph(words, line, style, ink) + 3

    def _options(self, row: int) -> list[Option]:
        return [option for option in self.view.pack if option.action.index == row]

    def _use(self, row: int) -> None:
        app, options = self.app, self._options(row)
        if not options:
            app.notice.show(app.tr("pack.not_here"))
        elif options[0].action.verb is Verb.TEMPER:
            cards = [self.view.deck[option.action.other] for option in options]
            about = describe_bonus(app.tr, app.catalog.goods[self.view.inventory[row][0]].training)
            app.open(CardGrid(app, app.tr("verb.train"), about, cards, lambda index: self._commit(options[index])))
        else:
            self._commit(options[0])

    def _commit(self, option: Option) -> None:
        """The pack stays open, over the scene as it now is."""
        self.app.sounds.effect("coins" if option.action.verb is Verb.SELL else "reward")
        self.app.choose(self._session, option.action)
        self.app.open(PackScreen(self.app, self._session, option.action.index))
        if option.action.verb is Verb.TEMPER:
            tr, copy = self.app.tr, self._session.view().deck[option.action.other]
            figures = printed(card := self.app.catalog.cards[copy.id], copy)
            self.app.notice.show(tr("report.tempered", card=tr.pick(card.name), atk=figures.ap, hp=figures.hp))


def item_details(app: App, item: str) -> Details:
    tr, catalog = app.tr, app.catalog
    if item in catalog.cards:
        return card_details(tr, catalog, CardCopy(item))
    goods = catalog.goods[item]
    return Details(tr.pick(goods.name), paragraphs=(*describe_goods(tr, catalog, item), tr.pick(goods.lore)))
