"""The one action interface of the run."""

from typing import Any

from msgspec.structs import astuple, replace

from components import run as scenes
from components.battle import BattleOutcome, Hero
from components.cards import Candles, Dice
from components.definitions import CardKind, Catalog, EncounterKind
from components.refusals import Refusal
from components.run import (
    AnyScene,
    BattlePlan,
    Change,
    Charms,
    Collection,
    Darkness,
    Fight,
    Flags,
    Gathered,
    Inventory,
    Journal,
    LastParty,
    NodeKind,
    Notices,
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
from systems.run.fights import meet, order_for
from systems.run.openings import tell_what_is_due
from systems.run.pack import pack_options
from systems.run.pools import encounters_of
from systems.run.road import current_node, lay_road
from systems.run.spoils import gather_spoils
from systems.run.stops.graveyard import GraveyardStop
from systems.run.stops.hunt import HuntStop
from systems.run.stops.merchant import MerchantStop
from systems.run.stops.muster import MusterStop
from systems.run.stops.police import PoliceStop
from systems.run.stops.rest import RestStop
from systems.run.stops.spoils import SpoilsStop
from systems.run.stops.stop import Stop, enter
from systems.run.stops.tale import TaleStop
from systems.run.stops.telling import TellingStop
from systems.run.summoner import (
    SUMMONER,
    charms_of,
    darkness_of,
    deck_of,
    foresee,
    gain,
    inventory_of,
    undergo,
)
from systems.run.warnings import with_warnings, would_fall_by_winning
from systems.scenario.player import Player
from systems.system import RefusedError
from systems.world import TABLE, World

STOPS: dict[type[AnyScene], Stop[Any]] = {
    scenes.Graveyard: GraveyardStop(),
    scenes.Hunt: HuntStop(),
    scenes.Checkpoint: PoliceStop(),
    scenes.Shrine: RestStop(),
    scenes.Stall: MerchantStop(),
    scenes.Tale: TaleStop(),
    scenes.Telling: TellingStop(),
    scenes.Muster: MusterStop(),
    scenes.Spoils: SpoilsStop(),
    scenes.Aftermath: Stop(),
}
NO_GIFTS = Change()
SCENE_AT: dict[NodeKind, type[AnyScene]] = {
    NodeKind.GRAVEYARD: scenes.Graveyard,
    NodeKind.HUNT: scenes.Hunt,
    NodeKind.POLICE: scenes.Checkpoint,
    NodeKind.REST: scenes.Shrine,
    NodeKind.MERCHANT: scenes.Stall,
    NodeKind.TALE: scenes.Tale,
}


def start(catalog: Catalog, options: RunOptions) -> World:
    world = _set_out(catalog, options)
    tell_what_is_due(world, catalog)
    return world


def start_fight(catalog: Catalog, options: RunOptions, plan: BattlePlan) -> World:
    """One fight off the road, with the summoner's first deck."""
    world = _set_out(catalog, options)
    enter(world, Fight(order_for(world, catalog, plan)))
    return world


def start_practice(catalog: Catalog, options: RunOptions, card: str) -> World:
    """A board battle off the road, with the card in the first hand, or worn if it is a charm."""
    world, copy = _set_out(catalog, options), CardCopy(card)
    gain(world, catalog, copy)
    plan = BattlePlan(encounters_of(catalog, EncounterKind.PRACTICE)[0].id, core="board")
    on_trial = None if catalog.cards[card].kind is CardKind.CHARM else copy
    enter(world, Fight(replace(order_for(world, catalog, plan), on_trial=on_trial)))
    return world


def resume(world: World, catalog: Catalog) -> None:
    """Gives a restored run what a save of version 1 lacks, and a page if its script has changed."""
    _furnish(world)
    scene = scene_of(world)
    if isinstance(scene, Fight) and not scene.order.summoner:
        order = replace(scene.order, summoner=world.get(TABLE, RunOptions).summoner)
        recruited = catalog.encounters[order.encounter].spirit  # then a prize, it now comes by recruiting
        prize = replace(scene.prize, gain=tuple(copy for copy in scene.prize.gain if copy.id != recruited))
        enter(world, Fight(order, prize))
    elif isinstance(scene, scenes.Telling) and not any(astuple((player := Player(world, catalog, scene)).passage())):
        enter(world, player.find_page())
    tell_what_is_due(world, catalog)


def set_core(world: World, core: str) -> None:
    """For the fights to come."""
    world.update(TABLE, RunOptions, core=core)


def _set_out(catalog: Catalog, options: RunOptions) -> World:
    world, summoner, candles = World(), catalog.summoners[options.summoner], catalog.tuning.board.candles
    world.set(TABLE, options, Road(lay_road(catalog, options.seed, options.floors)), Trail(), TalesTold())
    world.set(TABLE, Dice(derive_seed(options.seed, "rewards")), Scene(scenes.Prologue()))
    world.spawn(Candles(candles, candles), Darkness(), Purse(summoner.coins), Collection(()), Charms(), Gathered())
    _furnish(world)
    for card in summoner.deck:
        gain(world, catalog, CardCopy(card))
    undergo(world, catalog, Change(summoner.darkness, -summoner.candles_out))
    world.set(SUMMONER, Gathered())  # the first deck was given, not gathered
    return world


def _furnish(world: World) -> None:
    for entity, blanks in ((TABLE, (Flags(), Journal(), Notices())), (SUMMONER, (Hero(), Inventory(), LastParty()))):
        world.set(entity, *(blank for blank in blanks if not world.has(entity, type(blank))))


def scene_of(world: World) -> AnyScene:
    return world.get(TABLE, Scene).now


def options(world: World, catalog: Catalog) -> list[Option]:
    """Every choice of the scene, legal or not, with what it would really do. None in a fight or at the end."""
    scene = scene_of(world)
    if isinstance(scene, scenes.Crossroads):
        node, nodes = current_node(world), world.get(TABLE, Road).nodes
        starts = (index for index, start in enumerate(nodes) if start.floor == 1)
        victory_is_fatal = would_fall_by_winning(catalog, darkness_of(world), charms_of(world))
        return [
            Option(Choose(Verb.TRAVEL, index), fatal=victory_is_fatal and nodes[index].encounter is not None)
            for index in (node.next if node else starts)
        ]
    stop = STOPS.get(type(scene))
    return [_foreseen(world, catalog, option) for option in stop.options(world, catalog, scene)] if stop else []


def legal_actions(world: World, catalog: Catalog) -> list[Choose]:
    every = options(world, catalog) + pack_options(world, catalog, scene_of(world))
    return [option.action for option in every if option.refusal is None]


def apply(world: World, catalog: Catalog, action: Choose) -> None:
    """Raises `RefusedError`, with nothing changed, if the action is illegal."""
    scene = scene_of(world)
    of_pack = pack_options(world, catalog, scene)
    option = next((option for option in options(world, catalog) + of_pack if option.action == action), None)
    if option is None:
        raise RefusedError(Refusal.OFF_THE_ROAD if action.verb is Verb.TRAVEL else Refusal.NOT_NOW)
    if option.refusal:
        raise RefusedError(option.refusal)
    world.set(TABLE, Notices())
    if option in of_pack:
        undergo(world, catalog, option.change)
    elif action.verb is Verb.TRAVEL:
        enter(world, _travel(world, catalog, action.index))
    else:
        STOPS[type(scene)].process(world, catalog, scene, option)
    tell_what_is_due(world, catalog)


def end_fight(world: World, catalog: Catalog, outcome: BattleOutcome, gifts: Change = NO_GIFTS) -> None:
    fight = scene_of(world)
    if not isinstance(fight, Fight):
        raise RefusedError(Refusal.NOT_NOW)
    world.set(TABLE, Notices())
    enter(world, gather_spoils(world, catalog, fight, outcome, gifts))
    tell_what_is_due(world, catalog)


def view(world: World, catalog: Catalog) -> RunView:
    node, scene = current_node(world), scene_of(world)
    return RunView(
        options=world.get(TABLE, RunOptions),
        nodes=world.get(TABLE, Road).nodes,
        trail=world.get(TABLE, Trail).nodes,
        floor=node.floor if node else 0,
        scene=scene,
        choices=tuple(options(world, catalog)),
        candles=world.get(SUMMONER, Candles),
        darkness=darkness_of(world),
        coins=world.get(SUMMONER, Purse).coins,
        deck=deck_of(world),
        gathered=world.get(SUMMONER, Gathered).ids,
        charms=charms_of(world),
        inventory=tuple(inventory_of(world).items()),
        pack=tuple(pack_options(world, catalog, scene)),
        hero=world.get(SUMMONER, Hero),
        journal=world.get(TABLE, Journal).quests,
        notices=world.get(TABLE, Notices).items,
        passage=Player(world, catalog, scene).passage() if isinstance(scene, scenes.Telling) else None,
    )


def _foreseen(world: World, catalog: Catalog, option: Option) -> Option:
    change = foresee(world, catalog, option.change)
    otherwise = option.otherwise and foresee(world, catalog, option.otherwise)
    too_dear = world.get(SUMMONER, Purse).coins + change.coins < 0
    refusal = option.refusal or (Refusal.NOT_ENOUGH_COINS if too_dear else None)
    return with_warnings(world, catalog, replace(option, change=change, otherwise=otherwise, refusal=refusal))


def _travel(world: World, catalog: Catalog, index: int) -> AnyScene:
    world.set(TABLE, Trail((*world.get(TABLE, Trail).nodes, index)))
    node = world.get(TABLE, Road).nodes[index]
    if node.encounter:
        return meet(world, catalog, BattlePlan(node.encounter))
    with dice_of(world) as dice:
        scene: AnyScene = STOPS[SCENE_AT[node.kind]].open(world, catalog, dice)
    return scene
