from msgspec.structs import replace

from components.cards import Candles
from components.definitions import Catalog
from components.refusals import Refusal
from components.run import Change, Purse, Telling
from components.run_actions import Option, Verb
from systems.run.stops.stop import PROCEED, Stop, enter
from systems.run.summoner import SUMMONER, inventory_of
from systems.scenario.foresight import foresee_answer
from systems.scenario.player import Player
from systems.world import World


class TellingStop(Stop[Telling]):
    """A page of a scenario. If no answer can be paid for, the script goes on past them."""

    def options(self, world: World, catalog: Catalog, scene: Telling) -> list[Option]:
        foreseen = (
            foresee_answer(world, catalog, scene, index) for index in Player(world, catalog, scene).passage().answers
        )
        options = [replace(option, refusal=_cannot_pay(world, option.change)) for option in foreseen]
        return options + [PROCEED] * all(option.refusal for option in options)

    def process(self, world: World, catalog: Catalog, scene: Telling, option: Option) -> None:
        player, action = Player(world, catalog, scene), option.action
        enter(world, player.answer(action.index) if action.verb is Verb.ANSWER else player.turn_page())


def _cannot_pay(world: World, change: Change) -> Refusal | None:
    if world.get(SUMMONER, Candles).lit + change.candles < 1:
        return Refusal.LAST_CANDLE
    if world.get(SUMMONER, Purse).coins + change.coins < 0:
        return Refusal.NOT_ENOUGH_COINS
    if any(inventory_of(world).get(item, 0) + count < 0 for item, count in change.stow):
        return Refusal.NOT_IN_THE_PACK
    return None
