from components.definitions import Catalog, EncounterKind
from components.run import MAX_DARKNESS, Aftermath, AnyScene, Change, Checkpoint, NodeKind, Report
from components.run_actions import Choose, Option, Verb
from systems.dice import Stream
from systems.run import pools
from systems.run.stops.stop import Stop
from systems.run.summoner import darkness_of
from systems.world import World


class PoliceStop(Stop[Checkpoint]):
    """Submit, flee or fight. The darker the summoner, the heavier the penalty and the slimmer the chance."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> Checkpoint:
        return Checkpoint(pools.any_encounter(dice, catalog, EncounterKind.OFFICER, darkness_of(world)))

    def options(self, world: World, catalog: Catalog, scene: Checkpoint) -> list[Option]:
        tuning, darkness = catalog.tuning.run.police, darkness_of(world)
        reached = [penalty for penalty in tuning.penalties if penalty.from_darkness <= darkness]
        penalty = max(reached, key=lambda penalty: penalty.from_darkness, default=tuning.penalties[0])
        caught = Change(
            candles=-penalty.candles - tuning.caught_candles, confiscate=penalty.cards + tuning.caught_cards
        )
        chance = (
            tuning.flee_chance_at_0 - (tuning.flee_chance_at_0 - tuning.flee_chance_at_100) * darkness // MAX_DARKNESS
        )
        options = [
            Option(Choose(Verb.SUBMIT), Change(candles=-penalty.candles, confiscate=penalty.cards)),
            Option(Choose(Verb.FLEE), Change(darkness=-tuning.flee_calm), chance, caught),
        ]
        if scene.officer:
            options.append(Option(Choose(Verb.FIGHT), Change(fight=scene.officer, prize=Change(tuning.fight_darkness))))
        return options

    def next_scene(self, scene: Checkpoint, action: Choose, report: Report, lucky: bool) -> AnyScene:
        return Aftermath(NodeKind.POLICE, action.verb if lucky else "caught", report)
