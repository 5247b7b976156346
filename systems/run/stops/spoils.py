from msgspec.structs import replace

from components.battle import BattleOutcome
from components.definitions import COINS, CardKind, Catalog, EncounterDef, EncounterKind
from components.run import AnyScene, Change, Crossroads, Fight, Report, Spoils
from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy, Rarity
from systems.dice import Stream, dice_of
from systems.run import pools
from systems.run.stops.stop import PROCEED, Stop
from systems.run.summoner import charms_of, undergo
from systems.world import World


def roll_loot(dice: Stream, encounter: EncounterDef) -> dict[str, int]:
    loot: dict[str, int] = {}
    for entry in encounter.loot:
        if dice.percent() < entry.probability:
            loot[entry.item_id] = loot.get(entry.item_id, 0) + dice.between(entry.min_count, entry.max_count)
    return loot


def gather_spoils(world: World, catalog: Catalog, fight: Fight, outcome: BattleOutcome) -> Spoils:
    encounter = catalog.encounters[fight.order.encounter]
    with dice_of(world) as dice:
        loot = roll_loot(dice, encounter)
        offered = catalog.tuning.run.general_spirits if encounter.kind is EncounterKind.MIDDLE_GENERAL else 0
        choice = pools.draw_cards(dice, pools.collectible(catalog, CardKind.SPIRIT), {Rarity.RARE: 1}, offered)
    coins = fight.prize.coins + outcome.coins + loot.pop(COINS, 0)
    report = undergo(
        world, catalog, replace(fight.prize, coins=coins, darkness=fight.prize.darkness + outcome.darkness)
    )
    cards = (CardCopy(card) for card, count in loot.items() for _ in range(_offered(world, catalog, card, count)))
    return Spoils(encounter.id, report, tuple(cards), choice)


def _offered(world: World, catalog: Catalog, card: str, count: int) -> int:
    """How many of the looted copies are worth offering. A charm is worn only once."""
    if card in charms_of(world) or not pools.is_of_use(catalog, catalog.cards[card]):
        return 0
    return min(1, count) if catalog.cards[card].kind is CardKind.CHARM else count


class SpoilsStop(Stop[Spoils]):
    """After a victory: take any of the looted cards, and one of a general's rare spirits."""

    def options(self, world: World, catalog: Catalog, scene: Spoils) -> list[Option]:
        return [
            *(Option(Choose(Verb.PICK, index), Change(gain=(card,))) for index, card in enumerate(scene.choice)),
            *(Option(Choose(Verb.TAKE, index), Change(gain=(card,))) for index, card in enumerate(scene.loot)),
            PROCEED,
        ]

    def next_scene(self, scene: Spoils, action: Choose, report: Report, lucky: bool) -> AnyScene:
        if action.verb is Verb.PROCEED:
            return Crossroads()
        scene = replace(scene, report=replace(scene.report, gained=scene.report.gained + report.gained))
        if action.verb is Verb.PICK:
            return replace(scene, choice=())
        return replace(scene, loot=scene.loot[: action.index] + scene.loot[action.index + 1 :])
