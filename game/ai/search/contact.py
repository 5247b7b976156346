"""The attacks that one side would have on its next turn, if nothing moved before then."""

import functools
from typing import NamedTuple

from components.terms import RANKS, Tile
from game.ai.appraisal import STRANGER
from game.ai.search.figures import Figures
from game.ai.search.pieces import Piece, Surveyor
from systems.board.geometry import adjacent_on, distance

DANGER_BY_DEPTH = (0.0, 0.2, 0.6, 1.0)
WEAPON_ATK = 25
"""What an item is taken to add."""


class Purse(NamedTuple):
    """What a side will have to spend on its next turn."""

    mana: float
    weapon_chance: float


class Contact:
    def __init__(self, side: Figures, purse: Purse, surveyor: Surveyor, lanes: int, pieces: dict[Tile, Piece]) -> None:
        self._side, self._purse, self._surveyor, self._lanes, self._pieces = side, purse, surveyor, lanes, pieces
        self._kills: list[tuple[float, Tile, Tile]] = []
        self._harm: dict[Tile, int] = {}
        self._armed_kill = 0.0

    def count(self, own: list[Piece]) -> bool:
        """Returns whether any of its spirits stands next to an enemy."""
        side, touching = self._side, False
        for piece in own:
            if foes := self._foes(piece, adjacent_on(self._lanes, piece.tile)):
                touching = True
                side.in_touch_face_down += piece.face_down
                for foe in foes if self._can_wake(piece) else ():
                    self._count_attack(piece, foe)
            for foe in self._foes(piece, _two_steps_from(self._lanes, piece.tile)):
                if piece.atk >= foe.hp + foe.shelter:
                    side.overawed += foe.worth
                    side.pounces += foe.worth * (piece.is_unyielding and not piece.face_down)
        if touching:
            side.armed_kills = self._armed_kill * self._purse.weapon_chance
            felled = self._count_kills()
            for tile, damage in self._harm.items():
                if tile not in felled and damage >= self._surveyor.hp_of(self._pieces[tile]):
                    side.gang_kills += self._pieces[tile].worth
        return touching

    def _foes(self, piece: Piece, tiles: tuple[Tile, ...]) -> list[Piece]:
        pieces = self._pieces
        return [pieces[tile] for tile in tiles if tile in pieces and pieces[tile].seat != piece.seat]

    def _can_wake(self, piece: Piece) -> bool:
        return piece.seen or piece.cost <= self._purse.mana

    def _count_attack(self, piece: Piece, foe: Piece) -> None:
        side, surveyor = self._side, self._surveyor
        if foe.likeness is None:
            side.probes += piece.atk
        elif piece.likeness is None:
            side.stranger_prey += foe.worth * min(1, STRANGER.atk / max(1, foe.hp + foe.shelter))
        else:
            own_hp, foe_hp, bout = surveyor.hp_of(piece), surveyor.hp_of(foe), surveyor.bout(piece, foe)
            gain = foe.loss(foe_hp, bout.defender) - piece.loss(own_hp, bout.attacker)
            if gain < 0:
                side.traps -= 0 if foe.seen else gain
                side.outmatched += piece.worth * foe.seen
            elif bout.defender:
                side.wounds += gain
            else:
                self._kills.append((gain, piece.tile, foe.tile))
            if bout.defender and piece.atk + WEAPON_ATK >= foe.hp + foe.shelter:
                self._armed_kill = max(self._armed_kill, foe.worth)
            if bout.defender and bout.attacker:
                self._harm[foe.tile] = self._harm.get(foe.tile, 0) + foe_hp - bout.defender

    def _count_kills(self) -> set[Tile]:
        """The best first, with no killer and no victim counted twice. Returns the tiles of both."""
        side, taken = self._side, set[Tile]()
        for gain, tile, target in sorted(self._kills, reverse=True):
            if tile in taken or target in taken:
                continue
            taken |= {tile, target}
            killer, victim = self._pieces[tile], self._pieces[target]
            if not victim.seen:
                side.blind_kills += gain
            elif killer.face_down:
                side.waking_kills += gain
            elif side.best_kill:
                side.more_kills += gain
            else:
                side.best_kill = gain
            side.rescues += victim.blow * DANGER_BY_DEPTH[victim.depth]
            if not killer.shelter:  # on its own element it keeps its tile
                self._count_momentum(killer, victim, taken)
        return taken

    def _count_momentum(self, killer: Piece, victim: Piece, taken: set[Tile]) -> None:
        side = self._side
        while victim.depth > 0:
            near = self._foes(killer, adjacent_on(self._lanes, victim.tile))
            if not (prey := [foe for foe in near if foe.tile not in taken and killer.atk >= foe.hp + foe.shelter]):
                break
            victim = max(prey, key=lambda foe: foe.worth)
            taken.add(victim.tile)
            side.chain_kills += victim.worth
        side.breakthrough += killer.blow * (victim.depth == 0)
        side.inroads += killer.blow * (victim.depth == 1)


@functools.cache
def _two_steps_from(lanes: int, tile: Tile) -> tuple[Tile, ...]:
    return tuple(other for other in range(lanes * RANKS) if distance(tile, other) == 2)
