"""Plays the base game's scenarios every way that they can go, through the run's own actions."""

from collections.abc import Iterator
from dataclasses import dataclass

from components import run as parts
from components.battle import BattleOutcome, BattleResult, Hero
from components.cards import Candles, Dice
from components.run import Change, Fight, NodeKind, Telling
from components.run_actions import Choose, Option, RunView, Verb
from components.terms import CardCopy
from systems import snapshot
from systems.run import run
from systems.run.summoner import SUMMONER, most_candles, undergo
from systems.world import TABLE, World
from tests.cards import base_game

PROCEED = Choose(Verb.PROCEED)
ROLLS_FOR_A_GAMBLE, ROLLS_FOR_A_TALE = 12, 300


@dataclass
class Answered:
    """An answer, and all that followed it up to the next question or the end of the tale."""

    question: RunView
    option: Option
    pages: list[RunView]
    result: BattleResult | None
    world: World


def view(world: World) -> RunView:
    return run.view(world, base_game())


def flags(world: World) -> dict[str, int]:
    return world.get(TABLE, parts.Flags).values


def copy(world: World, roll: int | None = None) -> World:
    world = snapshot.restore(snapshot.capture(world))
    if roll is not None:
        world.set(TABLE, Dice(roll))
    return world


def set_out(summoner: str, *, darkness=0, candles=5, coins=0, cards=(), goods=()) -> World:
    """Past the introduction, and hurt."""
    world = run.start(base_game(), parts.RunOptions(1, summoner, 12))
    read_on(world)
    undergo(world, base_game(), Change(gain=tuple(map(CardCopy, cards)), stow=tuple((each, 1) for each in goods)))
    world.set(SUMMONER, parts.Darkness(darkness), Candles(candles, most_candles(base_game(), darkness)))
    world.set(SUMMONER, parts.Purse(coins))
    world.update(SUMMONER, Hero, wounds=10)
    return world


def travel(world: World, kind: NodeKind, floor: int = 2, encounter: str | None = None) -> World:
    nodes = (parts.Node(floor - 1, kind, (1,)), parts.Node(floor, kind, (), encounter))
    world.set(TABLE, parts.Road(nodes), parts.Trail((0,)))
    run.apply(world, base_game(), Choose(Verb.TRAVEL, 1))
    return world


def tales_ahead(world: World, rolls: int = ROLLS_FOR_A_TALE) -> Iterator[tuple[str, World]]:
    """The tale that the next node tells, with each roll of the dice."""
    for roll in range(rolls):
        met = travel(copy(world, roll), NodeKind.TALE)
        yield met.get(TABLE, parts.TalesTold).ids[-1], met


def meet(world: World, tale: str) -> World:
    return next(met for name, met in tales_ahead(world) if name == tale)


def read_on(world: World) -> list[RunView]:
    """Turns pages until there is a question, a fight, the road or the end of the run."""
    pages = []
    while isinstance((now := view(world)).scene, Telling | parts.Muster | parts.Spoils):
        pages += [now] * bool(now.passage)
        if now.passage and now.passage.answers:
            break
        run.apply(world, base_game(), PROCEED)
    return pages


def end_fight(world: World, result: BattleResult) -> None:
    """With no wound and no loot, so that what changes is the tale's doing."""
    fight = run.scene_of(world)
    before = [world.get(SUMMONER, kind) for kind in (parts.Purse, parts.Inventory)]
    run.end_fight(world, base_game(), BattleOutcome(result, fight.order.candles.lit))
    world.set(SUMMONER, *before)


def every_way(world: World) -> Iterator[Answered]:
    """From a question: each answer that can be paid for, each side of its gamble, each result of its fight."""
    question = view(world)
    for option in (option for option in question.choices if option.refusal is None):
        ways = {}
        for roll in range(ROLLS_FOR_A_GAMBLE if option.otherwise else 1):
            run.apply(after := copy(world, roll), base_game(), option.action)
            pages = read_on(after)
            if not isinstance(run.scene_of(after), Fight):
                ways[pages[-1].scene.at] = Answered(question, option, pages, None, after)
                continue
            for result in (BattleResult.VICTORY, BattleResult.ESCAPED):
                end_fight(fought := copy(after), result)
                ways[result] = Answered(question, option, pages + read_on(fought), result, fought)
        for way in ways.values():
            yield way
            if isinstance(run.scene_of(way.world), Telling):
                yield from every_way(way.world)
