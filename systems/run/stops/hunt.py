from components.definitions import Catalog, EncounterKind
from components.run import Change, Hunt
from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy
from systems.dice import Stream
from systems.run import pools
from systems.run.stops.stop import LEAVE, Stop
from systems.world import World


class HuntStop(Stop[Hunt]):
    """Choose a living creature, and so the exact spirit, and fight it. The darkness comes with the kill."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Hunt:
        prey = {e.spirit: e.id for e in pools.encounters_of(catalog, EncounterKind.PREY) if e.spirit}
        spirits = [catalog.cards[spirit] for spirit in prey]
        found = pools.draw_cards(
            dice, spirits, pools.odds_in_the_dark(world, catalog), catalog.tuning.run.hunt.creatures
        )
        return Hunt(tuple(prey[copy.id] for copy in found))

    def options(self, world: World, catalog: Catalog, scene: Hunt) -> list[Option]:
        darkness = catalog.tuning.run.hunt.darkness
        kills = [
            Option(Choose(Verb.HUNT, index), Change(fight=prey, prize=Change(darkness, quarry=CardCopy(spirit))))
            for index, prey in enumerate(scene.prey)
            if (spirit := catalog.encounters[prey].spirit)
        ]
        return [*kills, LEAVE]
