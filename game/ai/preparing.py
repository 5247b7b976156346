"""What each command of the Prepare step would gain."""

from functools import cached_property
from typing import NamedTuple

from components import board_actions as do
from components.board import Land
from components.board_actions import BoardAction
from components.definitions import Catalog
from components.skills import Triggered, Unyielding
from components.terms import Tile
from components.triggers import Trigger
from game.ai.appraisal import MANA_WORTH, body_of
from game.ai.casting import spell_gain
from game.ai.fighting import Fighting
from game.ai.ground import Ground

INERTIA = 2
"""What a step must gain, so that spirits do not fidget."""
SWAP_INERTIA = 10
LURK_INERTIA = 4
SET_RELUCTANCE = 8
"""For each spirit that already lies face down and waits for mana."""
FOOTING_WORTH = 8
"""For a spirit on the board over one in the hand that wants the same mana: it can act this turn."""
IMPATIENCE_A_ROUND = 3
"""No trap is worth lying in for ever."""
SAVING_SHARE = 0.9
"""How much of next turn's Appear counts against spending its mana today."""
FRESH_CARD_WORTH = 200
"""Above any placing, so that the new card is seen before mana is spent."""


class Savings(NamedTuple):
    gain: float
    price: int


class Preparing:
    def __init__(self, catalog: Catalog, ground: Ground, fighting: Fighting) -> None:
        view = ground.view
        self._catalog, self._ground, self._fighting, self._standing = catalog, ground, fighting, fighting.standing
        self._hand = [catalog.cards[copy.id] for copy in view.hand]
        self._bodies = [body_of(catalog, copy) for copy in view.hand]
        self._now = {
            tile: self._standing.of(ground.bodies[tile], tile, tile, face_down=ground.spirits[tile].face_down)
            for tile in ground.allies
        }
        self._debts = {
            tile: catalog.cards[spirit.card.id].cost
            for tile in ground.allies
            if (spirit := ground.spirits[tile]).card and not spirit.seen
        }
        """What each spirit that was set has yet to be paid for."""
        mana = view.sides[view.seat].mana
        self._mana, self._next_mana = mana.amount, mana.amount + mana.income

    def gain(self, action: BoardAction) -> float:
        """Above 0 if the command is worth giving."""
        standing, bodies = self._standing, self._ground.bodies
        match action:
            case do.Summon(card, tile):
                body = self._bodies[card]
                return self._paid(body.worth + standing.of(body, tile), self._hand[card].cost, card)
            case do.SetFaceDown(card, tile):
                return self._set(card, tile)
            case do.Move(tile, to):
                return self._sparing(self._step(tile, to) - INERTIA, tile)
            case do.Swap(tile, to) if tile < to:
                return self._sparing(self._step(tile, to) + self._step(to, tile) - SWAP_INERTIA, tile, to)
            case do.Appear(tile):
                return self._quoted(self._waking(tile) + self._fighting.opening(bodies[tile], tile, tile), action)
            case do.Lurk(tile) if self._ground.enemies_beside(tile):
                hidden = standing.of(bodies[tile], tile, tile, face_down=True)
                return self._sparing(hidden - self._now[tile] - LURK_INERTIA, tile)
            case do.Raise(tile) if self._awaits_a_raise:
                return self._sparing(self._foreseen(action) - INERTIA, tile)
            case do.Raise(tile) if self._ground.at_home(tile):
                land = self._ground.land(tile)
                raised = standing.of(bodies[tile], tile, tile, land=Land(land.element, land.level + 1))
                return self._sparing(self._quoted(raised - self._now[tile], action), tile)
            case do.Cast(card):
                gain = self._foreseen(action)
                return gain - self._fighting.forgone(self._mana - self._hand[card].cost, card) if gain > 0 else 0
            case do.Offer(card):
                return self._offer(card)
        return 0

    @cached_property
    def _savings(self) -> Savings:
        """For the best spirit that is too dear to appear today. Cheap cards would otherwise keep it down for ever."""
        dear = (Savings(self._waking(t) * SAVING_SHARE, debt) for t, debt in self._debts.items() if debt > self._mana)
        return max([Savings(0, 0), *dear])

    @cached_property
    def _awaits_a_raise(self) -> bool:
        ground = self._ground
        awake = (ground.bodies[tile].skills for tile in ground.allies if not ground.spirits[tile].face_down)
        skills = (skill for held in (ground.view.sides[ground.seat].skills, *awake) for skill in held)
        return any(isinstance(skill, Triggered) and skill.trigger is Trigger.RAISE for skill in skills)

    def _foreseen(self, action: BoardAction) -> float:
        return spell_gain(self._catalog, self._ground.view, self._fighting.forecaster.after(action))

    def _set(self, card: int, tile: Tile) -> float:
        body = self._bodies[card]
        gain = body.worth + self._standing.of(body, tile, face_down=True) - SET_RELUCTANCE * len(self._debts)
        # Its own cost is only put off, so a dear card is no cheaper for being set.
        return self._paid(gain - self._hand[card].cost * MANA_WORTH, self._ground.view.board.tuning.set_cost, card)

    def _step(self, tile: Tile, to: Tile) -> float:
        ground = self._ground
        body, face_down = ground.bodies[tile], ground.spirits[tile].face_down
        gain = self._standing.of(body, to, tile, face_down=face_down) - self._now[tile]
        if not face_down and any(isinstance(skill, Unyielding) for skill in body.skills):
            gain += self._fighting.opening(body, tile, to)
        return gain

    def _offer(self, card: int) -> float:
        """It digs for a spirit when it holds none. The discard comes round again."""
        spirit_to_come = any(self._catalog.cards[copy.id].is_spirit for copy in self._ground.view.deck)
        if not spirit_to_come or any(held.is_spirit for held in self._hand):
            return 0
        return 0 if self._fighting.forgone(self._mana, card) else FRESH_CARD_WORTH

    def _waking(self, tile: Tile) -> float:
        """How much better off a face-down spirit would be face up."""
        gain = self._standing.of(self._ground.bodies[tile], tile, tile) - self._now[tile]
        return gain + FOOTING_WORTH + self._ground.view.turn.round * IMPATIENCE_A_ROUND

    def _sparing(self, gain: float, *tiles: Tile) -> float:
        """Less the attacks that these spirits give up by going down. Forecasts are dear, so they come last."""
        return gain - sum(self._fighting.best_attack(tile).gain for tile in tiles) if gain > 0 else 0

    def _quoted(self, gain: float, action: BoardAction) -> float:
        return self._paid(gain, self._fighting.forecaster.quote(action).price) if gain > 0 else 0

    def _paid(self, gain: float, price: int, card: int | None = None) -> float:
        """Less its mana, and less whatever else that mana or that card was wanted for."""
        spill = max(0, self._next_mana - self._ground.view.board.tuning.mana_limit)
        gain -= max(0, price - spill) * MANA_WORTH
        if self._next_mana - price < self._savings.price:
            gain -= self._savings.gain
        return gain - self._fighting.forgone(self._mana - price, card) if gain > 0 else 0
