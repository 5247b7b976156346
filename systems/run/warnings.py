"""How near a choice on the road comes to the fall, with the darkness of its victory counted."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.board import Board, Land, Tally
from components.cards import Candles
from components.definitions import CardKind, Catalog
from components.run import MAX_DARKNESS, Change
from components.run_actions import Option
from components.skills import Triggered
from components.terms import PLAYER, RANKS, Switches
from components.triggers import ChangeDarkness, Trigger
from systems.board.geometry import NARROW_LANES
from systems.board.setup import Side, deal
from systems.run.summoner import charms_of, darkness_of, pull_of_the_abyss
from systems.skills.queue import announce_to_side
from systems.skills.triggers import FIRE_TRIGGERS
from systems.world import TABLE, World


def with_warnings(world: World, catalog: Catalog, option: Option) -> Option:
    now, worn, ways = darkness_of(world), charms_of(world), option.ways
    toll = max((darkness_of_a_victory(catalog, now + way.darkness, worn) for way in ways if way.fight), default=0)
    # A charm that calms comes too late for one who falls before the fight.
    worst = now + max(way.darkness + max(0, bool(way.fight) * toll + (way.prize or Change()).darkness) for way in ways)
    fatal = now < MAX_DARKNESS <= worst
    gained = [copy.id for way in ways for copy in way.gain if catalog.cards[copy.id].kind is CardKind.CHARM]
    is_nearer = bool(worst > now or gained) and not fatal
    at_the_brink = is_nearer and would_fall_by_winning(catalog, worst, sorted({*worn, *gained}))
    return replace(option, victory_darkness=toll, fatal=fatal, at_the_brink=at_the_brink)


def darkness_of_a_victory(catalog: Catalog, darkness: int, charms: Iterable[str]) -> int:
    """For a fight begun at that darkness. What is cast or felled in it is the player's own doing, and is left out."""
    darkening = [
        skill
        for charm in charms
        for skill in catalog.cards[charm].skills
        if isinstance(skill, Triggered)
        and skill.trigger is Trigger.BATTLE_WON
        and any(isinstance(deed, ChangeDarkness) for deed in skill.deeds)
    ]
    return pull_of_the_abyss(catalog, darkness) + (_on_a_bare_board(catalog, darkness, darkening) if darkening else 0)


def would_fall_by_winning(catalog: Catalog, darkness: int, charms: Iterable[str]) -> bool:
    return darkness + darkness_of_a_victory(catalog, darkness, charms) >= MAX_DARKNESS


def _on_a_bare_board(catalog: Catalog, darkness: int, skills: list[Triggered]) -> int:
    tuning = catalog.tuning.board
    bare = Side((), Candles(tuning.candles, tuning.candles), darkness=darkness)
    board, lands = Board(NARROW_LANES, PLAYER, Switches(), tuning), [Land()] * NARROW_LANES * RANKS
    world = deal(catalog, board, lands, (bare._replace(skills=skills), bare), seed=0)
    announce_to_side(world, Trigger.BATTLE_WON, PLAYER)
    FIRE_TRIGGERS.process(world)
    return (world.find(TABLE, Tally) or Tally()).darkness
