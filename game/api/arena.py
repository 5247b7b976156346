"""The fighters of one battle, for a core that has its own way of playing them."""

from __future__ import annotations

from components.base import Event
from components.battle import BattleOrder, BattleOutcome, BattleResult
from components.cards import Card, Stunned
from components.definitions import ActionDef, CardDef, Catalog
from components.party import Bout, Member, Repertoire, Style
from components.terms import OPPONENT, PLAYER, Entity, Seat
from components.triggers import Pick
from game.api.fighters import Fighter
from systems import snapshot
from systems.dice import dice_of
from systems.party import acting, plans, setup, turns, verdict
from systems.party.ranks import members, standing
from systems.world import TABLE, World


class Combatant(Fighter):
    def __init__(self, world: World, entity: Entity, body: CardDef | None) -> None:
        super().__init__(world, entity)
        self.place = world.get(entity, Member).place
        """It stays the same all through the battle, and in a save."""
        self.name = (body or world.library[world.get(entity, Card).copy.id]).name

    @property
    def is_stunned(self) -> bool:
        """Whether a status has taken its present turn."""
        return self._world.has(self._entity, Stunned)

    @property
    def actions(self) -> list[ActionDef]:
        """The plain attack and its own skill, or an enemy's actions, less those that are spent."""
        known, own = self._world.actions, self._world.get(self._entity, Repertoire)
        return [known[action] for action in dict.fromkeys(own.actions) if action in known and action not in own.spent]


class Arena:
    """It keeps HP, statuses, skills, dice and the verdict. Who acts, and what they may do, is the core's to say."""

    def __init__(self, catalog: Catalog, order: BattleOrder, saved: snapshot.Snapshot | None = None) -> None:
        """A new one is in the party's first turn. `saved` is what `snapshot` gave."""
        self._world = snapshot.restore(saved) if saved else setup.line_up(catalog, order, Style((plans.ATTACK,)))
        self._world.consult(catalog)
        self._bodies = setup.bodies_in(catalog, order)

    @property
    def seat(self) -> Seat:
        """Whose turn it is."""
        return self._world.get(TABLE, Bout).seat

    @property
    def round(self) -> int:
        return self._world.get(TABLE, Bout).round

    @property
    def outcome(self) -> BattleOutcome | None:
        return verdict.outcome_of(self._world)

    def side(self, seat: Seat) -> list[Combatant]:
        """Those who still stand."""
        return [self._combatant(entity) for entity in standing(self._world, seat)]

    def targets(self, actor: Combatant, action: ActionDef) -> list[Combatant | None]:
        """Whom it can be aimed at. One None if it needs no aim, and nothing if it would do nothing."""
        reach = acting.reach_of(self._world, self._entity(actor), action)
        if action.target.pick is not Pick.CHOSEN:
            return [None] if reach else []
        return [self._combatant(entity) for entity in reach if self._world.has(entity, Member)]

    def perform(self, actor: Combatant, action: ActionDef, target: Combatant | None = None) -> None:
        """Its blows go through the clash, and all else through the one executor."""
        acting.perform(self._world, self._entity(actor), action, self._entity(target) if target else None)
        verdict.settle(self._world)

    def follow_plan(self, enemy: Combatant) -> None:
        """It does what its data says for this round, or loses the turn to a stun. Once in each turn of the enemies."""
        plans.follow_plan(self._world, self._entity(enemy))
        verdict.settle(self._world)

    def end_turn(self) -> None:
        """The other side's begins, and its statuses work. A party in which nobody can act loses its turn at once."""
        if not verdict.settle(self._world):
            {PLAYER: turns.end_party_turn, OPPONENT: turns.end_enemies_turn}[self.seat](self._world)

    def end(self, result: BattleResult) -> None:
        """For a core with its own way to win, lose or escape. A side that has fallen ends the battle unasked."""
        if self.outcome is None:
            verdict.end_fight(self._world, result)

    def roll(self, sides: int) -> int:
        """From 1 up, by the battle's own dice."""
        with dice_of(self._world) as dice:
            return dice.between(1, sides)

    def settle(self) -> list[Event]:
        """To end `apply` with: skills fire and the fallen leave. Returns all that has happened since it last did."""
        verdict.settle(self._world)
        return self._world.take_events()

    def snapshot(self) -> snapshot.Snapshot:
        return snapshot.capture(self._world)

    def _combatant(self, entity: Entity) -> Combatant:
        return Combatant(self._world, entity, self._bodies.get(self._world.get(entity, Member).place))

    def _entity(self, combatant: Combatant) -> Entity:
        return members(self._world)[combatant.place]
