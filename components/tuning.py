"""The numbers that balance moves. Their values are in `content/tuning.json`."""

from typing import Annotated

from msgspec import Meta

from components.base import Data
from components.terms import Bonus, Rarity

Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Odds = dict[Rarity, Count]


class BoardTuning(Data):
    candles: Positive
    opening_hand: Count
    hand_limit: Positive
    income: Count
    wide_income: Count
    mana_limit: Positive
    second_player_mana: Count
    set_cost: Count
    reappear_cost: Count
    raise_cost_per_level: Count
    atk_per_candle: Positive
    most_candles_per_hit: Positive
    ox_round: Positive
    turn_action_cap: Positive
    first_turn_draw: bool = False
    """Whether the first player draws on the first turn."""


class NodeRange(Data):
    least: Count
    most: Count
    weight: Positive


class DarknessTuning(Data):
    strength_from: Percent
    strength_atk: Count
    abyss_from: Percent
    abyss_candles: Positive
    abyss_pull: Percent = 0
    """What a fight that is begun in the abyss adds when it is won."""
    rarer_from: Percent = 100
    """From here graves and hunts go by `abyss_odds`, even short of the abyss."""

    @property
    def rarer_spirits_from(self) -> int:
        return min(self.rarer_from, self.abyss_from)


class GraveTuning(Data):
    graves: Positive
    darkness: Count
    deeper_darkness: Count
    warden_chance: Percent


class HuntTuning(Data):
    creatures: Positive
    darkness: Count


class Penalty(Data):
    from_darkness: Percent
    candles: Count
    cards: Count


class PoliceTuning(Data):
    penalties: Annotated[tuple[Penalty, ...], Meta(min_length=1)]
    caught_candles: Count
    caught_cards: Count
    flee_chance_at_0: Percent
    flee_chance_at_100: Percent
    flee_calm: Count
    fight_darkness: Count


class RestTuning(Data):
    candles: Count
    calm: Count
    training: Bonus


class MerchantTuning(Data):
    spirits: Count
    items: Count
    spirit_prices: Odds
    item_prices: Odds
    release_price: Count
    spells: Count
    charms: Count
    spell_prices: Odds
    charm_prices: Odds
    fuse_price: Count


class RunTuning(Data):
    floors: Annotated[int, Meta(ge=8, le=12)]
    nodes: dict[str, NodeRange]
    least_deck: Positive
    least_spirits: Positive
    odds: Odds
    abyss_odds: Odds
    general_spirits: Positive
    darkness: DarknessTuning
    graveyard: GraveTuning
    hunt: HuntTuning
    police: PoliceTuning
    rest: RestTuning
    merchant: MerchantTuning


class PartyTuning(Data):
    spirits: Annotated[int, Meta(ge=1, le=3)]
    flee_chance: Percent
    flee_gain: Percent
    last_round: Positive
    chief: Bonus
    """The figures of an opponent who fights in person, at level 1."""
    chief_per_level: Bonus
    retinue: Annotated[int, Meta(ge=0, le=4)]
    """How many spirits of its deck fight beside it."""


class Level(Data):
    exp: Positive
    """In all, to reach it."""
    bonus: Bonus


class Tuning(Data):
    board: BoardTuning
    run: RunTuning
    party: PartyTuning
    levels: tuple[Level, ...]
    """From the second."""
