from components.cards import Candles
from components.definitions import Catalog
from components.refusals import Refusal
from components.run import Aftermath, AnyScene, Change, NodeKind, Report, Tale, TalesTold
from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy
from systems.dice import Stream
from systems.run.stops.stop import Stop
from systems.run.summoner import SUMMONER
from systems.world import TABLE, World


class TaleStop(Stop[Tale]):
    """A short choice. No tale is told twice while another is left."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Tale:
        told = world.get(TABLE, TalesTold).ids
        tale = dice.choice([tale for tale in catalog.tales if tale not in told] or list(catalog.tales))
        world.set(TABLE, TalesTold((*told, tale)))
        return Tale(tale)

    def options(self, world: World, catalog: Catalog, scene: Tale) -> list[Option]:
        lit = world.get(SUMMONER, Candles).lit
        return [
            Option(
                Choose(Verb.ANSWER, index),
                Change(answer.darkness, answer.candles, answer.coins, (CardCopy(answer.card),) if answer.card else ()),
                refusal=Refusal.LAST_CANDLE if lit + answer.candles < 1 else None,
            )
            for index, answer in enumerate(catalog.tales[scene.id].answers)
        ]

    def next_scene(self, scene: Tale, action: Choose, report: Report, lucky: bool) -> AnyScene:
        return Aftermath(NodeKind.TALE, str(action.index), report, scene.id)
