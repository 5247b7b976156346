"""The numbers that a condition compares and a bonus grows with, read from the side of a skill's holder."""

from typing import assert_never

from components.board import Discards, Land, Placed, Turn
from components.cards import Candles, FaceDown, Fallen, Health, InPlay, Spirit
from components.clash import Clash
from components.conditions import Gauge, Measure
from components.run import Darkness
from components.terms import Entity
from systems.board.geometry import land_at
from systems.cards import king_of, owner_of
from systems.world import TABLE, World


def read_gauge(world: World, holder: Entity, gauge: Gauge) -> int:
    """What a fight does not have, such as discards where there are no cards, counts as 0."""
    king = king_of(owner_of(world, holder))
    match gauge.measure:
        case Measure.DARKNESS:
            return darkness.value if (darkness := world.find(king, Darkness)) else 0
        case Measure.ROUND:
            return turn.round if (turn := world.find(TABLE, Turn)) else 0
        case Measure.CANDLES:
            return max(0, candles.lit) if (candles := world.find(king, Candles)) else 0
        case Measure.ALLIES:
            face_up = (world.get(ally, Spirit) for ally in _allies(world, holder) if not world.has(ally, FaceDown))
            return sum(gauge.race in ("", spirit.race) for spirit in face_up)
        case Measure.FACE_DOWN_ALLIES:
            return sum(world.has(ally, FaceDown) for ally in _allies(world, holder))
        case Measure.DISCARDS:
            return len(discards.cards) if (discards := world.find(king, Discards)) else 0
        case Measure.LAND_LEVEL:
            return land.level if (land := land_in_question(world, holder)) else 0
        case Measure.WOUNDS:
            return health.printed - health.current if (health := world.find(holder, Health)) else 0
        case _:
            assert_never(gauge.measure)


def land_in_question(world: World, holder: Entity) -> Land | None:
    """The clash's tile, or outside a clash the holder's own."""
    if clash := world.find(TABLE, Clash):
        return clash.land
    placed = world.find(holder, Placed)
    return land_at(world, placed.tile) if placed else None


def _allies(world: World, holder: Entity) -> list[Entity]:
    seat = owner_of(world, holder)
    spirits = (each for each in world.having(InPlay) if world.has(each, Spirit) and not world.has(each, Fallen))
    return [spirit for spirit in spirits if spirit != holder and owner_of(world, spirit) == seat]
