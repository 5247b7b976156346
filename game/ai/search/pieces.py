"""The spirits of an imagined battle as a judge sees them, and what would come of a clash between two."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import astuple

from components.board import Board, Occupant, Placed
from components.cards import Card, Dice, FaceDown, Health, Owner, Seen, Spirit
from components.skills import Unyielding
from components.terms import Entity, Role, Seat, Tile
from game.ai.appraisal import ATK_WORTH, BODY_WORTH, HP_WORTH, STRANGER, WOUND_SHARE
from game.ai.sparring import Bout
from systems.board.clashes import size_up, stage_clash
from systems.board.commands.attack import candles_for
from systems.board.forecast import FAILING_ROLLS
from systems.board.geometry import depth, land_at
from systems.clash.fighters import stands
from systems.clash.land import shelter
from systems.clash.order import REVEAL, steps_after_items
from systems.skills.lookup import effects_of
from systems.world import TABLE, World

COST_WORTH = 0.3
"""What a spirit's cost says of its skills."""


class Piece(NamedTuple):
    entity: Entity
    tile: Tile
    seat: Seat
    depth: int
    atk: int
    hp: int
    shelter: int
    cost: int
    blow: int
    """In candles."""
    worth: float
    face_down: bool
    seen: bool
    likeness: Hashable
    """Pieces that are alike in this are taken to fight alike. None for a stranger."""
    is_unyielding: bool = False

    def loss(self, before: int, after: int) -> float:
        return self.worth * (WOUND_SHARE * max(0, 1 - after / before) if after else 1)


class _Size(NamedTuple):
    atk: int
    hp: int
    cost: int
    blow: int
    worth: float
    is_unyielding: bool


class Surveyor:
    """It keeps its answers for the length of one decision, in which the same few come up again and again."""

    def __init__(self, world: World) -> None:
        self._world, self._board = world, world.get(TABLE, Board)
        self._sizes: dict[Hashable, _Size] = {}
        self._bouts: dict[Hashable, Bout] = {}

    def pieces(self, knower: Seat) -> dict[Tile, Piece]:
        world = self._world
        found = (self._piece(world.get(tile, Occupant).spirit, knower) for tile in world.having(Occupant))
        return {piece.tile: piece for piece in found}

    def _piece(self, spirit: Entity, knower: Seat) -> Piece:
        world, row = self._world, self._world.row(spirit)
        tile, seat, seen = row[Placed].tile, row[Owner].seat, Seen in row
        if not seen and seat != knower:
            atk, hp = STRANGER.atk, STRANGER.hp
            blow = candles_for(self._board.tuning, atk)
            return Piece(spirit, tile, seat, depth(tile, seat), atk, hp, 0, 0, blow, STRANGER.worth, True, False, None)
        sheltered = shelter(row[Spirit].element, land_at(world, tile))
        likeness = (row[Card].copy, seat, row[Health].current, len(effects_of(world, spirit)), sheltered)
        if (size := self._sizes.get(likeness)) is None:
            size = self._sizes[likeness] = self._size(spirit, tile)
        atk, hp, cost, blow, worth, is_unyielding = size
        return Piece(
            spirit,
            tile,
            seat,
            depth(tile, seat),
            atk,
            hp,
            sheltered,
            cost,
            blow,
            worth,
            FaceDown in row,
            seen,
            likeness,
            is_unyielding,
        )

    def _size(self, spirit: Entity, tile: Tile) -> _Size:
        world = self._world
        with world.trial():
            world.remove(spirit, FaceDown)
            atk, layers = size_up(world, tile, Role.ATTACKER)
        hp = max(0, world.get(spirit, Health).current + sum(astuple(layers)))  # a malus may outweigh it
        cost = world.get(spirit, Card).cost
        worth = BODY_WORTH + atk * ATK_WORTH + hp * HP_WORTH + cost * COST_WORTH
        is_unyielding = any(world.has(effect, Unyielding) for effect in effects_of(world, spirit))
        return _Size(atk, hp, cost, candles_for(self._board.tuning, atk), worth, is_unyielding)

    def hp_of(self, piece: Piece) -> int:
        return max(1, self._world.get(piece.entity, Health).current)

    def bout(self, attacker: Piece, defender: Piece) -> Bout:
        """Without items or luck."""
        key = (attacker.likeness, defender.likeness, defender.face_down)
        if (bout := self._bouts.get(key)) is None:
            bout = self._bouts[key] = self._fight(attacker, defender)
        return bout

    def _fight(self, attacker: Piece, defender: Piece) -> Bout:
        world = self._world
        with world.trial():
            world.set(TABLE, Dice(0, FAILING_ROLLS))
            world.remove(attacker.entity, FaceDown)
            stage_clash(world, {Role.ATTACKER: attacker.tile, Role.DEFENDER: defender.tile})
            REVEAL.process(world)
            for step in steps_after_items(self._board.switches.clash).values():
                step.process(world)
            fighters = attacker.entity, defender.entity
            return Bout(*(world.get(each, Health).current if stands(world, each) else 0 for each in fighters))
