from components.cards import Candles
from components.definitions import Catalog
from components.refusals import Refusal
from components.run import Purse, Telling
from components.run_actions import Choose, Option, Verb
from systems.run.stops.stop import PROCEED, Stop, enter
from systems.run.summoner import SUMMONER
from systems.scenario.foresight import foresee_answer
from systems.scenario.player import Player
from systems.world import World


class TellingStop(Stop[Telling]):
    """A page of a scenario. If no answer can be paid for, the script goes on past them."""

    def options(self, world: World, catalog: Catalog, scene: Telling) -> list[Option]:
        options = []
        for index in Player(world, catalog, scene).passage().answers:
            change, chance, otherwise = foresee_answer(world, catalog, scene, index)
            refusal = None
            if world.get(SUMMONER, Candles).lit + change.candles < 1:
                refusal = Refusal.LAST_CANDLE
            elif world.get(SUMMONER, Purse).coins + change.coins < 0:
                refusal = Refusal.NOT_ENOUGH_COINS
            options.append(Option(Choose(Verb.ANSWER, index), change, chance, otherwise, refusal))
        return options + [PROCEED] * all(option.refusal for option in options)

    def process(self, world: World, catalog: Catalog, scene: Telling, option: Option) -> None:
        player, action = Player(world, catalog, scene), option.action
        enter(world, player.answer(action.index) if action.verb is Verb.ANSWER else player.turn_page())
