"""The one action interface of the run."""

from typing import Any

from msgspec.structs import replace

from components import run as scenes
from components.battle import BattleOrder, BattleOutcome, BattleResult
from components.cards import Candles, Dice
from components.definitions import CardKind, Catalog, EncounterKind
from components.refusals import Refusal
from components.run import (
    MAX_DARKNESS,
    AnyScene,
    Change,
    Charms,
    Collection,
    Darkness,
    Ending,
    Epilogue,
    Fight,
    Gathered,
    NodeKind,
    Purse,
    Road,
    RunOptions,
    Scene,
    TalesTold,
    Trail,
)
from components.run_actions import Choose, Option, RunView, Verb
from components.terms import CardCopy
from systems.dice import derive_seed, dice_of
from systems.run.pools import encounters_of
from systems.run.road import current_node, lay_road, past_the_middle
from systems.run.stops.graveyard import GraveyardStop
from systems.run.stops.hunt import HuntStop
from systems.run.stops.merchant import MerchantStop
from systems.run.stops.police import PoliceStop
from systems.run.stops.rest import RestStop
from systems.run.stops.spoils import SpoilsStop, gather_spoils
from systems.run.stops.stop import Stop, enter
from systems.run.stops.tale import TaleStop
from systems.run.summoner import SUMMONER, boons_of, charms_of, darkness_of, deck_of, foresee, gain, undergo
from systems.system import RefusedError
from systems.world import TABLE, World

STOPS: dict[type[AnyScene], Stop[Any]] = {
    scenes.Prologue: Stop(),
    scenes.Graveyard: GraveyardStop(),
    scenes.Hunt: HuntStop(),
    scenes.Checkpoint: PoliceStop(),
    scenes.Shrine: RestStop(),
    scenes.Stall: MerchantStop(),
    scenes.Tale: TaleStop(),
    scenes.Spoils: SpoilsStop(),
    scenes.Aftermath: Stop(),
}
SCENE_AT: dict[NodeKind, type[AnyScene]] = {
    NodeKind.GRAVEYARD: scenes.Graveyard,
    NodeKind.HUNT: scenes.Hunt,
    NodeKind.POLICE: scenes.Checkpoint,
    NodeKind.REST: scenes.Shrine,
    NodeKind.MERCHANT: scenes.Stall,
    NodeKind.TALE: scenes.Tale,
}


def start(catalog: Catalog, options: RunOptions) -> World:
    world, summoner, candles = World(), catalog.summoners[options.summoner], catalog.tuning.board.candles
    world.set(TABLE, options, Road(lay_road(catalog, options.seed, options.floors)), Trail(), TalesTold())
    world.set(TABLE, Dice(derive_seed(options.seed, "rewards")), Scene(scenes.Prologue()))
    world.spawn(Candles(candles, candles), Darkness(), Purse(summoner.coins), Collection(()), Charms(), Gathered())
    for card in summoner.deck:
        gain(world, catalog, CardCopy(card))
    world.set(SUMMONER, Gathered())  # the first deck was given, not gathered
    return world


def start_practice(catalog: Catalog, options: RunOptions, card: str) -> World:
    """One battle off the road, with the card in the first hand, or worn if it is a charm."""
    world, copy = start(catalog, options), CardCopy(card)
    gain(world, catalog, copy)
    fight = _fight(world, catalog, encounters_of(catalog, EncounterKind.PRACTICE)[0].id, None)
    on_trial = None if catalog.cards[card].kind is CardKind.CHARM else copy
    enter(world, Fight(replace(fight.order, on_trial=on_trial)))
    return world


def scene_of(world: World) -> AnyScene:
    return world.get(TABLE, Scene).now


def options(world: World, catalog: Catalog) -> list[Option]:
    """Every choice of the scene, legal or not, with what it would really do. None in a fight or at the end."""
    scene = scene_of(world)
    if isinstance(scene, scenes.Crossroads):
        node = current_node(world)
        starts = (index for index, start in enumerate(world.get(TABLE, Road).nodes) if start.floor == 1)
        return [Option(Choose(Verb.TRAVEL, index)) for index in (node.next if node else starts)]
    stop = STOPS.get(type(scene))
    return [_foreseen(world, catalog, option) for option in stop.options(world, catalog, scene)] if stop else []


def legal_actions(world: World, catalog: Catalog) -> list[Choose]:
    return [option.action for option in options(world, catalog) if option.refusal is None]


def apply(world: World, catalog: Catalog, action: Choose) -> None:
    """Raises `RefusedError`, with nothing changed, if the action is illegal."""
    option = next((option for option in options(world, catalog) if option.action == action), None)
    if option is None:
        raise RefusedError(Refusal.OFF_THE_ROAD if action.verb is Verb.TRAVEL else Refusal.NOT_NOW)
    if option.refusal:
        raise RefusedError(option.refusal)
    if action.verb is Verb.TRAVEL:
        enter(world, _travel(world, catalog, action.index))
        return
    with dice_of(world) as dice:
        change = option.otherwise if option.otherwise and dice.percent() >= option.chance else option.change
    scene, report = scene_of(world), undergo(world, catalog, change)
    if change.fight:
        enter(world, _fight(world, catalog, change.fight, change.prize))
    else:
        STOPS[type(scene)].process(world, scene, action, report, change is option.change)


def end_fight(world: World, catalog: Catalog, outcome: BattleOutcome) -> None:
    fight = scene_of(world)
    if not isinstance(fight, Fight):
        raise RefusedError(Refusal.NOT_NOW)
    world.update(SUMMONER, Candles, lit=max(0, outcome.candles))
    if outcome.result is BattleResult.DEFEAT:
        enter(world, Epilogue(Ending.DEFEAT))
    elif catalog.encounters[fight.order.encounter].kind is EncounterKind.LAST_GENERAL:
        undergo(world, catalog, Change(darkness=outcome.darkness))
        enter(world, Epilogue(Ending.VICTORY))
    else:
        enter(world, gather_spoils(world, catalog, fight, outcome))


def view(world: World, catalog: Catalog) -> RunView:
    node = current_node(world)
    return RunView(
        options=world.get(TABLE, RunOptions),
        nodes=world.get(TABLE, Road).nodes,
        trail=world.get(TABLE, Trail).nodes,
        floor=node.floor if node else 0,
        scene=scene_of(world),
        choices=tuple(options(world, catalog)),
        candles=world.get(SUMMONER, Candles),
        darkness=darkness_of(world),
        coins=world.get(SUMMONER, Purse).coins,
        deck=deck_of(world),
        gathered=world.get(SUMMONER, Gathered).ids,
        charms=charms_of(world),
    )


def _foreseen(world: World, catalog: Catalog, option: Option) -> Option:
    change = foresee(world, catalog, option.change)
    otherwise = option.otherwise and foresee(world, catalog, option.otherwise)
    worst = max(c.darkness + (c.prize.darkness if c.prize else 0) for c in (change, otherwise) if c)
    too_dear = world.get(SUMMONER, Purse).coins + change.coins < 0
    refusal = option.refusal or (Refusal.NOT_ENOUGH_COINS if too_dear else None)
    return Option(option.action, change, option.chance, otherwise, refusal, darkness_of(world) + worst >= MAX_DARKNESS)


def _travel(world: World, catalog: Catalog, index: int) -> AnyScene:
    world.set(TABLE, Trail((*world.get(TABLE, Trail).nodes, index)))
    node = world.get(TABLE, Road).nodes[index]
    if node.encounter:
        return _fight(world, catalog, node.encounter, None)
    with dice_of(world) as dice:
        scene: AnyScene = STOPS[SCENE_AT[node.kind]].open(world, catalog, dice)
    return scene


def _fight(world: World, catalog: Catalog, encounter: str, prize: Change | None) -> Fight:
    run = world.get(TABLE, RunOptions)
    order = BattleOrder(
        encounter=encounter,
        seed=derive_seed(run.seed, "battle", *world.get(TABLE, Trail).nodes[-1:]),
        deck=deck_of(world),
        candles=world.get(SUMMONER, Candles),
        boons=boons_of(world, catalog),
        wide=past_the_middle(world),
        switches=run.switches,
        darkness=darkness_of(world),
    )
    # The prize's candles were foreseen from today's count; they are reckoned anew after the fight.
    return Fight(order, replace(prize, candles=0) if prize else Change())
