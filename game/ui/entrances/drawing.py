"""The tracks of an entrance, and its titles."""

from components.definitions import EncounterDef
from game.ui import theme
from game.ui.entrances.billing import Billing
from game.ui.entrances.script import FIGURE, Placing, Track, placing_at
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter, Warp
from game.ui.gfx.typesetting import fitted, wrap
from game.ui.motion.easing import ease_out, span
from game.ui.parts.figures import Motion, Pose, draw_glyph, draw_leader, is_painted

_ORIGIN = Point(0, 0)
_COLUMN = Box(84, 0, 480, 0)
_SIZES = (20, 18, 16, 14, 12)
_NOTICE_WIDTH, _TALLEST_NOTICE, _TERM_GAP = 420, 220, 6


def draw_track(painter: Painter, track: Track, time: float, star: EncounterDef | None) -> None:
    width, height = track.size
    box = Box(-width * track.pivot[0], -height * track.pivot[1], width, height)
    for delay, dx, dy in track.copies:
        if (placing := placing_at(track.keys, time - delay)) and placing.alpha > 0 and placing.mist < 1:
            at, shade = (
                Point(placing.x + dx, placing.y + dy),
                theme.blend(theme.BLACK, track.colour, _share(placing.light)),
            )
            with painter.warped(Warp(_ORIGIN, at, placing.zoom, placing.squeeze, placing.angle, _share(placing.alpha))):
                if track.picture != FIGURE:
                    painter.picture(
                        track.picture,
                        box,
                        shade,
                        flipped=track.flipped,
                        glow=track.glow,
                        flicker=track.flicker,
                        mist=placing.mist,
                    )
                elif star:
                    draw_leader(painter, star.figure, star.glyph, box.centre, height, _pose(placing, shade))


def draw_titles(painter: Painter, billing: Billing, glyph: str, age: float) -> None:
    """A stroke of ink is swept in from the left, and the words follow it."""
    if age <= 0:
        return
    notice = min(_TALLEST_NOTICE, _set(billing.terms)[1])
    height = 112 + (notice + 76 if billing.terms else 0)
    top, swept = 372 - height / 2, ease_out(span(age, 0, 0.35))
    painter.picture(
        "entrances/swash", Box(-60 - 780 * (1 - swept), top - height * 0.3, 780, height * 1.6), theme.SUMI, 0.94
    )
    star = billing.star
    if glyph := glyph or (star.glyph if star and is_painted(star.figure) else ""):
        draw_glyph(painter, glyph, Point(_COLUMN.left + 60, top - 64), 132, span(age, 0.1, 0.5), theme.VERMILION)
    left, alpha = _COLUMN.left - 40 * (1 - swept), span(age, 0.1, 0.35)
    subtitle = fitted(billing.subtitle, theme.PROSE, _COLUMN.width)
    painter.text(billing.subtitle, Point(left, top + 18), subtitle, theme.LAMPLIGHT, alpha=alpha)
    painter.text(
        billing.title, Point(left, top + 62), fitted(billing.title, theme.Type(56), _COLUMN.width), alpha=alpha
    )
    painter.picture("ui/rule", Box(_COLUMN.left, top + 98, _COLUMN.width * swept * 0.9, 7), theme.VERMILION, alpha)
    if billing.terms:
        _draw_notice(painter, billing, Box(_COLUMN.left + 28, top + 168, _NOTICE_WIDTH, notice), span(age, 0.35, 0.7))


def _set(terms: tuple[str, ...]) -> tuple[theme.Type, float]:
    """The largest type in which they fit the notice, and the height that they then take."""
    for style in map(theme.Type, _SIZES):
        height = sum(len(wrap(term, style, _NOTICE_WIDTH)) * style.leading + _TERM_GAP for term in terms)
        if height <= _TALLEST_NOTICE:
            break
    return style, height


def _draw_notice(painter: Painter, billing: Billing, box: Box, alpha: float) -> None:
    """The rule, as a paper posted at the gate."""
    sheet = Box(box.left - 30, box.top - 50, box.width + 60, box.height + 68)
    painter.picture("ui/paper", sheet, alpha=alpha)
    painter.text(billing.heading, box.at(0, -22), theme.NAME, theme.BLOOD, alpha=alpha, width=box.width - 40)
    painter.picture("ui/seal", seal := Box.around(box.at(box.width - 10, -20), 32), theme.LACQUER, alpha)
    draw_glyph(painter, "掟", seal.centre, 24, alpha, theme.GOFUN)
    style, y = _set(billing.terms)[0], box.top
    for term in billing.terms:
        y = painter.paragraph(term, Box(box.left, y, box.width, 0), style, theme.SUMI, alpha=alpha) + _TERM_GAP


def _pose(placing: Placing, shade: theme.Colour) -> Pose:
    if placing.mist > 0:
        return Pose(flipped=True, shade=shade, motion=Motion.VANISH, progress=placing.mist)
    motion = Motion.ATTACK if 0 < placing.attack < 1 else Motion.IDLE
    return Pose(flipped=True, shade=shade, motion=motion, progress=placing.attack)


def _share(value: float) -> float:
    return min(1, max(0, value))
