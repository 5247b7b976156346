"""Full-screen pictures."""

from tools.art.output import save_backdrop
from tools.art.painters.backdrops import battles, endings, journey, stops, title

PAINTERS = (
    title.title,
    battles.cemetery,
    battles.road,
    battles.shrine,
    stops.graveyard,
    stops.hunt,
    stops.police,
    stops.rest,
    stops.merchant,
    stops.tale,
    endings.victory,
    endings.defeat,
    endings.fallen,
)


def bake() -> None:
    save_backdrop("map", journey.landscape().px)
    for paint in PAINTERS:
        save_backdrop(paint.__name__, paint().px)
