"""What is counted of each side to judge a position, and what each count is worth."""

import functools
from importlib import resources

import msgspec


class Figures(msgspec.Struct, forbid_unknown_fields=True):
    """One side's counts, or the points that each of them is worth."""

    # The king
    candles: float = 0
    candle_root: float = 0
    """So that the last are the dearest."""
    mana: float = 0
    """As far as next turn's income will not spill it."""
    useful_mana: float = 0
    """Next turn's, as far as there is something to spend it on."""
    income: float = 0
    held_spirits: float = 0
    held_spirit_cost: float = 0
    held_tricks: float = 0
    """Items and spells."""
    held_trick_cost: float = 0
    armed: float = 0
    """It can pay for an item, and one of its spirits may be attacked."""
    cramped: float = 0
    """How few tiles are left to place on."""

    # Its spirits
    spirits: float = 0
    spirit_root: float = 0
    """So that the last are the dearest."""
    atk: float = 0
    hp: float = 0
    might: float = 0
    """The root of ATK times HP, for neither is much use without the other."""
    champion: float = 0
    """The worth of the best."""
    cost: float = 0
    """It stands in for their skills."""
    shelter: float = 0
    afflictions: float = 0
    face_down: float = 0
    unseen: float = 0
    ambushers: float = 0
    """Unseen, and made for it."""
    debt: float = 0
    """What it would cost to turn them all up."""
    short: float = 0
    """How much of that next turn's mana will not pay."""
    strangers: float = 0
    """Face down, and unknown to the one who judges. They count for nothing else."""

    stranger_purse: float = 0
    """The mana that could turn those up."""
    in_touch_face_down: float = 0
    central: float = 0
    """Face up, with a lane on either side."""

    # Their way to the enemy king
    at_front: float = 0
    across: float = 0
    at_king: float = 0
    front_blows: float = 0
    across_blows: float = 0
    king_blows: float = 0
    free_blows: float = 0
    """Candles that they could put out before any enemy reached them."""
    race: float = 0
    """Those as a part of the enemy's candles."""
    pressure: float = 0
    lethal: float = 0
    unwatched_blows: float = 0
    """Of those on the enemy's half with no enemy near enough to stop them."""
    guards: float = 0
    """On its own half, near an invader."""
    ox_presence: float = 0
    ox_lead: float = 0

    # The attacks that they would have on their next turn
    best_kill: float = 0
    more_kills: float = 0
    waking_kills: float = 0
    """By spirits that must first appear."""
    chain_kills: float = 0
    """By the momentum of a first kill."""
    armed_kills: float = 0
    """Those that would take a weapon, by the chance that it has one."""
    blind_kills: float = 0
    """Of spirits that are unknown to the attacker."""
    rescues: float = 0
    """The blows at its own king that those kills would stop."""
    breakthrough: float = 0
    """The blows of the killers who would land before the enemy king."""
    inroads: float = 0
    """And of those who would land one short."""
    wounds: float = 0
    gang_kills: float = 0
    pounces: float = 0
    """By spirits that may step and then attack."""
    traps: float = 0
    """What its attackers would lose to cards that they cannot see."""
    probes: float = 0
    """The ATK that stands next to strangers."""
    stranger_prey: float = 0
    """The worth of frail enemies next to its strangers."""
    outmatched: float = 0
    """The worth of its spirits that stand next to an enemy and dare not attack."""
    overawed: float = 0
    """The worth of enemies two steps away that could not come nearer and live."""

    # What it hoards
    spare_mana: float = 0
    """Past the price of a spirit."""
    spare_spirits: float = 0
    """In the hand, past the first."""


class Weights(msgspec.Struct, forbid_unknown_fields=True):
    """Each is for the good of its own side. `python -m tools.fit_weights` fits them by self-play."""

    resting: Figures
    """The side that is ending its turn."""
    moving: Figures


@functools.cache
def fitted_weights() -> Weights:
    return msgspec.json.decode(resources.files(__package__).joinpath("weights.json").read_bytes(), type=Weights)
