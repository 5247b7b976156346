"""What a finished board battle tells the platform."""

from components.battle import BattleOutcome, BattleResult
from components.board import Tally, Victor
from components.cards import Candles, DeckPlace
from components.terms import PLAYER
from systems.board.geometry import spirits_of
from systems.cards import king_of
from systems.world import TABLE, World


def outcome_of(world: World) -> BattleOutcome | None:
    """The survivors are the player's spirits on the board, face up or down."""
    if (victor := world.find(TABLE, Victor)) is None:
        return None
    tally = world.find(TABLE, Tally) or Tally()
    places = (world.find(spirit, DeckPlace) for spirit in spirits_of(world, PLAYER).values())
    return BattleOutcome(
        BattleResult.VICTORY if victor.seat == PLAYER else BattleResult.DEFEAT,
        world.get(king_of(PLAYER), Candles).lit,
        tally.darkness,
        tally.coins,
        survivors=tuple(sorted(known.place for known in places if known)),
    )
