"""The overlay of what the enemy's board could take next turn, in marks and in words."""

from components.foresight import Threat, Threats
from game.text.translator import Translator, signed
from game.ui import theme
from game.ui.board import layout
from game.ui.board.badges import draw_badge, draw_cross, draw_doomed_candles, draw_warning
from game.ui.board.draw_board import draw_arrow
from game.ui.board.explain import name_spirits
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.layout import OnKing, OnTile
from game.ui.geometry import Point
from game.ui.gfx.painter import Painter


def draw_threats(painter: Painter, tr: Translator, seat: SeatKnowledge, threats: Threats) -> None:
    view = seat.view
    for tile, threat in threats.spirits.items():
        badge = layout.spot(tile, view.board.lanes, view.seat).badge
        draw_badge(
            painter, badge, tr("badge.may_fall") if threat.falls else _figure(threat), grave=threat.falls, warning=True
        )
    if threats.king != Threat():
        lit = view.sides[view.seat].candles.lit
        draw_doomed_candles(painter, view.seat, lit, threats.king.damage, _figure(threats.king), warning=True)


def draw_threat_lines(painter: Painter, seat: SeatKnowledge, threats: Threats, focus: object) -> None:
    """Those that start or end at the focus, or all of them when it is on the overlay's own button."""
    lanes, own = seat.view.board.lanes, seat.view.seat
    aimed: dict[OnTile | OnKing, Threat] = {OnTile(tile): threat for tile, threat in threats.spirits.items()}
    for target, threat in (aimed | {OnKing(own): threats.king}).items():
        for attacker in threat.by:
            if focus in (target, OnTile(attacker), "threats"):
                draw_arrow(painter, *layout.arrow_ends(attacker, target, lanes), theme.CORAL)


def draw_switch(painter: Painter, at: Point, *, on: bool) -> None:
    draw_warning(painter, at, theme.LAMPLIGHT if on else theme.ASH)
    if not on:
        draw_cross(painter, at, 20, theme.WASHI)


def describe_threat(tr: Translator, seat: SeatKnowledge, threat: Threat, *, to_king: bool = False) -> str:
    names = name_spirits(tr, seat, threat.by)
    harm = "king" if to_king else "falls" if threat.falls else "wounds"
    sentences = [
        tr(f"threat.{harm}" if names else f"threat.{harm}.by_rule", names=names, count=threat.damage)
        * bool(threat.damage),
        tr("threat.death", percent=threat.death_chance) * bool(threat.death_chance and not threat.falls),
        tr("threat.unknown") * (threat.unknown and not threat.falls),
    ]
    return tr.join(sentences, "space")


def _figure(threat: Threat) -> str:
    unsure = threat.unknown or threat.death_chance > 0
    return signed(-threat.damage) * bool(threat.damage) + "?" * unsure
