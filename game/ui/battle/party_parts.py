"""The pieces that party screens draw: a fighter, its HP, an enemy's plan, and an action's mark."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from components.definitions import Catalog
from components.party_actions import Choice, FighterView, Means
from components.terms import OPPONENT, PLAYER
from components.triggers import Afflict
from game.text.party_text import action_behind, icon_of
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.motion.acting import Motion, swing
from game.ui.parts.figures import Pose, draw_leader, draw_spirit
from game.ui.parts.marks import draw_goods, draw_mark
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.statuses import draw_status

if TYPE_CHECKING:
    from game.ui.battle.party_screen import PartyScreen

_HP_INK = {PLAYER: (232, 70, 44), OPPONENT: (70, 150, 214)}
_HP_PER_CELL, _NARROWEST_CELL = 10, 7
_SHADE_OF_THE_FALLEN = (70, 70, 78)


def draw_figure(painter: Painter, screen: PartyScreen, place: int) -> None:
    shown, box = screen.stage.fighters[place], screen.figure_box(place)
    fighter, actor = shown.view, shown.actor
    motion, progress = actor.motion, actor.progress
    if not fighter.standing:
        if fighter.seat == OPPONENT:
            return
        motion, progress = Motion.SLUMP, 1
    out = swing(progress) if motion is Motion.ATTACK else 0
    centre, shade = box.centre.moved(shown.reach.x * out, shown.reach.y * out), theme.WHITE
    pose = Pose(
        fighter.seat == OPPONENT, 1, shade if fighter.standing else _SHADE_OF_THE_FALLEN, 1, motion, progress, place * 3
    )
    if fighter.card.figure == "stranger":
        draw_leader(painter, "", fighter.card.glyph, centre, box.width, pose)
    else:
        draw_spirit(painter, fighter.card, centre, box.width, pose)


def draw_vitals(painter: Painter, screen: PartyScreen, place: int, box: Box) -> None:
    """Its name, then ATK and HP in a bar 22 high at the box's foot. It shows what the focused order would change."""
    fighter, name = screen.stage.fighters[place].view, screen.name_of(place)
    name = screen.tr("party.quarry.name", name=name) if fighter.quarry else name
    ink = theme.GOFUN if fighter.standing else theme.ASH
    painter.text(name, Point(box.centre.x, box.bottom - 38), fitted(name, theme.BODY, box.width), ink, Align.CENTRE)
    seal = Box(box.left, box.bottom - 25, 31, 27)
    painter.picture("ui/seal", seal, theme.SEAT_SEAL[fighter.seat])
    painter.text(str(fighter.atk), seal.centre, fitted(str(fighter.atk), theme.Type(20), 27), ink, Align.CENTRE)
    bar, ahead = Box(seal.right + 7, box.bottom - 21, box.width - 42, 19), screen.hp_ahead(place)
    key = ("vitals", bar, fighter.seat, fighter.hp, fighter.most_hp, fighter.nerve, ahead, ink)
    painter.keep(key, lambda: _draw_bar(painter, bar, fighter, ahead, ink))


def _draw_bar(painter: Painter, bar: Box, fighter: FighterView, ahead: int, ink: theme.Colour) -> None:
    """Lacquer in a brushed frame, notched as the board's cells are. A loss to come is hatched."""

    def span(least: int, most: int) -> Box:
        start, end = (min(1, hp / fighter.most_hp) * bar.width for hp in (least, most))
        return Box(bar.left + start, bar.top, end - start, bar.height)

    painter.picture("ui/plaque", bar.grown(8, 5), theme.blend(theme.SUMI, theme.WASHI, 0.6))
    painter.picture("ui/plaque", bar.grown(6, 3), theme.SUMI)
    kept, paint = span(0, min(fighter.hp, ahead)), _HP_INK[fighter.seat]
    painter.rectangle(kept, theme.blend(paint, theme.SUMI, 0.35))
    painter.picture("ui/card_paper", kept, theme.blend(paint, theme.WHITE, 0.12))
    painter.rectangle(kept._replace(height=3).moved(0, 2), theme.GOFUN, 0.22)
    if ahead > fighter.hp:
        painter.rectangle(span(fighter.hp, ahead), theme.JADE, 0.7)
    elif ahead < fighter.hp:
        lost = span(ahead, fighter.hp)
        count = max(1, round(lost.width / lost.height))
        painter.rectangle(lost, theme.LAMPLIGHT, 0.5)
        for index in range(count):
            piece = lost._replace(width=lost.width / count).moved(index * lost.width / count)
            painter.picture("board/hatching", piece, theme.SUMI, 0.6)
    cell = _HP_PER_CELL * math.ceil(_NARROWEST_CELL * fighter.most_hp / bar.width / _HP_PER_CELL)
    for hp in range(cell, fighter.most_hp, cell):
        painter.rectangle(Box(round(span(0, hp).right), bar.bottom - 5, 1, 5), theme.SUMI, 0.8)
    if fighter.nerve:
        notch = Point(span(0, fighter.nerve).right, bar.centre.y)
        painter.rectangle(Box.around(notch, 2, bar.height + 8), theme.LAMPLIGHT)
    words = f"{fighter.hp}/{fighter.most_hp}"
    style = fitted(words, theme.BODY.at_height(17), bar.width)
    painter.picture("ui/glow", Box.around(bar.centre, measure(words, style) * 2.2, bar.height * 1.8), theme.SUMI, 0.9)
    painter.text(words, bar.centre, style, ink, Align.CENTRE)


def draw_tokens(painter: Painter, screen: PartyScreen, place: int, corner: Point) -> None:
    """Its shield, statuses and item, in a column that goes down from the corner."""
    fighter = screen.stage.fighters[place].view
    boxes = (Box.around(corner.moved(0, row * 33), 28) for row in range(99))
    if fighter.shield and fighter.standing:
        draw_mark(painter, "actions/defend", box := next(boxes), theme.VIOLET)
        painter.picture("ui/disc", Box.around(at := box.at(28, 22), 21), theme.GOFUN)
        painter.text(str(fighter.shield), at, fitted(str(fighter.shield), theme.Type(14), 18), theme.SUMI, Align.CENTRE)
    for borne in fighter.statuses[:4]:
        draw_status(painter, screen.catalog, borne, next(boxes))
    if fighter.stunned and not any(_looks_like_stun(screen.catalog, borne) for borne in fighter.statuses):
        draw_mark(painter, "statuses/stun", next(boxes), theme.VIOLET)  # its last turn is already counted off
    if fighter.held:
        painter.picture("ui/card_paper", box := next(boxes))
        draw_portrait(painter, screen.catalog.cards[fighter.held.id], box)


def _looks_like_stun(catalog: Catalog, borne: Afflict) -> bool:
    return borne.status in catalog.statuses and catalog.statuses[borne.status].icon == "stun"


def draw_threat(painter: Painter, screen: PartyScreen, place: int, box: Box) -> None:
    """What an enemy will do next, to whom, and for how much."""
    fighter, tr = screen.stage.fighters[place].view, screen.app.tr
    if fighter.threat is None or not fighter.standing:
        return
    threat = fighter.threat
    action = screen.catalog.actions.get(threat.action or "")
    alarm = (
        theme.ASH
        if action is None
        else theme.LAMPLIGHT
        if action.flees
        else theme.CORAL
        if action.attack
        else theme.VIOLET
    )
    painter.picture("ui/plaque", box.grown(9, 6), alarm, 0.9)
    painter.picture("ui/plaque", box.grown(7, 4), theme.SUMI)
    draw_mark(
        painter, f"actions/{icon_of(action)}" if action else "statuses/stun", Box.around(box.at(19, box.height / 2), 34)
    )
    title = tr.pick(action.name) if action else tr("party.loses_turn")
    title = f"{title}  {threat.damage}" if action and (action.attack or threat.damage) else title
    aimed = [screen.name_of(target) for target in threat.targets if target != place]
    whom = tr("party.at", whom=aimed[0] if len(aimed) == 1 else tr("party.everyone")) if aimed else ""
    left, width = box.left + 42, box.width - 46
    painter.text(title, Point(left, box.centre.y - 9 * bool(whom)), fitted(title, theme.Type(19), width), alarm)
    painter.text(whom, Point(left, box.centre.y + 11), fitted(whom, theme.SMALL, width), theme.WASHI)


def draw_doom(painter: Painter, screen: PartyScreen, place: int, corner: Point) -> None:
    """What a member of the party would lose if the turn ended now."""
    fighter = screen.stage.fighters[place].view
    if screen.ready and fighter.doom and fighter.seat == PLAYER:
        words = screen.tr("party.falls") if fighter.doom >= fighter.hp else f"−{fighter.doom}"
        painter.picture("ui/plaque", Box.around(corner, 58, 26), theme.BLOOD)
        painter.text(words, corner, fitted(words, theme.Type(19), 48), theme.GOFUN, Align.CENTRE)


def draw_choice_mark(painter: Painter, catalog: Catalog, choice: Choice, box: Box) -> None:
    if choice.means is Means.CARD:
        draw_portrait(painter, catalog.cards[choice.what], box)
    elif choice.means is Means.GOODS:
        draw_goods(painter, catalog.goods[choice.what], box)
    else:
        action = action_behind(catalog, choice.means, choice.what)
        draw_mark(painter, f"actions/{icon_of(action) if action else 'flee'}", box)
