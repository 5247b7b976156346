from components.definitions import CardKind, Catalog, EncounterKind
from components.run import Aftermath, AnyScene, Change, Crossroads, Graveyard, NodeKind, Report
from components.run_actions import Choose, Option, Verb
from components.terms import Rarity
from systems.dice import Stream
from systems.run import pools
from systems.run.stops.stop import LEAVE, Stop
from systems.run.summoner import darkness_of
from systems.world import World


class GraveyardStop(Stop[Graveyard]):
    """Dig one of three spirits, dig deeper for a rarer one and risk its warden, or leave."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Graveyard:
        spirits = pools.collectible(catalog, CardKind.SPIRIT)
        graves = pools.draw_cards(
            dice, spirits, pools.odds_in_the_dark(world, catalog), catalog.tuning.run.graveyard.graves
        )
        ranks = list(Rarity)
        best = max((ranks.index(catalog.cards[grave.id].rarity) for grave in graves), default=0)
        unseen = [card for card in spirits if all(card.id != grave.id for grave in graves)]
        deeper = pools.draw_cards(dice, unseen, {ranks[min(best + 1, len(ranks) - 1)]: 1}, 1)
        return Graveyard(
            graves,
            deeper[0] if deeper else None,
            pools.any_encounter(dice, catalog, EncounterKind.WARDEN, darkness_of(world)),
        )

    def options(self, world: World, catalog: Catalog, scene: Graveyard) -> list[Option]:
        tuning = catalog.tuning.run.graveyard
        options = [
            Option(Choose(Verb.DIG, index), Change(darkness=tuning.darkness, gain=(grave,)))
            for index, grave in enumerate(scene.graves)
        ]
        if scene.deeper:
            unseen = Change(darkness=tuning.deeper_darkness, gain=(scene.deeper,))
            woken = Change(darkness=tuning.deeper_darkness, fight=scene.warden, prize=Change(gain=(scene.deeper,)))
            risk = (100 - tuning.warden_chance, woken) if scene.warden else (100, None)
            options.append(Option(Choose(Verb.DIG_DEEPER), unseen, *risk))
        return [*options, LEAVE]

    def next_scene(self, scene: Graveyard, action: Choose, report: Report, lucky: bool) -> AnyScene:
        return Crossroads() if action.verb is Verb.LEAVE else Aftermath(NodeKind.GRAVEYARD, action.verb, report)
