"""Asking the platform for a fight."""

from msgspec.structs import replace

from components.battle import BattleOrder, Hero
from components.cards import Candles
from components.definitions import Catalog
from components.run import BattlePlan, Change, Fight, LastParty, Muster, RunOptions, Telling, Trail
from components.terms import CardCopy
from systems.cards import printed
from systems.dice import derive_seed, dice_of
from systems.platform.enemies import core_for
from systems.run.road import past_the_middle
from systems.run.summoner import SUMMONER, boons_of, darkness_of, deck_of, has_fallen, inventory_of
from systems.world import TABLE, World


def meet(
    world: World, catalog: Catalog, plan: BattlePlan, prize: Change | None = None, then: Telling | None = None
) -> Fight | Muster:
    """The fight, or first the choice of a party where its core takes one and there is a choice."""
    # The prize's candles were foreseen from today's count; they are reckoned anew after the fight.
    fight = Fight(order_for(world, catalog, plan, then), replace(prize, candles=0) if prize else Change(), then)
    least = 0 if catalog.summoners[fight.order.summoner].fights else 1
    has_choice = len(fit_to_fight(catalog, fight.order.deck)) > least
    return Muster(fight) if has_choice and core_for(catalog, fight.order.core).takes_party else fight


def order_for(world: World, catalog: Catalog, plan: BattlePlan, telling: Telling | None = None) -> BattleOrder:
    run, seed = world.get(TABLE, RunOptions), list(world.get(TABLE, Trail).nodes[-1:])
    if telling:  # a scenario may hold many fights at one place
        with dice_of(world) as dice:
            seed.append(dice.below(2**32))
    own = catalog.encounters[plan.encounter].core if plan.encounter else ""
    return BattleOrder(
        encounter=plan.encounter,
        seed=derive_seed(run.seed, "battle", *seed),
        deck=deck_of(world),
        candles=world.get(SUMMONER, Candles),
        boons=boons_of(world, catalog),
        wide=past_the_middle(world),
        switches=run.switches,
        darkness=darkness_of(world),
        core=core_for(catalog, plan.core, own, run.core).id,
        enemies=plan.enemies,
        backdrop=telling.backdrop if telling else "",
        summoner=run.summoner,
        hero=world.get(SUMMONER, Hero),
        party=_likely_party(world, catalog),
        goods=tuple((item, count) for item, count in inventory_of(world).items() if item in catalog.goods),
    )


def fit_to_fight(catalog: Catalog, deck: tuple[CardCopy, ...]) -> list[int]:
    """The places of the spirits that have not fallen since the last rest."""
    return [
        place for place, copy in enumerate(deck) if catalog.cards[copy.id].is_spirit and not has_fallen(catalog, copy)
    ]


def _likely_party(world: World, catalog: Catalog) -> tuple[int, ...]:
    """Those who fought last, then the strongest. A party with no summoner is never empty."""
    deck, last = deck_of(world), world.get(SUMMONER, LastParty).ids
    places = fit_to_fight(catalog, deck)
    if not places and not catalog.summoners[world.get(TABLE, RunOptions).summoner].fights:
        places = [place for place, copy in enumerate(deck) if catalog.cards[copy.id].is_spirit]

    def merit(place: int) -> tuple[bool, int]:
        figures = printed(catalog.cards[deck[place].id], deck[place])
        return deck[place].id in last, figures.ap * 2 + figures.hp - deck[place].wounds

    return tuple(sorted(places, key=merit, reverse=True)[: catalog.tuning.party.spirits])
