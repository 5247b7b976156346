"""Large character cards face each other. An action is dragged from the panel onto its target."""

import math
from collections.abc import Hashable
from functools import partial

from game.api import OPPONENT, PLAYER, ui
from game.api.ui import Align, Box, Choice, Control, Intent, Look, OnFighter, Painter, Point, theme

ROW = Box(16, 190, 1248, 312)
GAP, WIDEST, LIFT = 56, 234, 22
PANEL = Box(318, 556, 724, 160)
ACTION_WIDTH, ACTION_HEIGHT = 108, 144
MOST_IN_A_ROW, MOST_ROWS, SPACING = 7, 3, 8
FOOT = 76
"""Of a fighter's card, under its picture."""
END_TURN = Box(1058, 564, 210, 58)


class CardsScreen(ui.PartyScreen):
    def fighter_box(self, place: int) -> Box:
        """The summoner and the chief stand furthest from each other."""
        party, foes = self.places(PLAYER), self.places(OPPONENT)
        pitch = min(WIDEST, (ROW.width - GAP) / (len(party) + len(foes)))
        left = ROW.centre.x - (pitch * (len(party) + len(foes)) + GAP) / 2
        left += pitch * (party + foes[::-1]).index(place) + GAP * (place in foes)
        height = min(ROW.height, pitch + FOOT + 10)
        return Box(left + 7, ROW.bottom - height - LIFT * (place == self.member and self.ready), pitch - 14, height)

    def figure_box(self, place: int) -> Box:
        box = self.fighter_box(place)
        size = box.width - 18
        return Box.around(Point(box.centre.x, box.bottom - FOOT - 6 - size / 2), size)

    def first_focus(self) -> Hashable:
        return next(((choice.means, choice.what) for choice in self.choices if choice.orders), "main")

    def controls(self) -> list[Control]:
        hand = [
            Control((choice.means, choice.what), self._slot(index), partial(self.take, choice), draggable=True)
            for index, choice in enumerate(self.choices)
        ]
        main = Control("main", END_TURN, self.end_round, Look.GRAND, self.tr("party.end"), dimmed=not self.ready)
        return [*hand, main, *self.fighter_controls(), *self.strip_controls()]

    def explain(self, control: Hashable) -> ui.Details | None:
        if control != "main":
            return super().explain(control)
        about = self.tr("party.end.about" if self.view.seat == PLAYER else "refusal.not_your_turn")
        return ui.Details(self.tr("party.end"), paragraphs=(about,))

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.END_TURN:
            self.end_round()
        else:
            super().shortcut(intent)

    def pick_up(self, source: Hashable) -> None:
        choice = self._choice(source)
        self.armed = choice if self.ready and choice and choice.orders and choice.orders[0].target is not None else None

    def drop(self, source: Hashable, target: Hashable) -> None:
        """One that needs no target is played by dropping it anywhere above the panel."""
        choice = self._choice(source)
        if self.armed and isinstance(target, OnFighter):
            self.aim(target.place)
        elif choice and not self.armed and self.pointer.y < PANEL.top:
            self.take(choice)
        self.armed = None

    def draw(self, painter: Painter) -> None:
        places = self.places(PLAYER) + self.places(OPPONENT)
        for place in places:
            self._draw_ground(painter, place)
        for place in places:
            ui.draw_figure(painter, self, place)
        for place in places:
            self._draw_face(painter, place)
        painter.picture("ui/panel", PANEL, theme.SUMI, 0.8)
        lifted = self.armed or self.focused_choice()
        for index, choice in sorted(enumerate(self.choices), key=lambda pair: pair[1] == lifted):
            box = self._slot(index).moved(0, -6 * (choice == lifted and self.ready))
            self._draw_action(painter, choice, box, lit=choice == lifted and self.ready)
        if hint := self.hint():
            painter.picture("ui/plaque", Box.around(Point(PANEL.centre.x, 532), 560, 28), theme.SUMI, 0.9)
            painter.text(hint, Point(PANEL.centre.x, 532), ui.fitted(hint, theme.BODY, 500), theme.GOFUN, Align.CENTRE)
        self.draw_overlay(painter)
        if dragged := self._choice(self.dragged):
            box = Box.around(self.pointer.moved(34, 48), ACTION_WIDTH * 0.7, ACTION_HEIGHT * 0.7)
            self._draw_action(painter, dragged, box, lit=True)

    def _choice(self, name: Hashable) -> Choice | None:
        return next((choice for choice in self.choices if name == (choice.means, choice.what)), None)

    def _slot(self, index: int) -> Box:
        """None overlap: cards shrink to fit one row, and too many for that are tiles in several."""
        count, room = len(self.choices), PANEL.grown(-6, -4)
        rows = min(MOST_ROWS, math.ceil(count / MOST_IN_A_ROW))
        columns = math.ceil(count / rows)
        width = min(ACTION_WIDTH + 30 * (rows > 1), room.width / columns - SPACING)
        height = width * ACTION_HEIGHT / ACTION_WIDTH if rows == 1 else min(width, room.height / rows - 4)
        row, column = divmod(index, columns)
        across, down = (column - (columns - 1) / 2) * (width + SPACING), (row - (rows - 1) / 2) * (height + 4)
        return Box.around(room.centre.moved(across, down), width, height)

    def _draw_ground(self, painter: Painter, place: int) -> None:
        box, fighter = self.fighter_box(place), self.stage.fighters[place].view
        if not fighter.standing and fighter.seat == OPPONENT:
            painter.picture("ui/panel", box, theme.SUMI, 0.35)
            return
        acting, aimed = self.ready and place == self.member, place in self.targets()
        rim = (
            (theme.JADE, theme.VERMILION)[fighter.seat]
            if aimed
            else theme.GOLD
            if acting
            else (theme.SLATE, theme.INDIGO)[fighter.seat]
        )
        if acting or aimed:
            painter.picture("ui/glow", box.grown(56), rim, 0.7)
        painter.picture("ui/panel", box.grown(4), theme.LAMPLIGHT if self.focus == OnFighter(place) else rim)
        painter.picture("ui/panel", box, theme.NIGHT)
        spent = self.ready and fighter.seat == PLAYER and not self.can_act(place)
        paper = Box(box.left + 7, box.top + 8, box.width - 14, box.height - FOOT - 8)
        painter.picture("ui/card_paper", paper, theme.ASH if spent or not fighter.standing else theme.WHITE)

    def _draw_face(self, painter: Painter, place: int) -> None:
        box, fighter = self.fighter_box(place), self.stage.fighters[place].view
        if not fighter.standing and fighter.seat == OPPONENT:
            return
        ui.draw_vitals(painter, self, place, box.grown(-9, -10))
        ui.draw_tokens(painter, self, place, box.at(25, 28))
        ui.draw_doom(painter, self, place, box.at(box.width - 38, 26))
        ui.draw_threat(painter, self, place, Box(box.left + 6, box.top - 56, box.width - 12, 42))
        for point in range(self.view.points if fighter.seat == PLAYER and fighter.standing else 0):
            at = Point(box.centre.x + (point - (self.view.points - 1) / 2) * 30, box.bottom - 78)
            painter.picture("ui/disc", Box.around(at, 27), theme.SUMI)
            if point < fighter.points and not fighter.stunned:
                painter.picture("ui/soulfire", Box.around(at.moved(0, -5), 20, 33))

    def _draw_action(self, painter: Painter, choice: Choice, box: Box, *, lit: bool) -> None:
        is_card, name = box.height > box.width, self.name_of_choice(choice)
        zoom, picture = (box.width / ACTION_WIDTH, box.height * 0.72) if is_card else (0.8, box.height - 22)
        painter.picture("ui/card_paper", box)
        mark = Box.around(box.at(box.width / 2, picture * 0.52), min(box.width * 0.74, picture - 6))
        ui.draw_choice_mark(painter, self.catalog, choice, mark)
        if is_card:
            painter.picture("ui/card_frame", box)
        else:
            painter.rectangle(Box(box.left, box.top + picture, box.width, box.height - picture), theme.NIGHT)
        at = box.at(box.width / 2, (picture + box.height) / 2 - 2 * is_card)
        painter.text(name, at, theme.Type(16 if is_card else 14), theme.GOFUN, Align.CENTRE, width=box.width - 8)
        corner = box.at(15 * zoom, 15 * zoom)
        painter.picture("ui/disc", Box.around(corner, 29 * zoom), theme.SUMI)
        painter.text(str(choice.cost), corner, theme.BODY.at_height(20 * zoom), theme.GHOST_FIRE, Align.CENTRE)
        if choice.count > 1:
            painter.text(f"×{choice.count}", box.at(box.width - 8, 16 * zoom), theme.BODY, theme.SUMI, Align.RIGHT)
        if choice.refusal or not self.ready:
            painter.rectangle(box, theme.NIGHT, 0.6)
        if lit:
            painter.picture("board/frame", box.grown(3), theme.LAMPLIGHT)
