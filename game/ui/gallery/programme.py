"""What goes into each subfolder. A new screen needs a sitting here, unless it opens from the title."""

from game.ui.gallery import (
    battles,
    cast,
    duel,
    effects,
    menus,
    preferences,
    records,
    road,
    rulebook,
    troubles,
    tutorial,
)
from game.ui.gallery.studio import Sitting

PROGRAMME: dict[str, tuple[Sitting, ...]] = {
    "screens": (
        menus.title,
        menus.summoners,
        records.codex,
        records.history,
        records.replay,
        menus.mods,
        menus.cards,
        troubles.troubles,
        preferences.typing,
        preferences.controls,
        road.introduction,
        road.crossroads,
        road.entrances,
        road.stops,
        road.tale,
        battles.board_opening,
        battles.board_forecasts,
        battles.board_choices,
        battles.other_cores,
        battles.core_with_no_screen,
        rulebook.rulebook,
        duel.duel,
        tutorial.tutorial,
        road.outcomes,
        road.endings,
        road.collections,
    ),
    "effects": (effects.placement, effects.flip, effects.spell, effects.clash, effects.king_hit, effects.victory),
    "cast": (cast.strips, cast.line_up),
}
