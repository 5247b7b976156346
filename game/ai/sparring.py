"""Clashes that are not on offer yet, fought by the real systems on a board of one lane."""

import functools
from typing import NamedTuple

from components.board import Board, Land
from components.cards import Appeared, Candles, Dice, FaceDown, Health, InPlay
from components.definitions import CardDef
from components.run import Darkness
from components.skills import AnySkill
from components.terms import OPPONENT, PLAYER, CardCopy, Entity, Role, Seat, Tile
from game.ai.appraisal import Body
from systems.board.clashes import stage_clash
from systems.board.forecast import FAILING_ROLLS
from systems.board.geometry import put
from systems.board.setup import empty_board
from systems.cards import give_skills, king_of, spawn_card
from systems.clash.fighters import stands
from systems.clash.order import REVEAL, steps_after_items
from systems.world import TABLE, World

_BEHIND_ATTACKER, _ATTACKER, _DEFENDER, _BEHIND_DEFENDER = range(4)


class Corner(NamedTuple):
    """A fighter and the help that it can count on."""

    body: Body
    king_skills: tuple[AnySkill, ...]
    backing: tuple[AnySkill, ...]
    """The support of its neighbours."""
    holds_its_element: bool
    darkness: int


class Bout(NamedTuple):
    """The HP that each fighter has left: 0 if it fell."""

    attacker: int
    defender: int


@functools.lru_cache(maxsize=8192)
def spar(board: Board, attacker: Corner, defender: Corner, land: Land, *, ambush: bool) -> Bout:
    """Without items or luck. The same few pairs come up all through a battle, so the answers are kept."""
    lands = (_foothold(attacker), Land(), land, _foothold(defender))
    candles = Candles(board.tuning.candles, board.tuning.candles)
    world = empty_board(Board(1, PLAYER, board.switches, board.tuning), lands, (candles, candles), seed=0)
    world.update(TABLE, Dice, scripted=FAILING_ROLLS)
    fighters = (
        _enter(world, attacker, PLAYER, _ATTACKER, _BEHIND_ATTACKER),
        _enter(world, defender, OPPONENT, _DEFENDER, _BEHIND_DEFENDER),
    )
    stage_clash(world, {Role.ATTACKER: _ATTACKER, Role.DEFENDER: _DEFENDER})
    if ambush:
        world.set(fighters[1], FaceDown(), Appeared())
        REVEAL.process(world)
    for step in steps_after_items(board.switches.clash).values():
        step.process(world)
    return Bout(*(world.get(fighter, Health).current if stands(world, fighter) else 0 for fighter in fighters))


def _foothold(corner: Corner) -> Land:
    return Land(corner.body.element) if corner.holds_its_element else Land()


def _enter(world: World, corner: Corner, seat: Seat, tile: Tile, behind: Tile) -> Entity:
    give_skills(world, king_of(seat), corner.king_skills)
    world.set(king_of(seat), Darkness(corner.darkness))
    if corner.backing or corner.holds_its_element:
        # One stand-in does for the rest of the side: it gives the support and holds the land.
        _stand(world, Body(atk=0, hp=1, full_hp=1, skills=corner.backing), seat, behind)
    return _stand(world, corner.body, seat, tile)


def _stand(world: World, body: Body, seat: Seat, tile: Tile) -> Entity:
    card = CardDef("", {}, element=body.element, ap=body.atk, hp=body.full_hp, skills=body.skills)
    spirit = spawn_card(world, card, CardCopy(card.id), seat)
    world.set(spirit, InPlay(), Health(body.hp, body.full_hp))
    put(world, spirit, tile)
    return spirit
