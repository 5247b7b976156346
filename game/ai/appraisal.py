"""Rough judgements of cards and tiles. They only steer an agent: no rule is decided here."""

from typing import NamedTuple

from components.board_view import BoardView
from components.definitions import CardDef, Catalog
from components.terms import RANKS, CardCopy, Element, Tile
from systems.board.geometry import adjacent_on, depth, on_own_half, reaches_king
from systems.cards import printed
from systems.clash.land import shelter

SKILL_WORTH = 8
ITEM_WORTH = 30


class Body(NamedTuple):
    atk: int
    hp: int
    element: Element = Element.NEUTRAL

    @property
    def worth(self) -> float:
        return 15 + self.atk * 0.6 + self.hp * 0.4


STRANGER = Body(25, 30)
"""What an unknown face-down spirit is taken for."""


def card_worth(card: CardDef) -> float:
    return card.ap * 0.9 + card.hp * 0.6 + SKILL_WORTH * len(card.skills) if card.is_spirit else ITEM_WORTH


def body_of(catalog: Catalog, copy: CardCopy | None, hp: int | None = None) -> Body:
    if copy is None:
        return STRANGER
    card = catalog.cards[copy.id]
    figures = printed(card, copy)
    return Body(figures.ap, figures.hp if hp is None else hp, card.element)


class Ground:
    """The board from one seat, with a guess at how good each tile would be to stand on."""

    def __init__(self, catalog: Catalog, view: BoardView) -> None:
        self.view = view
        spirits = {tile: seen.spirit for tile, seen in enumerate(view.tiles) if seen.spirit}
        self.bodies = {tile: body_of(catalog, spirit.card, spirit.hp) for tile, spirit in spirits.items()}
        self.enemies = [tile for tile, spirit in spirits.items() if spirit.owner != view.seat]
        self.allies = [tile for tile, spirit in spirits.items() if spirit.owner == view.seat]
        self.invaders = [tile for tile in self.enemies if on_own_half(tile, view.seat)]

    def toughness(self, body: Body, tile: Tile) -> int:
        return body.hp + shelter(body.element, self.view.tiles[tile].land)

    def standing(self, body: Body, tile: Tile, leaving: Tile | None = None) -> float:
        seat = self.view.seat
        score = depth(tile, seat) * 7 + shelter(body.element, self.view.tiles[tile].land) * 0.25
        if reaches_king(tile, seat):
            score += min(body.atk, 40) * 0.6
        for beside in adjacent_on(self.view.board.lanes, tile):
            if beside in self.enemies:
                score += self._matchup(body, tile, beside)
        for enemy in self.enemies:
            unguarded = not any(ally != leaving and _bars(ally, enemy, seat) for ally in self.allies)
            if unguarded and _bars(tile, enemy, seat):
                score += 6 + 4 * (RANKS - 1 - depth(enemy, seat))
        # Somebody must go back for an invader: the nearer a spirit is, the more it is worth.
        return score + sum(max(0, 4 - _distance(tile, invader)) * 9 for invader in self.invaders)

    def _matchup(self, body: Body, tile: Tile, enemy_tile: Tile) -> float:
        """Whoever steps up is struck first."""
        enemy = self.bodies[enemy_tile]
        if enemy.atk >= self.toughness(body, tile):
            return -body.worth * 0.5
        if body.atk >= enemy.hp:
            return enemy.worth * 0.3
        return (body.atk - enemy.atk) * 0.2


def _bars(tile: Tile, enemy: Tile, seat: int) -> bool:
    return tile // RANKS == enemy // RANKS and depth(tile, seat) < depth(enemy, seat)


def _distance(one: Tile, another: Tile) -> int:
    return abs(one // RANKS - another // RANKS) + abs(one % RANKS - another % RANKS)
