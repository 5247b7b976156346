"""The inventory: its cards can join the deck, merchants buy its goods, and a rest trains with them."""

from components.definitions import Catalog
from components.run import AnyScene, Change, Crossroads, Shrine, Stall
from components.run_actions import Choose, Option, Verb
from components.terms import Bonus, CardCopy
from systems.run.summoner import deck_of, inventory_of
from systems.world import World


def pack_options(world: World, catalog: Catalog, scene: AnyScene) -> list[Option]:
    options: list[Option] = []
    for index, item in enumerate(inventory_of(world) if isinstance(scene, Crossroads | Shrine | Stall) else ()):
        spend, goods = ((item, -1),), catalog.goods.get(item)
        if goods is None:
            options.append(Option(Choose(Verb.UNPACK, index), Change(gain=(CardCopy(item),), stow=spend)))
        elif isinstance(scene, Stall) and goods.price:
            options.append(Option(Choose(Verb.SELL, index), Change(coins=goods.price, stow=spend)))
        elif isinstance(scene, Shrine) and goods.training != Bonus():
            options += [
                Option(Choose(Verb.TEMPER, index, place), Change(train=place, train_by=goods.training, stow=spend))
                for place, copy in enumerate(deck_of(world))
                if catalog.cards[copy.id].is_spirit
            ]
    return options
