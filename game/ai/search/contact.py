"""The attacks that one side would have on its next turn, if nothing moved before then."""

import functools

from components.terms import RANKS, Tile
from game.ai.appraisal import STRANGER
from game.ai.search.figures import Figures
from game.ai.search.pieces import Piece, Surveyor
from systems.board.geometry import adjacent_on, distance

DANGER_BY_DEPTH = (0.0, 0.2, 0.6, 1.0)


def count_contact(side: Figures, surveyor: Surveyor, lanes: int, own: list[Piece], pieces: dict[Tile, Piece]) -> bool:
    """Returns whether any of its spirits stands next to an enemy."""
    kills: list[tuple[float, Tile, Tile]] = []
    harm: dict[Tile, int] = {}
    touching = False
    for piece in own:
        for tile in adjacent_on(lanes, piece.tile):
            if (foe := pieces.get(tile)) and foe.seat != piece.seat:
                touching = True
                _count_attack(side, surveyor, piece, foe, kills, harm)
        for tile in _two_steps_from(lanes, piece.tile):
            if (foe := pieces.get(tile)) and foe.seat != piece.seat and piece.atk >= foe.hp + foe.shelter:
                side.overawed += foe.worth
    if touching:
        felled = _count_kills(side, kills, pieces)
        for tile, damage in harm.items():
            if tile not in felled and damage >= surveyor.hp_of(pieces[tile]):
                side.gang_kills += pieces[tile].worth
    return touching


def _count_attack(
    side: Figures,
    surveyor: Surveyor,
    piece: Piece,
    foe: Piece,
    kills: list[tuple[float, Tile, Tile]],
    harm: dict[Tile, int],
) -> None:
    if foe.likeness is None:
        side.probes += piece.atk
    elif piece.likeness is None:
        side.stranger_prey += foe.worth * min(1, STRANGER.atk / max(1, foe.hp + foe.shelter))
    else:
        own_hp, foe_hp, bout = surveyor.hp_of(piece), surveyor.hp_of(foe), surveyor.bout(piece, foe)
        gain = foe.loss(foe_hp, bout.defender) - piece.loss(own_hp, bout.attacker)
        if gain < 0:
            side.traps -= 0 if foe.seen else gain
        elif bout.defender:
            side.wounds += gain
        else:
            kills.append((gain, piece.tile, foe.tile))
        if bout.defender and bout.attacker:
            harm[foe.tile] = harm.get(foe.tile, 0) + foe_hp - bout.defender


def _count_kills(side: Figures, kills: list[tuple[float, Tile, Tile]], pieces: dict[Tile, Piece]) -> set[Tile]:
    """The best first, with no killer and no victim counted twice. Returns the tiles of both."""
    taken: set[Tile] = set()
    for gain, tile, target in sorted(kills, reverse=True):
        if tile in taken or target in taken:
            continue
        taken |= {tile, target}
        killer, victim = pieces[tile], pieces[target]
        if not victim.seen:
            side.blind_kills += gain
        elif killer.face_down:
            side.waking_kills += gain
        elif side.best_kill:
            side.more_kills += gain
        else:
            side.best_kill = gain
        side.rescues += victim.blow * DANGER_BY_DEPTH[victim.depth]
        side.breakthrough += killer.blow * (victim.depth == 0)
        side.inroads += killer.blow * (victim.depth == 1)
    return taken


@functools.cache
def _two_steps_from(lanes: int, tile: Tile) -> tuple[Tile, ...]:
    return tuple(other for other in range(lanes * RANKS) if distance(tile, other) == 2)
