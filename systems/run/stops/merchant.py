import itertools

from msgspec.structs import replace

from components.definitions import CardKind, Catalog
from components.refusals import Refusal
from components.run import AnyScene, Change, Crossroads, Report, Stall, Ware
from components.run_actions import Choose, Option, Verb
from systems.dice import Stream
from systems.run import pools
from systems.run.stops.stop import LEAVE, Stop
from systems.run.summoner import charms_of, deck_of, fusion_of, spare_cards
from systems.world import World


class MerchantStop(Stop[Stall]):
    """Buy spirits, items, spells and charms; release one card; fuse two spirits."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Stall:
        tuning = catalog.tuning.run.merchant
        shelves = {
            CardKind.SPIRIT: (tuning.spirits, tuning.spirit_prices),
            CardKind.ITEM: (tuning.items, tuning.item_prices),
            CardKind.SPELL: (tuning.spells, tuning.spell_prices),
            CardKind.CHARM: (tuning.charms, tuning.charm_prices),
        }
        wares: list[Ware] = []
        for kind, (count, prices) in shelves.items():
            stock = [card for card in pools.collectible(catalog, kind) if card.id not in charms_of(world)]
            drawn = pools.draw_cards(dice, stock, catalog.tuning.run.odds, count)
            wares += [Ware(copy, prices.get(catalog.cards[copy.id].rarity, 0)) for copy in drawn]
        return Stall(tuple(wares))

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
        for place, material in itertools.permutations(range(len(deck)), 2):
            if fusion_of(catalog, deck[place], deck[material]):
                change = Change(coins=-catalog.tuning.run.merchant.fuse_price, fuse=(place, material))
                refusal = None if material in spare else Refusal.DECK_TOO_SMALL
                options.append(Option(Choose(Verb.FUSE, place, material), change, refusal=refusal))
        return [*options, LEAVE]

    def next_scene(self, scene: Stall, action: Choose, report: Report, lucky: bool) -> AnyScene:
        match action.verb:
            case Verb.BUY:
                return replace(scene, wares=scene.wares[: action.index] + scene.wares[action.index + 1 :])
            case Verb.RELEASE:
                return replace(scene, released=True)
            case Verb.FUSE:
                return replace(scene, fused=report.fused[0])
        return Crossroads()
