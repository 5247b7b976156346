"""The board's side of a clash: where it is fought, and who stands where afterwards."""

from components.board import Board, Chosen, Discards, Hand, HasAttacked, Land, Phase, Placed, Spent, Turn
from components.board_events import Moved
from components.cards import Card, Item, Spirit
from components.clash import Clash, Holdings, HpLayers, Power
from components.terms import OPPONENT, PLAYER, Entity, Role, StalemateRule, Tile
from systems.board import zones
from systems.board.burial import BURIAL
from systems.board.displacement import DeferredDisplacements
from systems.board.facing import is_rooted
from systems.board.geometry import holdings_of, land_at, lift, put, standing_at
from systems.board.kings import change_mana
from systems.cards import king_of, owner_of
from systems.clash.fighters import attacker_and_defender, begin_clash, end_clash, stands, survived
from systems.clash.items import hand_over
from systems.clash.land import is_home
from systems.clash.order import FIGURE_STEPS, steps_after_items
from systems.system import System
from systems.world import TABLE, World


def stage_clash(world: World, cast: dict[Role, Tile]) -> None:
    """It is fought on the defender's tile, or on that of a fighter who stands alone."""
    begin_clash(world, {role: standing_at(world, at) for role, at in cast.items()}, *_ground(world, cast))


def survey_again(world: World, cast: dict[Role, Tile]) -> None:
    """The skills of a revealed defender may have changed the land since the clash was staged."""
    land, holdings = _ground(world, cast)
    world.update(TABLE, Clash, land=land, holdings=holdings)


def _ground(world: World, cast: dict[Role, Tile]) -> tuple[Land, tuple[Holdings, Holdings]]:
    tile, origin = list(cast.values())[-1], cast.get(Role.ATTACKER)
    return land_at(world, tile), (holdings_of(world, PLAYER, tile, origin), holdings_of(world, OPPONENT, tile, origin))


def size_up(world: World, tile: Tile, role: Role) -> tuple[int, HpLayers]:
    """The ATK and HP layers that the clash's steps give a spirit on its own tile, with no opponent."""
    with world.trial():
        stage_clash(world, {role: tile})
        for step in FIGURE_STEPS:
            step.process(world)
        spirit = standing_at(world, tile)
        return world.get(spirit, Power).value, world.get(spirit, HpLayers)


class ShowItems(System):
    """Both choices are shown and paid together. An item is then spent, and an assisting spirit discarded."""

    def process(self, world: World) -> None:
        for fighter in attacker_and_defender(world):
            seat = owner_of(world, fighter)
            if chosen := world.find(king_of(seat), Chosen):
                world.remove(king_of(seat), Chosen)
                zones.take_from(world, Hand, chosen.card)
                zones.add_to(world, Spent if world.has(chosen.card, Item) else Discards, chosen.card)
                change_mana(world, seat, -world.get(chosen.card, Card).cost)
                hand_over(world, fighter, chosen.card)


class Aftermath(System):
    """The fallen leave, and a surviving winner takes the loser's tile unless it is on its own element."""

    def process(self, world: World) -> None:
        attacker, defender = attacker_and_defender(world)
        winner = world.get(TABLE, Clash).winner
        both_survived = survived(world, attacker) and survived(world, defender)
        loser = defender if winner == attacker else attacker
        vacated = world.get(loser, Placed).tile
        # A revived spirit keeps its tile, whether it lost or fell as it won.
        advances = winner and survived(world, winner) and not stands(world, loser) and not self._stays(world, winner)
        end_clash(world)
        BURIAL.process(world)
        if winner and advances:
            world.emit(Moved(lift(world, winner), vacated))
            put(world, winner, vacated)
            if winner == attacker:
                world.remove(attacker, HasAttacked)  # momentum
        if both_survived and not winner and world.get(TABLE, Board).switches.stalemate is StalemateRule.RETURN_TO_HAND:
            zones.return_to_hand(world, attacker)
        DeferredDisplacements().process(world)

    def _stays(self, world: World, spirit: Entity) -> bool:
        land = land_at(world, world.get(spirit, Placed).tile)
        return is_home(world.get(spirit, Spirit).element, land) or is_rooted(world, spirit)


def fight_clash(world: World) -> None:
    """Everything after the choice of items."""
    for system in (ShowItems(), *steps_after_items(world.get(TABLE, Board).switches.clash).values(), Aftermath()):
        system.process(world)
    world.update(TABLE, Turn, phase=Phase.BATTLE, acting=world.get(TABLE, Turn).seat)
