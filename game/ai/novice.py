"""The `novice` agent. It looks one action ahead: clashes through the real systems, positions by rule of thumb."""

from collections.abc import Sequence
from functools import cached_property

from components import board_actions as do
from components.board import Phase
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.conditions import AttackedFaceDown
from components.definitions import CardDef, Catalog
from components.skills import Reflect, Triggered
from components.terms import Role, Tile
from components.triggers import Trigger
from game.ai.appraisal import Ground, body_of
from systems.board.forecast import ClashForecast, Forecaster
from systems.board.geometry import depth, on_own_half
from systems.clash.land import shelter
from systems.dice import Stream

CANDLE_WORTH = 16
MANA_WORTH = 0.25
WOUND_WORTH = 0.45
WINNING = 1000


def play_novice(catalog: Catalog, view: BoardView, legal: Sequence[BoardAction], seed: int) -> BoardAction:
    return _Novice(catalog, view, legal, seed).choose()


class _Novice:
    def __init__(self, catalog: Catalog, view: BoardView, legal: Sequence[BoardAction], seed: int) -> None:
        self.catalog, self.view, self.legal, self.seed = catalog, view, legal, seed
        self.dice = Stream(seed)
        self.ground = Ground(catalog, view)
        self.hand = [catalog.cards[copy.id] for copy in view.hand]
        self.mana = view.sides[view.seat].mana

    @cached_property
    def forecaster(self) -> Forecaster:
        return Forecaster(self.view, self.catalog, self.seed)

    def choose(self) -> BoardAction:
        if self.view.turn.phase is Phase.OPENING:
            playable = any(card.is_spirit and card.cost <= self.mana.amount + self.mana.income for card in self.hand)
            return do.KeepHand() if playable else do.Redraw()
        if self.view.clash:
            return self._choose_item(self.view.clash.attacker, self.view.clash.defender)

        attacks = {a: self._plan_attack(a) for a in self.legal if isinstance(a, do.AttackSpirit | do.AttackKing)}
        worthwhile = {attack: plan for attack, plan in attacks.items() if plan[0] > 0}
        best_attack = max(worthwhile, key=lambda attack: worthwhile[attack][0], default=None)
        # The first attack ends the Prepare step, so everything else comes before it, sparing what it needs.
        busy = {attack.tile for attack in worthwhile}
        budget = self.mana.amount - (worthwhile[best_attack][1] if best_attack else 0)
        scores = {action: self._preparation(action, busy, budget) for action in self.legal}
        best = max(scores, key=lambda action: scores[action] + self.dice.below(100) / 50 * (scores[action] > 0))
        return best if scores[best] > 0 else best_attack or do.EndTurn()

    def _choose_item(self, attacker: Tile, defender: Tile) -> BoardAction:
        choices = [action for action in self.legal if isinstance(action, do.PlayItem | do.Pass)]
        if len(choices) == 1:
            return choices[0]
        return max(
            choices, key=lambda c: self._clash_gain(self.forecaster.clash(c), attacker, defender) - self._outlay(c)
        )

    def _outlay(self, choice: do.PlayItem | do.Pass) -> float:
        return 0 if isinstance(choice, do.Pass) else 10 + self.hand[choice.card].cost * MANA_WORTH

    def _plan_attack(self, attack: do.AttackSpirit | do.AttackKing) -> tuple[float, int]:
        """What the attack gains at best, and the mana that it needs for an item."""
        if isinstance(attack, do.AttackKing):
            candles = self.forecaster.candles(attack)
            lethal = candles >= self.view.sides[1 - self.view.seat].candles.lit
            return WINNING if lethal else candles * CANDLE_WORTH, 0
        plans = [(self._clash_gain(self.forecaster.clash(attack), attack.tile, attack.to), 0)]
        for index, card in enumerate(self.hand):
            if not card.is_spirit and card.cost <= self.mana.amount:
                item = do.PlayItem(index)
                gain = self._clash_gain(self.forecaster.clash(attack, item), attack.tile, attack.to)
                plans.append((gain - self._outlay(item), card.cost))
        return max(plans)

    def _clash_gain(self, forecast: ClashForecast | None, attacker: Tile, defender: Tile) -> float:
        if forecast is None:
            return 0
        gain = 0.0
        fighters = (
            (attacker, forecast.result.attacker, Role.DEFENDER),
            (defender, forecast.result.defender, Role.ATTACKER),
        )
        for tile, after, foe in fighters:
            body = self.ground.bodies[tile]
            slain = 1 if after.hp == 0 else forecast.death_chances.get(foe, 0) / 100
            loss = slain * body.worth + (1 - slain) * (body.hp - after.hp) * WOUND_WORTH
            if tile in self.ground.allies:
                gain -= loss
            else:
                gain += loss * (2 if on_own_half(tile, self.view.seat) else 1.15)
        return gain

    def _preparation(self, action: BoardAction, busy: set[Tile], budget: int) -> float:
        """Above 0 if it is worth doing."""
        ground = self.ground
        match action:
            case do.Summon(card, tile) if self.hand[card].cost <= budget:
                body = body_of(self.catalog, self.view.hand[card])
                return body.worth + ground.standing(body, tile)
            case do.SetFaceDown(card, tile) if self.view.board.tuning.set_cost <= budget:
                return self._setting(card, tile)
            case do.Appear(tile) if self.forecaster.quote(action).price <= budget:
                return self._appearing(tile)
            case do.Move(tile, to) if tile not in busy:
                body = ground.bodies[tile]
                return (
                    ground.standing(body, to, tile) - ground.standing(body, tile, tile) + self._restlessness(tile, to)
                )
            case do.Raise(tile) if tile not in busy:
                sheltered = shelter(ground.bodies[tile].element, self.view.tiles[tile].land)
                return 1 if sheltered and self.forecaster.quote(action).price <= budget - self.mana.income else 0
            case do.Offer(card) if not any(held.is_spirit for held in self.hand):
                return 100 - self.hand[card].cost if len(self.hand) > 1 or not ground.allies else 0
        return 0

    def _setting(self, card: int, tile: Tile) -> float:
        body = body_of(self.catalog, self.view.hand[card])
        waiting = sum(
            bool(spirit and spirit.face_down) for spirit in (self.view.tiles[t].spirit for t in self.ground.allies)
        )
        keenness = 1.1 if _ambushes(self.hand[card]) else 0.5
        return body.worth * keenness + self.ground.standing(body, tile) - 8 * waiting

    def _appearing(self, tile: Tile) -> float:
        spirit = self.view.tiles[tile].spirit
        lying_in_wait = spirit and spirit.card and _ambushes(self.catalog.cards[spirit.card.id])
        if lying_in_wait and self.ground.enemies and self.view.turn.round % 3:
            return 0
        body = self.ground.bodies[tile]
        return body.worth + max(0, self.ground.standing(body, tile, tile)) + 10

    def _restlessness(self, tile: Tile, to: Tile) -> float:
        """A stand-off helps nobody: as rounds pass, and with numbers on its side, it takes more risks to go forward."""
        forward = depth(to, self.view.seat) - depth(tile, self.view.seat)
        edge = len(self.ground.allies) - len(self.ground.enemies)
        return forward * max(0, self.view.turn.round + 3 * edge) - 2


def _ambushes(card: CardDef) -> bool:
    return any(
        isinstance(skill, Reflect)
        or AttackedFaceDown() in skill.conditions
        or (isinstance(skill, Triggered) and skill.trigger is Trigger.ATTACKED_FACE_DOWN)
        for skill in card.skills
    )
