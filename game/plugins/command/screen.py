"""Enemies on top, small party cards below, a log at the side, and a menu under it."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from game.api import OPPONENT, PLAYER, ui
from game.api.ui import Align, Box, Choice, Control, Look, Means, OnFighter, Painter, Point, theme

FIELD = Box(30, 96, 960, 360)
PARTY = Box(322, 512, 668, 198)
LOG = Box(1012, 112, 256, 246)
MENU_ROW, MENU_PITCH, MENU_ROWS = Box(1022, 374, 236, 42), 50, 5
LIFT = 8
ITEMS_A_PAGE = MENU_ROWS - 2
Row = tuple[Hashable, str, str, Callable[[], None], bool]
"""An id, a label, a note, what it does, and whether it is dimmed."""
_ITEMS = (Means.CARD, Means.GOODS)


class CommandScreen(ui.PartyScreen):
    _item_page: int | None = None
    """None while the item list is shut."""

    def fighter_box(self, place: int) -> Box:
        if place in (party := self.places(PLAYER)):
            pitch = PARTY.width / 4
            left = PARTY.centre.x + (party.index(place) - len(party) / 2) * pitch + 5
            return Box(left, PARTY.top - LIFT * (place == self.member and self.ready), pitch - 10, PARTY.height)
        foes = self.places(OPPONENT)
        line = foes[1::2][::-1] + foes[::2]  # the chief in the middle
        pitch = min(310, FIELD.width / len(foes))
        return Box(
            FIELD.centre.x + (line.index(place) - len(foes) / 2) * pitch + 6, FIELD.top, pitch - 12, FIELD.height
        )

    def figure_box(self, place: int) -> Box:
        box = self.fighter_box(place)
        if place in self.places(PLAYER):
            return Box.around(box.at(box.width / 2, 74), 134)
        size = min(box.width, 270 if place == self.places(OPPONENT)[0] else 215)
        return Box.around(Point(box.centre.x, box.bottom - 44 - size / 2), size)

    def first_focus(self) -> Hashable:
        self._item_page = None
        return next(
            ((choice.means, choice.what) for choice in self.choices if choice.orders and choice.means is Means.ACTION),
            "items",
        )

    def controls(self) -> list[Control]:
        rows = self._menu() if self._item_page is None else self._item_list(self._item_page)
        menu = [
            Control(
                name,
                MENU_ROW.moved(0, index * MENU_PITCH),
                press,
                Look.PLAQUE,
                label,
                note,
                dimmed=dimmed or not self.ready,
            )
            for index, (name, label, note, press, dimmed) in enumerate(rows)
        ]
        return [*menu, *self.fighter_controls(), *self.strip_controls()]

    def explain(self, control: Hashable) -> ui.Details | None:
        if control != "items":
            return super().explain(control)
        about = self.tr("party.items.about" if self._items() else "party.no_items")
        return ui.Details(self.tr("party.items"), paragraphs=(about,))

    def cancel(self) -> None:
        if self._item_page is not None and not self.armed:
            self._turn_items(None)
        else:
            super().cancel()

    def draw(self, painter: Painter) -> None:
        for place in self.places(OPPONENT):
            self._draw_foe(painter, place)
        for place in self.places(PLAYER):
            self._draw_card(painter, place)
        for place in self.places(PLAYER):
            ui.draw_figure(painter, self, place)
        for place in self.places(PLAYER):
            box = self.fighter_box(place)
            ui.draw_vitals(painter, self, place, box.grown(-9, -9))
            ui.draw_tokens(painter, self, place, box.at(21, 22))
            ui.draw_doom(painter, self, place, box.at(box.width - 32, 20))
        self._draw_log(painter)
        for row in (row for row in self.controls() if self.armed and row.id == (self.armed.means, self.armed.what)):
            painter.picture("ui/plaque", row.box.grown(12, 8), theme.LAMPLIGHT)
        if hint := self.hint():
            painter.picture("ui/plaque", Box.around(Point(PARTY.centre.x, 481), 560, 30), theme.SUMI, 0.9)
            painter.text(hint, Point(PARTY.centre.x, 481), ui.fitted(hint, theme.BODY, 500), theme.GOFUN, Align.CENTRE)
        self.draw_overlay(painter)

    # The menu

    def _row(self, choice: Choice, label: str = "", note: str = " ") -> Row:
        """Every row has a note, if only a space, so that all labels stand at the left."""
        label = label or self.name_of_choice(choice)
        return (choice.means, choice.what), label, note, partial(self.take, choice), choice.refusal is not None

    def _menu(self) -> list[Row]:
        """Attack, Skill, Item, Defend, Flee."""
        actions = {choice.what: choice for choice in self.choices if choice.means is Means.ACTION}
        basics = [self._row(actions.pop(what)) for what in ("attack", "defend") if what in actions]
        skills = [self._row(choice, self.tr("party.skill"), self.name_of_choice(choice)) for choice in actions.values()]
        count = sum(choice.count for choice in self._items())
        items: Row = ("items", self.tr("party.items"), str(count), partial(self._turn_items, 0), not count)
        flight = [self._row(c, note=f"{self.view.flee_chance}%") for c in self.choices if c.means is Means.FLEE]
        return [*basics[:1], *skills, items, *basics[1:], *flight]

    def _item_list(self, page: int) -> list[Row]:
        items = self._items()
        a_page = len(items) if len(items) < MENU_ROWS else ITEMS_A_PAGE
        rows = [self._row(choice, note=f"×{choice.count}") for choice in items[page * a_page :][:a_page]]
        if len(items) > a_page:
            pages = math.ceil(len(items) / a_page)
            label = self.tr("grid.page", page=page + 1, pages=pages)
            rows.append(("page", label, "", partial(self._turn_items, (page + 1) % pages), False))
        return [*rows, ("back", self.tr("menu.back"), "", partial(self._turn_items, None), False)]

    def _items(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.means in _ITEMS]

    def _turn_items(self, page: int | None) -> None:
        if not self.ready:
            return
        if page is not None and not self._items():
            self.app.notice.show(self.tr("party.no_items"))
            return
        turning, self._item_page, self.armed = self.focus == "page", page, None
        self.focus = "items" if page is None else "page" if turning else self._item_list(page)[0][0]

    # The picture

    def _draw_foe(self, painter: Painter, place: int) -> None:
        box, figure = self.fighter_box(place), self.figure_box(place)
        if not self.stage.fighters[place].view.standing:
            return
        aimed, focused = place in self.targets(), self.focus == OnFighter(place)
        halo = theme.VERMILION if aimed else theme.MIST
        painter.picture("ui/glow", figure.grown(figure.width * 0.3), halo, 0.5 + 0.3 * focused)
        ring = Box.around(Point(box.centre.x, figure.bottom - 16), figure.width * 0.9, figure.width * 0.2)
        painter.picture("board/base", ring, theme.LAMPLIGHT if focused else theme.GHOST_FIRE)
        ui.draw_figure(painter, self, place)
        plate = Box.around(Point(box.centre.x, box.bottom - 24), min(box.width, 210), 52)
        painter.picture("ui/panel", plate.grown(9, 4), theme.LAMPLIGHT if focused else theme.SUMI, 0.9)
        painter.picture("ui/panel", plate.grown(7, 2), theme.SUMI, 0.92)
        ui.draw_vitals(painter, self, place, plate.grown(0, -4))
        ui.draw_tokens(painter, self, place, Point(plate.left + 4, figure.top + 50))
        ui.draw_threat(
            painter, self, place, Box.around(Point(box.centre.x, figure.top - 22), min(box.width - 16, 190), 42)
        )

    def _draw_card(self, painter: Painter, place: int) -> None:
        box, acting = self.fighter_box(place), self.ready and place == self.member
        rim = theme.JADE if place in self.targets() else theme.GOLD if acting else theme.SLATE
        if acting:
            painter.picture("ui/glow", box.grown(50), theme.EMBER, 0.6)
        painter.picture("ui/panel", box.grown(2.5), theme.LAMPLIGHT if self.focus == OnFighter(place) else rim)
        painter.picture("ui/panel", box, theme.NIGHT)
        lit = self.can_act(place) or not self.ready
        painter.picture("ui/glow", self.figure_box(place).grown(26, 18), theme.WASHI if lit else theme.SLATE, 0.75)

    def _draw_log(self, painter: Painter) -> None:
        painter.picture("ui/panel", LOG, theme.SUMI, 0.86)
        room = int((LOG.height - 24) // theme.SMALL.leading)
        lines = [line for entry in self.stage.log[-room:] for line in ui.wrap(entry, theme.SMALL, LOG.width - 30)][
            -room:
        ]
        for number, line in enumerate(lines):
            ink = theme.GOFUN if number >= len(lines) - 2 else theme.MIST
            painter.text(line, LOG.at(15, 22 + number * theme.SMALL.leading), theme.SMALL, ink)
