"""What text mods of an earlier release may still write."""

FORMER_SLOTS = {"file.newer": {"path"}}
"""Slots that the game's own line has dropped. Whoever shows the line still fills them."""

_HELP = ("goal", "turn", "facing", "down", "clash", "land", "defilement", "ox")
_FATES = ("stands", "falls")
_FORECAST = ("unknown", "king", "yours", "theirs", "hp", "falls", "items", "chance", "chance.about")
RETIRED_KEYS = frozenset(
    (
        *(f"help.{topic}{part}" for topic in _HELP for part in ("", ".title")),
        *(f"forecast.{part}" for part in _FORECAST),
        *(f"forecast.{yours}.{theirs}" for yours in _FATES for theirs in _FATES),
        "help.controls",
        "help.mouse",
        "codex.found",
        "deck.left",
        "deck.order",
    )
)
"""Lines that the game no longer shows."""
