"""Which attack to make, and which item to spend on a clash."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from components.board import Down, HasAttacked
from components.board_actions import AttackKing, AttackSpirit, BoardAction, Pass, PlayItem
from components.board_view import ClashView
from components.definitions import Catalog, Temperament
from components.skills import Assist
from components.terms import Role, Tile
from game.ai.appraisal import CANDLE_WORTH, MANA_WORTH, WINNING, Body, card_worth
from game.ai.ground import Ground
from game.ai.sparring import Bout
from game.ai.standing import Standing
from game.ai.temperament import liking
from game.ai.thought import Thought
from systems.board.forecast import ClashForecast, Forecaster
from systems.board.geometry import reaches_king
from systems.system import RefusedError

SPENT_CARD_SHARE = 0.4
"""An item must gain more than this part of its worth, or it is kept for a better moment."""
FOLLOW_UP_SHARE = 0.8
INITIATIVE = 2
"""An even trade is worth making, for the enemy would otherwise choose the moment."""

Attack = AttackSpirit | AttackKing


class Plan(NamedTuple):
    attack: Attack | None
    gain: float
    item: PlayItem | None = None


NO_ATTACK = Plan(None, 0)


class Fighting:
    def __init__(
        self, catalog: Catalog, ground: Ground, legal: Sequence[BoardAction], seed: int, temperament: Temperament
    ) -> None:
        self._catalog, self._ground, self._legal, self._seed = catalog, ground, legal, seed
        self._hand = [catalog.cards[copy.id] for copy in ground.view.hand]
        self._plans: dict[Attack, Plan] = {}
        self._temperament = temperament

    @cached_property
    def forecaster(self) -> Forecaster:
        """Made only when asked for, since imagining a battle is the dearest part of a decision."""
        return Forecaster(self._ground.view, self._catalog, self._seed)

    @cached_property
    def standing(self) -> Standing:
        return Standing(self._ground)

    def lethal_blow(self) -> AttackKing | None:
        """One of the blows on offer, if together they put out the last candle."""
        return next(iter(self._blows), None) if self._candles_short <= 0 else None

    def study(self) -> Thought[None]:
        """Works out every attack that is on offer, which the questions below draw on."""
        for attack in (action for action in self._legal if isinstance(action, AttackSpirit | AttackKing)):
            yield from self._imagine()
            plan = yield from self._plan(attack)
            self._plans[attack] = plan._replace(gain=plan.gain + liking(self._temperament, self._ground.seat, attack))

    def best_attack(self, tile: Tile | None = None) -> Plan:
        """Of one spirit, or of any."""
        plans = (plan for attack, plan in self._plans.items() if tile in (None, attack.tile))
        return max([NO_ATTACK, *plans], key=lambda plan: plan.gain)

    def forgone(self, mana_left: int, card: int | None = None) -> float:
        """The gain of the best attack, if it needs more mana than is left or the card that would leave the hand."""

        plan = self.best_attack()
        return plan.gain if plan.item and (plan.item.card == card or self._hand[plan.item.card].cost > mana_left) else 0

    def choose_item(self, clash: ClashView) -> Thought[BoardAction]:
        choices = [choice for choice in self._legal if isinstance(choice, PlayItem | Pass)]
        if len(choices) == 1:
            return choices[0]
        gains = {}
        for choice in choices:
            yield from self._imagine()
            forecast = self.forecaster.clash(choice)
            gains[choice] = self._expected(forecast, clash.attacker, clash.defender) - self._outlay(choice)
        return max(gains, key=gains.__getitem__)

    def opening(self, body: Body, origin: Tile, tile: Tile) -> float:
        """A guess at the best attack that a spirit would have from a tile."""
        ground = self._ground
        corner = ground.corner(body, tile, ground.seat, origin)
        trades = [ground.trade(body, e, ground.strike(corner, e), attacking=True) for e in ground.enemies_beside(tile)]
        return max([self._blow(body, tile), *trades]) * FOLLOW_UP_SHARE

    @cached_property
    def _blows(self) -> dict[AttackKing, int]:
        return {blow: self.forecaster.candles(blow) for blow in self._legal if isinstance(blow, AttackKing)}

    @cached_property
    def _candles_short(self) -> int:
        """What the enemy king would have left after every blow that is on offer."""
        return self._ground.view.sides[self._ground.foe].candles.lit - sum(self._blows.values())

    def _imagine(self) -> Thought[None]:
        _ = self.forecaster
        yield

    def _plan(self, attack: Attack) -> Thought[Plan]:
        if isinstance(attack, AttackKing):
            return Plan(attack, self._blows[attack] * CANDLE_WORTH)
        ground, tile, to = self._ground, attack.tile, attack.to
        if ground.spirits[to].card is None:
            # A forecast would deal the hidden card at random, and the agent would waver from one action to the next.
            bout = ground.strike(ground.corner(ground.bodies[tile], tile, ground.seat), to)
            return Plan(attack, self._gain(bout, tile, to) + INITIATIVE)
        plans = [Plan(attack, self._expected(self.forecaster.clash(attack), tile, to) + INITIATIVE)]
        for item in self._items_for(ground.bodies[tile]):
            yield
            try:
                gain = self._expected(self.forecaster.clash(attack, item), tile, to) - self._outlay(item)
            except RefusedError:
                continue  # the clash's first step has changed the fighter, or spent the mana
            plans.append(Plan(attack, gain + INITIATIVE, item))
        return max(plans, key=lambda plan: plan.gain)

    def _items_for(self, body: Body) -> list[PlayItem]:
        """One of each card that may be worth asking the forecast about."""
        mana = self._ground.view.sides[self._ground.seat].mana.amount
        assists = [skill for skill in body.skills if isinstance(skill, Assist) and not skill.conditions]
        welcome = [element for skill in assists for element in skill.elements]
        return [
            PlayItem(index)
            for index, card in enumerate(self._hand)
            if card.cost <= mana
            and card not in self._hand[:index]
            and (card.element in welcome if card.is_spirit else card.item_type)
        ]

    def _outlay(self, choice: PlayItem | Pass) -> float:
        if isinstance(choice, Pass):
            return 0
        card = self._hand[choice.card]
        return card_worth(card) * SPENT_CARD_SHARE + card.cost * MANA_WORTH

    def _expected(self, forecast: ClashForecast | None, attacker: Tile, defender: Tile) -> float:
        if forecast is None:
            return 0
        bout = Bout(forecast.result.attacker.hp, forecast.result.defender.hp)
        plain = self._gain(bout, attacker, defender)
        lucky = {Role.ATTACKER: bout._replace(defender=0), Role.DEFENDER: bout._replace(attacker=0)}
        return plain + sum(
            (self._gain(lucky[striker], attacker, defender) - plain) * chance / 100
            for striker, chance in forecast.death_chances.items()
        )

    def _gain(self, bout: Bout, attacker: Tile, defender: Tile) -> float:
        ground = self._ground
        attacking = attacker in ground.allies
        ally, enemy = (attacker, defender) if attacking else (defender, attacker)
        body = ground.bodies[ally]
        gain = ground.trade(body, enemy, bout, attacking=attacking)
        if not (bout.attacker if attacking else bout.defender):
            gain -= self.standing.progress(body, ally)
        elif attacking and not bout.defender and not ground.at_home(ally):
            gain += self._momentum(body._replace(hp=bout.attacker), ally, enemy)
        # A defender that wins leaves its tile unless it is at home, and a second attacker would find it gone.
        if attacking and bout.defender and (bout.attacker or ground.at_home(enemy)):
            gain += self._follow_up(ally, enemy, bout.defender)
        return gain

    def _momentum(self, winner: Body, origin: Tile, tile: Tile) -> float:
        """The winner takes the tile, and may attack again from there."""
        advance = self.standing.progress(winner, tile) - self.standing.progress(winner, origin)
        return advance + self.opening(winner, origin, tile)

    def _blow(self, body: Body, tile: Tile) -> float:
        if not reaches_king(tile, self._ground.seat):
            return 0
        worth = self._ground.blow_worth(body)
        return WINNING if worth >= self._candles_short * CANDLE_WORTH else worth

    def _follow_up(self, first: Tile, enemy: Tile, hp_left: int) -> float:
        """What a wound adds if it lets a second attacker fell what it could not have felled alone."""
        ground = self._ground
        whole = ground.enemy_corner(enemy)
        wounded = whole._replace(body=whole.body._replace(hp=hp_left))
        for tile in ground.beside(enemy):
            if tile != first and tile in ground.allies and self._is_ready(tile):
                second = ground.corner(ground.bodies[tile], tile, ground.seat)
                if (
                    ground.strike(second, enemy).defender
                    and not ground.bout(second, wounded, ground.land(enemy)).defender
                ):
                    return (wounded.body.worth + ground.danger[enemy]) * FOLLOW_UP_SHARE
        return 0

    def _is_ready(self, tile: Tile) -> bool:
        spirit = self._ground.spirits[tile]
        return not (spirit.face_down or Down() in spirit.marks or HasAttacked() in spirit.marks)
