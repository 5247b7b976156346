"""How good a position is for the seat that ends its turn in it."""

import functools
import math
from operator import mul

from msgspec.structs import astuple

from components.board import Board, Hand, Mana, Turn, Victor
from components.cards import Candles, Card, Item, Spirit, Statuses
from components.terms import RANKS, Seat, Tile
from game.ai.appraisal import WINNING
from game.ai.search.contact import Contact, Purse
from game.ai.search.figures import Figures, Weights
from game.ai.search.pieces import Piece, Surveyor
from systems.board.geometry import adjacent_on, distance, half_of
from systems.board.ox_hour import ox_toll
from systems.cards import king_of, other
from systems.skills.statuses import is_harmful
from systems.world import TABLE, World

# What an unseen hand is taken to hold.
SPIRIT_SHARE, SPIRIT_COST, TRICK_COST = 0.65, 35, 15
WEAPON_SHARE = 0.2
ROOMY = 3
MOST_FREE_BLOWS = 3
PRESSURE_BY_DEPTH = (0.1, 0.25, 0.6, 1.0)
OX_WARNING_ROUNDS = 2
AMBUSH_STYLE = "ambush"


class Judge:
    """It counts only what the resting seat could know, even in a world that holds more."""

    def __init__(self, world: World, weights: Weights) -> None:
        self._world, self._board, self._surveyor = world, world.get(TABLE, Board), Surveyor(world)
        self._weights = astuple(weights.resting) + tuple(-weight for weight in astuple(weights.moving))

    def worth(self, resting: Seat) -> float:
        if victor := self._world.find(TABLE, Victor):
            return WINNING if victor.seat == resting else -WINNING
        ours, theirs = self.figures(resting)
        # fsum is exact, so that every machine and every Python comes to the same choice.
        return math.fsum(map(mul, astuple(ours) + astuple(theirs), self._weights))

    def figures(self, resting: Seat) -> tuple[Figures, Figures]:
        pieces, seats = self._surveyor.pieces(resting), (resting, other(resting))
        ranks = [[piece for piece in pieces.values() if piece.seat == seat] for seat in seats]
        sides = Figures(), Figures()
        for place, (side, seat) in enumerate(zip(sides, seats, strict=True)):
            own, foes = ranks[place], ranks[1 - place]
            self._count_spirits(side, own)
            self._count_way(side, own, foes, pieces, self._world.get(king_of(other(seat)), Candles).lit)
            purse = self._count_king(side, seat, pieces, is_known=seat == resting)
            side.armed *= Contact(side, purse, self._surveyor, self._board.lanes, pieces).count(own)
        self._count_ox(*sides)
        return sides

    def _count_king(self, side: Figures, seat: Seat, pieces: dict[Tile, Piece], *, is_known: bool) -> Purse:
        world, limit, weapon_chance = self._world, self._board.tuning.mana_limit, 0.0
        king = world.row(king_of(seat))
        mana, hand = king[Mana], king[Hand].cards
        side.candles, side.candle_root = king[Candles].lit, math.sqrt(max(0, king[Candles].lit))
        side.mana, side.income = min(mana.amount, limit - mana.income), mana.income
        if is_known:
            for card in map(world.row, hand):
                if Spirit in card:
                    side.held_spirits += 1
                    side.held_spirit_cost += card[Card].cost
                else:
                    side.held_tricks += 1
                    side.held_trick_cost += card[Card].cost
                    if Item in card:
                        side.armed, weapon_chance = side.armed or card[Card].cost <= mana.amount, 1
        else:
            weapon_chance = min(1, (len(hand) + 1) * WEAPON_SHARE)
            side.armed = min(1, len(hand) * WEAPON_SHARE) * (mana.amount >= TRICK_COST)
            side.held_spirits, side.held_tricks = len(hand) * SPIRIT_SHARE, len(hand) * (1 - SPIRIT_SHARE)
            side.held_spirit_cost, side.held_trick_cost = side.held_spirits * SPIRIT_COST, side.held_tricks * TRICK_COST
        side.spare_mana, side.spare_spirits = max(0, side.mana - SPIRIT_COST), max(0, side.held_spirits - 1)
        next_mana = side.mana + mana.income
        side.useful_mana = min(next_mana, side.held_spirit_cost + side.debt + side.strangers * SPIRIT_COST)
        side.short = max(0, side.debt - next_mana)
        side.cramped = max(0, ROOMY - self._room(seat, pieces))
        side.stranger_purse = min(next_mana, side.strangers * SPIRIT_COST)
        return Purse(next_mana, weapon_chance)

    def _room(self, seat: Seat, pieces: dict[Tile, Piece]) -> int:
        free = _half(self._board.lanes, seat).difference(pieces)
        for piece in pieces.values():
            if piece.seat != seat and piece.depth >= RANKS // 2:
                free = free.difference(adjacent_on(self._board.lanes, piece.tile))
        return len(free)

    def _count_spirits(self, side: Figures, own: list[Piece]) -> None:
        world, side.spirit_root = self._world, math.sqrt(len(own))
        for piece in own:
            if piece.likeness is None:
                side.strangers += 1
                continue
            side.spirits += 1
            side.atk += piece.atk
            side.hp += piece.hp
            side.might += math.sqrt(piece.atk * piece.hp)
            side.champion = max(side.champion, piece.worth)
            side.cost += piece.cost
            side.shelter += piece.shelter
            if statuses := world.find(piece.entity, Statuses):
                side.afflictions += sum(each.turns if is_harmful(world, each) else -1 for each in statuses.borne)
            if piece.face_down:
                side.face_down += 1
                side.debt += self._board.tuning.reappear_cost if piece.seen else piece.cost
                if not piece.seen:
                    side.unseen += 1
                    card = world.library.get(world.get(piece.entity, Card).copy.id)
                    side.ambushers += card is not None and AMBUSH_STYLE in card.styles

    def _count_way(
        self, side: Figures, own: list[Piece], foes: list[Piece], pieces: dict[Tile, Piece], candles: int
    ) -> None:
        pressure = 0.0
        for piece in own:
            blow, steps = piece.blow, RANKS - 1 - piece.depth
            if steps == 2:
                side.at_front += 1
                side.front_blows += blow
            elif steps == 1:
                side.across += 1
                side.across_blows += blow
            elif steps == 0:
                side.at_king += 1
                side.king_blows += blow
            if not piece.face_down:
                side.ox_presence += 1 + (steps < RANKS // 2)
                side.central += 0 < piece.tile // RANKS < self._board.lanes - 1
            if steps and piece.tile + (-1 if piece.seat else 1) in pieces:
                steps += 1
            respite = min([MOST_FREE_BLOWS, *(distance(piece.tile, foe.tile) for foe in foes)])
            side.free_blows += blow * max(0, respite - steps)
            if piece.depth >= RANKS // 2:
                side.unwatched_blows += blow * (respite > 2)
            else:
                side.guards += any(foe.depth >= RANKS // 2 and distance(piece.tile, foe.tile) <= 2 for foe in foes)
            pressure += blow * PRESSURE_BY_DEPTH[piece.depth]
        candles = max(1, candles)
        side.race, side.pressure = min(1, side.free_blows / candles), min(1.5, pressure / candles)
        side.lethal = side.king_blows >= candles

    def _count_ox(self, ours: Figures, theirs: Figures) -> None:
        tuning, round_number = self._board.tuning, self._world.get(TABLE, Turn).round
        toll, coming = ox_toll(tuning, round_number), ox_toll(tuning, round_number + OX_WARNING_ROUNDS)
        ours.ox_lead = toll * (ours.ox_presence > theirs.ox_presence)
        theirs.ox_lead = toll * (theirs.ox_presence > ours.ox_presence)
        ours.ox_presence *= coming
        theirs.ox_presence *= coming


@functools.cache
def _half(lanes: int, seat: Seat) -> frozenset[Tile]:
    return frozenset(half_of(lanes, seat))
