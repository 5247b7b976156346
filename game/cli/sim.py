"""`spiritboard sim run`, `sim battle` and `sim encounter`, and the flags that `sim report` shares."""

import argparse
import os
import time
from collections import Counter
from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from components.definitions import Catalog
from components.party import MOST_ENEMIES
from components.run import BattlePlan, Ending
from game import simulation
from game.ai.agents import BOARD_AGENTS
from game.balance.estimates import percent
from game.balance.pages import told
from game.cli import sim_report
from game.cli.common import add_json_flag, positive, print_json, seed
from game.cli.workers import play_all
from game.mods.files import refusal
from game.mods.suggestions import did_you_mean
from game.session import standard_options
from systems.board.geometry import NARROW_LANES, WIDE_LANES
from systems.platform.enemies import core_for, staged
from systems.run.curses import curse_levels

FIRST_SEED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(title="what to play", metavar="KIND", required=True)
    runs = kinds.add_parser("run", help="whole runs, on the seeds S, S+1, ...")
    battles = kinds.add_parser("battle", help="board battles with mirrored decks, seats alternating")
    encounters = kinds.add_parser("encounter", help="one opponent in one core, against the first deck")
    reports = kinds.add_parser("report", help="the balance studies, with tables and plots")
    sim_report.add_arguments(reports)
    for kind in (runs, battles, encounters):
        kind.add_argument("--count", type=positive, default=10, metavar="N")
        kind.add_argument("--agent", choices=BOARD_AGENTS, default="novice")
    for kind, run in ((runs, play_runs), (battles, play_battles), (encounters, play_encounters), (reports, _report)):
        kind.add_argument("--seed", type=seed, default=argparse.SUPPRESS, metavar="S", help=f"default: {FIRST_SEED}")
        kind.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, metavar="J", help="default: every core")
        add_json_flag(kind)
        kind.set_defaults(run=run, with_mods=True)
    runs.add_argument("--collection", default="", metavar="ID", help="default: the main game")
    runs.add_argument("--core", default="", metavar="C", help="for the fights that name none")
    encounters.add_argument("id", metavar="ID", help="an encounter, or enemies with commas between them")
    encounters.add_argument("--core", default="", metavar="C", help="default: the one that it would be fought in")
    for kind in (runs, encounters):
        kind.add_argument("--summoner", default="", metavar="ID", help="locked or not; default: the first")
        kind.add_argument("--curse", type=int, default=0, metavar="N", help="the level, open or not; default: none")
        kind.add_argument("--versus", choices=BOARD_AGENTS, help="default: each opponent's own")
    battles.add_argument("--versus", choices=BOARD_AGENTS, default="novice")
    battles.add_argument("--lanes", type=int, choices=(NARROW_LANES, WIDE_LANES), default=NARROW_LANES)


def _seed_of(arguments: argparse.Namespace) -> int:
    """It may stand before the command's name or after it."""
    return FIRST_SEED if arguments.seed is None else int(arguments.seed)


def _seeds(arguments: argparse.Namespace) -> range:
    return range(_seed_of(arguments), _seed_of(arguments) + arguments.count)


def _core(arguments: argparse.Namespace, catalog: Catalog) -> str:
    cores = catalog.extensions.cores
    if arguments.core and not catalog.extensions.core_named(arguments.core):
        raise refusal("sim", f"'{arguments.core}' is not one of the battle cores: {', '.join(cores)}")
    return str(arguments.core)


def _walker(arguments: argparse.Namespace, catalog: Catalog) -> simulation.Walker:
    written, levels = arguments.summoner, [0, *curse_levels(catalog)]
    summoner = _find(written, catalog.summoners) if written else ""
    if summoner is None:
        raise refusal("sim", f"no summoner has the id '{written}'{did_you_mean(written, catalog.summoners)}")
    if arguments.curse not in levels:
        raise refusal("sim", f"{arguments.curse} is not one of the levels of curse: {', '.join(map(str, levels))}")
    return simulation.Walker(summoner, arguments.curse, arguments.versus)


def _run(agent: str, core: str, walker: simulation.Walker, catalog: Catalog, seed: int) -> simulation.RunRecord:
    return simulation.play_run(catalog, agent, seed, core, walker)


def _battle(agents: tuple[str, str], lanes: int, seed: int, catalog: Catalog, number: int) -> simulation.BattleRecord:
    return simulation.play_battle(catalog, agents, lanes, seed, number)


def _encounter(
    plan: BattlePlan, agent: str, walker: simulation.Walker, catalog: Catalog, seed: int
) -> simulation.EncounterRecord:
    return simulation.play_encounter(catalog, plan, agent, seed, walker)


def _report(arguments: argparse.Namespace, catalog: Catalog) -> int:
    return sim_report.write_report(arguments, catalog, _seed_of(arguments))


def play_runs(arguments: argparse.Namespace, catalog: Catalog) -> int:
    if arguments.collection and arguments.collection not in (known := arguments.installed.collections):
        raise refusal(
            "sim", f"no collection has the id '{arguments.collection}'{did_you_mean(arguments.collection, known)}"
        )
    walker = _walker(arguments, arguments.installed.catalog_with(arguments.collection))
    play = partial(_run, arguments.agent, _core(arguments, catalog), walker)
    runs = play_all(arguments.installed, arguments.collection, play, _seeds(arguments), arguments.jobs)
    if arguments.json:
        print_json({"runs": runs})
        return 0
    for run in runs:
        print(f"seed {run.seed:<6} {run.ending:<8} floor {run.floors:<3} darkness {run.darkness:<4} {run.state_hash}")
    endings = Counter(run.ending for run in runs)
    print(", ".join(f"{endings[ending]} {ending}" for ending in Ending))
    return 0


def play_battles(arguments: argparse.Namespace, catalog: Catalog) -> int:
    started = time.perf_counter()
    play = partial(_battle, (arguments.agent, arguments.versus), arguments.lanes, _seed_of(arguments))
    records = play_all(arguments.installed, "", play, range(arguments.count), arguments.jobs)
    summary = simulation.summarise(records, time.perf_counter() - started)
    if arguments.json:
        print_json(summary)
        return 0
    print(f"{arguments.agent} beat {arguments.versus} in {summary.wins} of {summary.count} battles")
    print(f"in percent, with the 95% interval: {told(percent(record.won for record in records))}")
    print(
        f"the first player won {summary.first_player_wins}; the median battle lasted {summary.median_rounds:g} rounds"
    )
    print(f"{summary.actions} actions in {summary.seconds:.1f} s")
    return 0


def play_encounters(arguments: argparse.Namespace, catalog: Catalog) -> int:
    catalog = arguments.installed.catalog_with(arguments.id)
    plan = _plan(catalog, arguments.id)
    wishes = _core(arguments, catalog), staged(catalog, plan.encounter, plan.enemies).core
    core = core_for(catalog, *wishes, standard_options(catalog, 0).core).id
    play = partial(_encounter, replace(plan, core=core), arguments.agent, _walker(arguments, catalog))
    records = play_all(arguments.installed, arguments.id, play, _seeds(arguments), arguments.jobs)
    summary = simulation.summarise_encounters(core, records)
    if arguments.json:
        print_json(summary)
        return 0
    print(f"{arguments.id} in {core}: {summary.victories} won, {summary.defeats} lost, {summary.escapes} escaped")
    print(
        f"the median fight lasted {summary.median_rounds:g} rounds; {summary.candles_lost:g} candles lost in the mean"
    )
    return 0


def _find(name: str, known: Collection[str]) -> str | None:
    """A person may leave out the mod, where only one has that id."""
    matches = [name] if name in known else [each for each in known if each.partition(":")[2] == name]
    return matches[0] if len(matches) == 1 else None


def _plan(catalog: Catalog, written: str) -> BattlePlan:
    if encounter := _find(written, catalog.encounters):
        return BattlePlan(encounter)
    enemies = []
    for name in map(str.strip, written.split(",")):
        if (enemy := _find(name, catalog.enemies)) is None:
            hint = did_you_mean(name, [*catalog.encounters, *catalog.enemies])
            raise refusal("sim", f"no encounter or enemy has the id '{name}'{hint}")
        enemies.append(enemy)
    if len(enemies) > MOST_ENEMIES:
        raise refusal("sim", f"at most {MOST_ENEMIES} enemies fight at once")
    return BattlePlan(enemies=tuple(enemies))
