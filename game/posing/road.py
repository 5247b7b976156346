"""A summoner some way along the road, with a grown deck, charms and a pack."""

from msgspec.structs import replace

from components.battle import SUMMONER_PLACE, BattleOutcome, BattleResult, Hero
from components.cards import Candles
from components.definitions import CardKind, Catalog
from components.run import (
    BattlePlan,
    Crossroads,
    Darkness,
    Ending,
    Epilogue,
    Fight,
    Inventory,
    Journal,
    NodeKind,
    Purse,
    Quest,
    Road,
    Trail,
)
from components.run_actions import Choose, Verb
from components.terms import CardCopy
from game.session import Session, standard_options
from systems.platform.rewards import level_span
from systems.run import pools, run
from systems.run.fights import meet, order_for
from systems.run.openings import tell_what_is_due
from systems.run.stops.stop import enter
from systems.run.summoner import SUMMONER, gain
from systems.world import TABLE, World

SEED = 7
EARLY, LATE = 4, 7
"""Floors: the board has three lanes on the one, and five on the other."""
DUSK = 24
_GATHERED = ("kappa", "yuki_onna", "nekomata", "tengu", "gashadokuro")
_QUESTS = (Quest("the_well", ("well_has_moved",), done=True), Quest("smiths_mother", ("floor_relaid",)))
_CHARMS, _COINS, _CANDLES_OUT, _EACH_OF_GOODS = 3, 85, 3, 2


class Wayfarer:
    """It stands at a crossroads, with `floor` just ahead. Each instance gives one session."""

    def __init__(self, catalog: Catalog, floor: int = EARLY, darkness: int = DUSK) -> None:
        self._catalog = catalog
        self._world = world = run.start(catalog, standard_options(catalog, SEED))
        nodes, trail = world.get(TABLE, Road).nodes, [0]
        while len(trail) < floor and (onward := nodes[trail[-1]].next):
            trail.append(onward[len(trail) % len(onward)])
        self._ahead = trail.pop()
        world.set(TABLE, Trail(tuple(trail)), Journal(_QUESTS))
        _equip(world, catalog, darkness)
        enter(world, Crossroads())

    def at_the_crossroads(self) -> Session:
        return Session(self._catalog, self._world)

    def arrived(self, kind: NodeKind, encounter: str | None = None) -> Session:
        """The next node is made one of that kind."""
        nodes = list(self._world.get(TABLE, Road).nodes)
        nodes[self._ahead] = replace(nodes[self._ahead], kind=kind, encounter=encounter)
        self._world.set(TABLE, Road(tuple(nodes)))
        session = self.at_the_crossroads()
        session.choose(Choose(Verb.TRAVEL, self._ahead))
        return session

    def facing(self, encounter: str, core: str) -> Session:
        """In the fight, or at its muster."""
        self._step_on()
        enter(self._world, meet(self._world, self._catalog, BattlePlan(encounter, core=core)))
        return Session(self._catalog, self._world)

    def after_fighting(self, encounter: str, result: BattleResult) -> Session:
        """A victory brings the summoner a level."""
        world, catalog = self._world, self._catalog
        self._step_on()
        world.set(SUMMONER, Hero(exp=max(0, (level_span(catalog, 1)[1] or 0) - 1)))
        order = order_for(world, catalog, BattlePlan(encounter))
        enter(world, Fight(order))
        run.end_fight(
            world, catalog, BattleOutcome(result, order.candles.lit, survivors=(SUMMONER_PLACE, *order.party))
        )
        return Session(catalog, world)

    def at_the_end(self, ending: Ending, *, told: bool) -> Session:
        self._step_on()
        enter(self._world, Epilogue(ending, told))
        tell_what_is_due(self._world, self._catalog)
        return Session(self._catalog, self._world)

    def _step_on(self) -> None:
        self._world.set(TABLE, Trail((*self._world.get(TABLE, Trail).nodes, self._ahead)))


def _equip(world: World, catalog: Catalog, darkness: int) -> None:
    charms = [card.id for card in pools.collectible(catalog, CardKind.CHARM)][:_CHARMS]
    for card in (*_GATHERED, *charms):
        gain(world, catalog, CardCopy(card))
    most = world.get(SUMMONER, Candles).maximum
    world.set(SUMMONER, Candles(max(1, most - _CANDLES_OUT), most), Darkness(darkness), Purse(_COINS))
    world.set(SUMMONER, Inventory(dict.fromkeys(catalog.goods, _EACH_OF_GOODS)))
