from components.definitions import Catalog
from components.refusals import Refusal
from components.run import AnyScene, Change, Crossroads, Report, Stall, Ware
from components.run_actions import Choose, Option, Verb
from systems.dice import Stream
from systems.run import pools
from systems.run.stops.stop import LEAVE, Stop
from systems.run.summoner import deck_of, spare_cards
from systems.world import World


class MerchantStop(Stop[Stall]):
    """Buy spirits and items, and release one card."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Stall:
        tuning = catalog.tuning.run.merchant
        shelves = ((True, tuning.spirits, tuning.spirit_prices), (False, tuning.items, tuning.item_prices))
        return Stall(
            tuple(
                Ware(copy, prices.get(catalog.cards[copy.id].rarity, 0))
                for spirits, count, prices in shelves
                for copy in pools.draw_cards(
                    dice, pools.collectible(catalog, spirits=spirits), catalog.tuning.run.odds, count
                )
            )
        )

    def options(self, world: World, catalog: Catalog, scene: Stall) -> list[Option]:
        options = [
            Option(Choose(Verb.BUY, index), Change(coins=-ware.price, gain=(ware.card,)))
            for index, ware in enumerate(scene.wares)
        ]
        deck, price = deck_of(world), catalog.tuning.run.merchant.release_price
        spare = spare_cards(catalog, deck)
        for place in range(len(deck)):
            refusal = Refusal.ALREADY_RELEASED if scene.released else None if place in spare else Refusal.DECK_TOO_SMALL
            options.append(Option(Choose(Verb.RELEASE, place), Change(coins=-price, release=place), refusal=refusal))
        return [*options, LEAVE]

    def next_scene(self, scene: Stall, action: Choose, report: Report, lucky: bool) -> AnyScene:
        match action.verb:
            case Verb.BUY:
                return Stall(scene.wares[: action.index] + scene.wares[action.index + 1 :], scene.released)
            case Verb.RELEASE:
                return Stall(scene.wares, released=True)
        return Crossroads()
