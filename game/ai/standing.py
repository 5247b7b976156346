"""How good a tile is to end the turn on.

Every command that places or shifts a spirit is judged by this one measure, after less before. So while the enemy
stands still, no command can seem as good as the one that undoes it.
"""

import functools

from components.board import Land
from components.terms import RANKS, Seat, Tile
from game.ai.appraisal import Body
from game.ai.ground import Ground
from systems.board.geometry import depth, distance, on_own_half
from systems.board.ox_hour import ox_toll
from systems.clash.land import shelter

BLOWS_HOPED = (0.0, 0.3, 0.75, 1.5)
"""The blows at the enemy king that a spirit is good for, by how far it has come."""
FACE_UP_SHARE = 0.4
"""The part of its worth that a spirit lacks while it lies face down, unable to move or strike."""
SHELTER_WORTH = 0.15
THREAT_SHARE = 0.4
"""A blow that waits for the next turn may never land."""
TRAP_SHARE = 0.8
GUARD_SHARE = 0.8
GUARD_BY_DISTANCE = (1.0, 0.85, 0.5, 0.25, 0.1)
"""How well a spirit guards, by its distance from an enemy's way to the king."""
RELIEF_SHARE = 0.75
"""How far one guard frees the others."""
FEEBLEST_GUARD = 0.4
CAUTION, LEAST_CAUTION = 0.9, 0.2
CAUTION_LOST_A_ROUND = 0.04
CAUTION_LOST_AN_EXTRA_ALLY = 0.12
OX_WARNING_ROUNDS = 2
OX_PRESENCE_WORTH = 14


class Standing:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        round_number, edge = ground.view.turn.round, len(ground.allies) - len(ground.enemies)
        # Whoever steps up is struck first, so two careful sides would wait for ever.
        boldness = round_number * CAUTION_LOST_A_ROUND + max(0, edge) * CAUTION_LOST_AN_EXTRA_ALLY
        self._caution = max(LEAST_CAUTION, CAUTION - boldness)
        self._presence = OX_PRESENCE_WORTH * ox_toll(ground.view.board.tuning, round_number + OX_WARNING_ROUNDS)
        self._guards = {
            enemy: sorted(((self._guard(ground.bodies[at], at, enemy), at) for at in ground.allies), reverse=True)
            for enemy in ground.enemies
        }

    def of(
        self, body: Body, tile: Tile, origin: Tile | None = None, *, face_down: bool = False, land: Land | None = None
    ) -> float:
        """`origin` is where the spirit stands now, if it is on the board."""
        land = land or self._ground.land(tile)
        score = shelter(body.element, land) * SHELTER_WORTH + self._watch(body, tile, origin)
        score += self._contact(body, tile, origin, land, face_down=face_down)
        if face_down:
            return score - body.worth * FACE_UP_SHARE
        return score + self.progress(body, tile)

    def progress(self, body: Body, tile: Tile) -> float:
        """What a face-up spirit there does towards winning, by blows or by the Hour of the Ox."""
        ground = self._ground
        presence = self._presence if on_own_half(tile, ground.seat) else self._presence * 2
        return ground.blow_worth(body) * BLOWS_HOPED[depth(tile, ground.seat)] + presence

    def _contact(self, body: Body, tile: Tile, origin: Tile | None, land: Land, *, face_down: bool) -> float:
        """The neighbouring enemies strike first, and then it strikes back if it still stands."""
        ground = self._ground
        if not (enemies := ground.enemies_beside(tile)):
            return 0
        corner = ground.corner(body, tile, ground.seat, origin)
        trades, survives = [], True
        for enemy in enemies:
            bout = ground.bout(ground.enemy_corner(enemy), corner, land, ambush=face_down)
            trades.append(ground.trade(body, enemy, bout, attacking=False))
            survives = survives and bout.defender > 0
        worst = min(trades)
        if worst < 0 and not survives:
            return worst * self._caution
        # An enemy will not make an attack that it loses by, unless it cannot see what it is attacking.
        unseen = face_down and not (origin is not None and ground.spirits[origin].seen)
        score = worst * self._caution if worst < 0 else worst * TRAP_SHARE * unseen
        threat = max(ground.trade(body, enemy, ground.strike(corner, enemy), attacking=True) for enemy in enemies)
        return score + max(0, threat) * THREAT_SHARE

    def _watch(self, body: Body, tile: Tile, origin: Tile | None) -> float:
        """The danger to the king that it answers and no other ally does."""
        score = 0.0
        for enemy, guards in self._guards.items():
            relief = next((guard for guard, at in guards if at != origin), 0) * RELIEF_SHARE
            score += self._ground.danger[enemy] * max(0, self._guard(body, tile, enemy) - relief)
        return score * GUARD_SHARE

    def _guard(self, body: Body, tile: Tile, enemy: Tile) -> float:
        might = min(1, max(FEEBLEST_GUARD, body.atk / self._ground.bodies[enemy].hp))
        return might * _nearness(tile, enemy, self._ground.seat)


@functools.cache
def _nearness(tile: Tile, enemy: Tile, seat: Seat) -> float:
    lane = range(enemy - enemy % RANKS, enemy - enemy % RANKS + RANKS)
    way = [ahead for ahead in lane if depth(ahead, seat) < depth(enemy, seat)] or [enemy]
    steps = min(distance(tile, ahead) for ahead in way)
    return GUARD_BY_DISTANCE[steps] if steps < len(GUARD_BY_DISTANCE) else 0
