"""Attacks on a spirit and on the king. Either ends the Prepare step."""

from components.board import Down, HasAttacked, Phase, Turn
from components.board_actions import AttackKing, AttackSpirit
from components.board_events import Attacked, CandleCause
from components.cards import FaceDown
from components.refusals import Refusal
from components.terms import Role, Seat, Tile
from components.triggers import Trigger
from components.tuning import BoardTuning
from systems.board.clashes import fight_clash, size_up, stage_clash, survey_again
from systems.board.commands.command import Bars, Command, Spirits, mover_refusal, movers, step_refusal
from systems.board.geometry import adjacent, reaches_king, spirit_at, standing_at
from systems.board.kings import change_candles, tuning_of
from systems.cards import other, owner_of
from systems.clash.fighters import fighters, stands
from systems.clash.order import REVEAL
from systems.skills.queue import announce, announce_to_side
from systems.world import TABLE, World

_ATTACK: Bars = ((FaceDown, Refusal.IS_FACE_DOWN), (Down, Refusal.IS_DOWN), (HasAttacked, Refusal.ALREADY_ATTACKED))


class AttackSpiritCommand(Command[AttackSpirit]):
    phases = (Phase.PREPARE, Phase.BATTLE)

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[AttackSpirit]:
        return [
            AttackSpirit(tile, to)
            for tile in movers(world, own, _ATTACK)
            for to in adjacent(world, tile)
            if to not in own and spirit_at(world, to)
        ]

    def refusal(self, world: World, seat: Seat, action: AttackSpirit) -> Refusal | None:
        if refusal := mover_refusal(world, seat, action.tile, _ATTACK) or step_refusal(world, action.tile, action.to):
            return refusal
        target = spirit_at(world, action.to)
        return None if target and owner_of(world, target) != seat else Refusal.NO_ENEMY_THERE

    def process(self, world: World, seat: Seat, action: AttackSpirit) -> None:
        _declare(world, seat, action.tile, action.to, Phase.ITEMS)
        cast = {Role.ATTACKER: action.tile, Role.DEFENDER: action.to}
        stage_clash(world, cast)
        REVEAL.process(world)
        survey_again(world, cast)
        if not all(stands(world, fighter) for fighter in fighters(world)):
            fight_clash(world)  # an ambush has settled it, and no item could help


class AttackKingCommand(Command[AttackKing]):
    phases = (Phase.PREPARE, Phase.BATTLE)

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[AttackKing]:
        arrived = {tile: spirit for tile, spirit in own.items() if reaches_king(tile, seat)}
        return [AttackKing(tile) for tile in movers(world, arrived, _ATTACK)]

    def refusal(self, world: World, seat: Seat, action: AttackKing) -> Refusal | None:
        if refusal := mover_refusal(world, seat, action.tile, _ATTACK):
            return refusal
        return None if reaches_king(action.tile, seat) else Refusal.KING_OUT_OF_REACH

    def process(self, world: World, seat: Seat, action: AttackKing) -> None:
        _declare(world, seat, action.tile, None, Phase.BATTLE)
        atk, _ = size_up(world, action.tile, Role.ATTACKER)
        candles = candles_for(tuning_of(world), atk)
        change_candles(world, other(seat), -candles, CandleCause.BLOW)
        announce(world, Trigger.KING_HIT, standing_at(world, action.tile))
        if candles:
            announce_to_side(world, Trigger.KING_HURT, other(seat), standing_at(world, action.tile))


def candles_for(tuning: BoardTuning, atk: int) -> int:
    return min(tuning.most_candles_per_hit, -(-atk // tuning.atk_per_candle))


def _declare(world: World, seat: Seat, tile: Tile, to: Tile | None, phase: Phase) -> None:
    world.set(standing_at(world, tile), HasAttacked())
    world.update(TABLE, Turn, phase=phase)
    world.emit(Attacked(seat, tile, to))
