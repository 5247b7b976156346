"""A party fight, as a battle core. Cores of this kind differ in their style and their screen."""

from components.base import Event
from components.battle import BattleOrder, BattleOutcome
from components.cards import Dice
from components.definitions import Catalog
from components.party import Bout, Style
from components.party_actions import Order, PartyAction, PartyView, Prospect
from components.refusals import Refusal
from components.terms import Seat
from game.ai.agents import PARTY_AGENTS
from systems import snapshot
from systems.party import fight, forecast, setup, sight, verdict
from systems.party.undo import PartyReferee
from systems.undo import Trail
from systems.world import TABLE, World


class PartyBattle:
    def __init__(self, catalog: Catalog, order: BattleOrder, world: World) -> None:
        self._catalog, self._world = catalog, world
        world.consult(catalog)
        self._bodies = setup.bodies_in(catalog, order)
        self._trail = Trail(world, PartyReferee())

    @property
    def acting(self) -> Seat:
        return self._world.get(TABLE, Bout).seat

    @property
    def outcome(self) -> BattleOutcome | None:
        return verdict.outcome_of(self._world)

    def legal_actions(self) -> list[PartyAction]:
        return fight.legal_actions(self._world)

    def apply(self, seat: Seat, action: PartyAction) -> list[Event]:
        return self._trail.follow(seat, action, lambda: fight.apply(self._world, seat, action))

    def undo_refusal(self, seat: Seat) -> Refusal | None:
        return self._trail.refusal(seat)

    def undo(self, seat: Seat) -> int:
        return self._trail.take_back(seat)

    def view(self, seat: Seat) -> PartyView:
        return sight.view_of(self._world, self._bodies)

    def prospect(self, order: Order) -> Prospect:
        return forecast.prospect(self._world, order)

    def suggest(self, agent: str, seed: int) -> PartyAction:
        """The agent thinks in a copy that has other dice."""
        if len(legal := self.legal_actions()) == 1:
            return legal[0]
        scratch = snapshot.restore(self.snapshot())
        scratch.consult(self._catalog)
        scratch.set(TABLE, Dice(seed))
        return PARTY_AGENTS[agent](scratch, legal, seed)

    def snapshot(self) -> snapshot.Snapshot:
        return snapshot.capture(self._world)


class PartyCore:
    def __init__(self, style: Style) -> None:
        self.style = style

    def start(self, catalog: Catalog, order: BattleOrder) -> PartyBattle:
        return PartyBattle(catalog, order, setup.line_up(catalog, order, self.style))

    def resume(self, catalog: Catalog, order: BattleOrder, state: snapshot.Snapshot, /) -> PartyBattle:
        return PartyBattle(catalog, order, snapshot.restore(state))
