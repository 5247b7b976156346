from components.definitions import Catalog
from components.run import Aftermath, AnyScene, Change, NodeKind, Report, Shrine
from components.run_actions import Choose, Option, Verb
from systems.dice import Stream
from systems.run.stops.stop import Stop
from systems.run.summoner import deck_of, undergo
from systems.world import World


class RestStop(Stop[Shrine]):
    """Wounds close. Then relight candles and calm the dark, or train a spirit."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Shrine:
        undergo(world, catalog, Change(mend=True))
        return Shrine()

    def options(self, world: World, catalog: Catalog, scene: Shrine) -> list[Option]:
        tuning = catalog.tuning.run.rest
        pupils = [place for place, copy in enumerate(deck_of(world)) if catalog.cards[copy.id].is_spirit]
        return [
            Option(Choose(Verb.RELIGHT), Change(darkness=-tuning.calm, candles=tuning.candles)),
            *(Option(Choose(Verb.TRAIN, place), Change(train=place)) for place in pupils),
        ]

    def next_scene(self, scene: Shrine, action: Choose, report: Report, lucky: bool) -> AnyScene:
        return Aftermath(NodeKind.REST, action.verb, report)
