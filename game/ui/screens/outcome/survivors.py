"""Those who were left standing, each over the experience that it gained."""

from components.definitions import Catalog, SummonerDef
from components.run import Gain
from game.text.rules_text import describe_bonus
from game.text.tooltips import Tooltip
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.details import Details, card_details
from game.ui.parts.figures import Pose, draw_leader, draw_spirit
from systems.platform.rewards import level_span

SURVIVORS = Box(30, 208, 680, 340)
_WIDEST, _CAPTION, _LEAST_FOR_A_BONUS = 230, 66, 150


def survivor_box(index: int, count: int) -> Box:
    rows = 1 if count <= 5 else 2
    columns = -(-count // rows)
    width, (row, column) = min(_WIDEST, SURVIVORS.width / columns), divmod(index, columns)
    height = min(SURVIVORS.height / rows, width * 1.25 + _CAPTION)
    in_row = min(columns, count - row * columns)
    top = SURVIVORS.centre.y + (row - rows / 2) * height
    return Box(SURVIVORS.centre.x + (column - in_row / 2) * width, top, width, height)


def heart_of(box: Box) -> Point:
    return box.at(box.width / 2, (box.height - _CAPTION) / 2)


def survivor_details(tr: Translator, catalog: Catalog, summoner: SummonerDef, gain: Gain) -> Details:
    """With what the next level will give a spirit."""
    if gain.card is None:
        return Details(tr.pick(summoner.name), tr("party.level", level=gain.level))
    details = card_details(tr, catalog, gain.card)
    for step in catalog.tuning.levels[gain.level - 1 :][:1]:
        about = tr(
            "outcome_screen.growth.about", exp=step.exp, level=gain.level + 1, bonus=describe_bonus(tr, step.bonus)
        )
        details = details._replace(tips=(Tooltip(tr("outcome_screen.growth"), about), *details.tips))
    return details


def draw_survivor(
    painter: Painter,
    tr: Translator,
    catalog: Catalog,
    summoner: SummonerDef,
    gain: Gain,
    box: Box,
    done: float,
    lit: bool,
) -> None:
    """`done` is how far the counting has got."""
    at, size, rose = heart_of(box), box.height - _CAPTION, gain.levels_gained > 0 and done == 1
    painter.picture("ui/glow", Box.around(at, size * 1.6), theme.LAMPLIGHT if lit or rose else theme.MIST, 0.55)
    if gain.card:
        draw_spirit(painter, catalog.cards[gain.card.id], at, size, Pose(phase=box.left))
    else:
        draw_leader(painter, summoner.figure, "", at, size * 1.1, Pose())
    name = tr.pick(catalog.cards[gain.card.id].name if gain.card else summoner.name)
    plate = Box(box.left + 5, box.bottom - _CAPTION, box.width - 10, _CAPTION - 2)
    painter.picture("ui/panel", plate, theme.BLOOD if rose else theme.SUMI, 0.9)
    line = Box(plate.left + 10, plate.top + 16, plate.width - 20, 0)
    painter.text(name, line.centre, theme.BODY, theme.GOFUN, Align.CENTRE, width=line.width)
    _draw_progress(painter, tr, catalog, gain, line.moved(0, 23), done)
    if rose:
        ribbon = Box.around(plate.at(plate.width / 2, -13), min(plate.width + 8, 190), 26)
        painter.picture("ui/plaque", ribbon, theme.GOLD)
        words = (
            _describe_rise(tr, catalog, gain) if plate.width >= _LEAST_FOR_A_BONUS else tr("outcome_screen.level_up")
        )
        painter.text(words, ribbon.centre, theme.SMALL, theme.SUMI, Align.CENTRE, width=ribbon.width - 24)


def _describe_rise(tr: Translator, catalog: Catalog, gain: Gain) -> str:
    if gain.card is None or gain.levels_gained > 1:
        return tr("outcome_screen.level_up")
    return tr("outcome_screen.level_up.by", bonus=describe_bonus(tr, catalog.tuning.levels[gain.level - 2].bonus))


def _draw_progress(painter: Painter, tr: Translator, catalog: Catalog, gain: Gain, line: Box, done: float) -> None:
    earned, level = round(gain.share * done), gain.level - gain.levels_gained * (done < 1)
    start, end = level_span(catalog, level)
    filled = min(1, (gain.exp - gain.share + earned - start) / (end - start)) if end and end > start else 1
    painter.text(tr("party.level", level=level), line.at(0, 0), theme.SMALL, theme.WASHI, width=line.width * 0.38)
    share = tr("outcome_screen.exp", count=earned)
    painter.text(share, line.at(line.width, 0), theme.SMALL, theme.LAMPLIGHT, Align.RIGHT, width=line.width * 0.58)
    bar = Box(line.left, line.top + 13, line.width, 4)
    painter.rectangle(bar, theme.SLATE)
    painter.rectangle(bar._replace(width=bar.width * max(0, filled)), theme.GOLD)
