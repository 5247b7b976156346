from msgspec.structs import replace

from components.definitions import Catalog
from components.refusals import Refusal
from components.run import LastParty, Muster
from components.run_actions import Choose, Option, Verb
from systems.run.fights import fit_to_fight
from systems.run.stops.stop import PROCEED, Stop, enter
from systems.run.summoner import SUMMONER
from systems.world import World


class MusterStop(Stop[Muster]):
    """Choose who fights beside the summoner. More strike harder, but share the experience, and each may be hurt."""

    def options(self, world: World, catalog: Catalog, scene: Muster) -> list[Option]:
        order = scene.fight.order
        fit, is_full = fit_to_fight(catalog, order.deck), len(order.party) >= catalog.tuning.party.spirits
        options = []
        for place in (place for place, copy in enumerate(order.deck) if catalog.cards[copy.id].is_spirit):
            refusal = Refusal.TOO_HURT if place not in fit else Refusal.PARTY_IS_FULL if is_full else None
            options.append(Option(Choose(Verb.ENLIST, place), refusal=None if place in order.party else refusal))
        is_empty = not order.party and not catalog.summoners[order.summoner].fights
        return [*options, replace(PROCEED, refusal=Refusal.PARTY_IS_EMPTY if is_empty else None)]

    def process(self, world: World, catalog: Catalog, scene: Muster, option: Option) -> None:
        order, place = scene.fight.order, option.action.index
        if option.action.verb is Verb.PROCEED:
            world.set(SUMMONER, LastParty(tuple(order.deck[chosen].id for chosen in order.party)))
            enter(world, scene.fight)
            return
        party = tuple(kept for kept in order.party if kept != place) if place in order.party else (*order.party, place)
        enter(world, Muster(replace(scene.fight, order=replace(order, party=party))))
