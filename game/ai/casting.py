"""What a spell would gain: the real systems cast it in an imagined battle, and the two boards are compared."""

from components.board_view import BoardView
from components.definitions import Catalog
from components.skills import AnySkill, Defensive, LastStrike, StatBonus, Triggered
from components.terms import Seat
from components.triggers import Damage, Destroy, Scope
from game.ai.appraisal import CANDLE_WORTH, MANA_WORTH, WINNING, body_of
from systems.board.geometry import adjacent_on, depth
from systems.clash.land import shelter

CARD_WORTH = 10
STEP_WORTH = 4
"""For each tile that a spirit stands from its own back rank."""
ENCHANTMENT_WORTH = 18
"""Counted only next to an enemy, where it will matter before it wears off."""
STATUS_WORTH = 6
"""For each turn that it has left."""
SHELTER_WORTH = 0.5
FACE_UP_WORTH = 5
WAKING_WORTH = 15
"""For an ally turned face up without paying."""
_OWN_SIDE = (Scope.SELF, Scope.ALLIES, Scope.ADJACENT_ALLIES, Scope.OWN_KING)


def spell_gain(catalog: Catalog, before: BoardView, after: BoardView) -> float:
    """The mana and the card that it takes are counted."""
    seat = before.seat
    if after.victor is not None:
        return WINNING if after.victor == seat else -WINNING
    return sum(
        (1 if side == seat else -1) * (_fortune(catalog, after, side, before) - _fortune(catalog, before, side, before))
        for side in (seat, 1 - seat)
    )


def _fortune(catalog: Catalog, view: BoardView, seat: Seat, before: BoardView) -> float:
    side = view.sides[seat]
    fortune = side.candles.lit * CANDLE_WORTH + side.mana.amount * MANA_WORTH + side.hand_size * CARD_WORTH
    for tile, spirit in ((tile, seen.spirit) for tile, seen in enumerate(view.tiles)):
        if spirit and spirit.owner == seat:
            # A card that the spell turns up was dealt at random here, so it is still judged as a stranger.
            unknown = (earlier := before.tiles[tile].spirit) is not None and earlier.card is None
            body = body_of(catalog, None if unknown else spirit.card)
            fortune += body.worth - (0 if unknown or spirit.hp is None else body.loss(spirit.hp))
            fortune += depth(tile, seat) * STEP_WORTH - FACE_UP_WORTH * (unknown and not spirit.face_down)
            fortune += 0 if unknown else shelter(body.element, view.tiles[tile].land) * SHELTER_WORTH
            fortune += WAKING_WORTH * (seat == view.seat and not spirit.face_down)
            for laid in spirit.statuses:
                fortune += (laid.turns or 1) * STATUS_WORTH * (1 if catalog.statuses[laid.status].is_boon else -1)
            beside = (view.tiles[other].spirit for other in adjacent_on(view.board.lanes, tile))
            if any(other and other.owner != seat for other in beside):
                fortune += ENCHANTMENT_WORTH * sum(-1 if _is_curse(e.skill) else 1 for e in spirit.enchantments)
    return fortune


def _is_curse(skill: AnySkill) -> bool:
    match skill:
        case StatBonus(bonus):
            return bonus.ap + bonus.hp < 0
        case Triggered(_, target, deeds):
            return target.scope in _OWN_SIDE and any(isinstance(deed, Damage | Destroy) for deed in deeds)
    return isinstance(skill, LastStrike | Defensive)
