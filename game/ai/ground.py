"""The board from one seat: who stands where, and what would come of a fight between any two of them."""

from components.board import Land
from components.board_view import BoardView, SpiritView
from components.definitions import Catalog
from components.skills import Support
from components.terms import Seat, StalemateRule, Tile
from game.ai.appraisal import CANDLE_WORTH, Body, body_of
from game.ai.sparring import Bout, Corner, spar
from systems.board.geometry import adjacent_on, depth
from systems.cards import other
from systems.clash.land import is_home

BLOWS_FEARED = (0.2, 0.5, 1.2, 2.2)
"""The blows at its king that the seat expects of an enemy, by how far the enemy has come."""
LAST_CANDLES_DREAD = 3
"""A candle counts double when this few are left."""
SENT_HOME_SHARE = 0.5
"""The part of its worth that a spirit loses by going back to the hand."""


class Ground:
    def __init__(self, catalog: Catalog, view: BoardView) -> None:
        self.view, self.seat, self.foe = view, view.seat, other(view.seat)
        self.spirits = {tile: seen.spirit for tile, seen in enumerate(view.tiles) if seen.spirit}
        self.bodies = {tile: _enchanted_body(catalog, spirit) for tile, spirit in self.spirits.items()}
        self.allies = [tile for tile, spirit in self.spirits.items() if spirit.owner == self.seat]
        self.enemies = [tile for tile, spirit in self.spirits.items() if spirit.owner == self.foe]
        dread = 1 + LAST_CANDLES_DREAD / max(1, view.sides[self.seat].candles.lit)
        self.danger = {
            tile: self.blow_worth(self.bodies[tile]) * BLOWS_FEARED[depth(tile, self.foe)] * dread
            for tile in self.enemies
        }
        self._enemy_corners: dict[Tile, Corner] = {}

    def beside(self, tile: Tile) -> tuple[Tile, ...]:
        return adjacent_on(self.view.board.lanes, tile)

    def enemies_beside(self, tile: Tile) -> list[Tile]:
        return [near for near in self.beside(tile) if near in self.danger]

    def land(self, tile: Tile) -> Land:
        return self.view.tiles[tile].land

    def at_home(self, tile: Tile) -> bool:
        return is_home(self.bodies[tile].element, self.land(tile))

    def blow_worth(self, body: Body) -> float:
        """A guess at one blow on a king."""
        return body.atk / self.view.board.tuning.atk_per_candle * CANDLE_WORTH

    def corner(self, body: Body, tile: Tile, seat: Seat, origin: Tile | None = None) -> Corner:
        """For a spirit on that tile, having left `origin`."""
        others = [at for at in (self.allies if seat == self.seat else self.enemies) if at not in (tile, origin)]
        backers = [self.bodies[at] for at in self.beside(tile) if at in others and not self.spirits[at].face_down]
        backing = tuple(skill for backer in backers for skill in backer.skills if isinstance(skill, Support))
        holds_its_element = any(is_home(body.element, self.land(at)) for at in (tile, *others))
        side = self.view.sides[seat]
        return Corner(body, side.skills, backing, holds_its_element, side.darkness)

    def enemy_corner(self, tile: Tile) -> Corner:
        if tile not in self._enemy_corners:
            self._enemy_corners[tile] = self.corner(self.bodies[tile], tile, self.foe)
        return self._enemy_corners[tile]

    def bout(self, attacker: Corner, defender: Corner, land: Land, *, ambush: bool = False) -> Bout:
        # Land that gives no shelter is all taken for plain, which spares fighting the same bout again.
        land = land if is_home(defender.body.element, land) else Land()
        return spar(self.view.board, attacker, defender, land, ambush=ambush)

    def strike(self, ally: Corner, enemy: Tile) -> Bout:
        return self.bout(ally, self.enemy_corner(enemy), self.land(enemy), ambush=self.spirits[enemy].face_down)

    def trade(self, ally: Body, enemy: Tile, bout: Bout, *, attacking: bool) -> float:
        """What the seat gains by a bout. An enemy counts for more the nearer it is to the king."""
        foe = self.bodies[enemy]
        own_hp, foe_hp = bout if attacking else reversed(bout)
        own_loss, foe_loss = ally.loss(own_hp), foe.loss(foe_hp)
        if all(bout) and self.view.board.switches.stalemate is StalemateRule.RETURN_TO_HAND:
            if attacking:
                own_loss = ally.worth * SENT_HOME_SHARE
            else:
                foe_loss = foe.worth * SENT_HOME_SHARE
        return foe_loss * (1 + self.danger[enemy] / foe.worth) - own_loss


def _enchanted_body(catalog: Catalog, spirit: SpiritView) -> Body:
    body = body_of(catalog, spirit.card, spirit.hp)
    return body._replace(skills=body.skills + tuple(laid.skill for laid in spirit.enchantments))
