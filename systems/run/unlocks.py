"""What a run earns for the nights after it: summoners, and the next level of curse."""

from components.definitions import Catalog, Feat, Gate
from components.run import AnyScene, Ending, Epilogue, RunOptions, Telling, Unlocks
from components.run_actions import RunView
from components.terms import ClashRule, StalemateRule
from systems.run.curses import curse_levels
from systems.run.road import middle_floor


def open_summoners(catalog: Catalog, held: Unlocks) -> list[str]:
    """The first is always among them, so that there is someone to set out."""
    earned = {catalog.renames.get(summoner, summoner) for summoner in held.summoners}
    return [
        summoner.id
        for place, summoner in enumerate(catalog.summoners.values())
        if place == 0 or not summoner.unlock or summoner.id in earned
    ]


def open_curses(catalog: Catalog, held: Unlocks) -> list[int]:
    """The levels that may be chosen, from 0 for none."""
    return [0, *(level for level in curse_levels(catalog) if level <= held.curse)]


def newly_earned(catalog: Catalog, run: RunView, held: Unlocks) -> Unlocks:
    """What the run has earned as it stands, less what is already held. A collection earns nothing."""
    if catalog.collection:
        return Unlocks()
    already = open_summoners(catalog, held)
    summoners = tuple(
        summoner.id
        for summoner in catalog.summoners.values()
        if summoner.id not in already and any(_achieved(feat, run) for feat in summoner.unlock)
    )
    counts = ending_of(run.scene) is Ending.VICTORY and is_standard(catalog, run.options)
    following = next((level for level in curse_levels(catalog) if level > run.options.curse), 0)
    return Unlocks(summoners, following if counts and following > held.curse else 0)


def joined(one: Unlocks, another: Unlocks) -> Unlocks:
    return Unlocks(tuple(dict.fromkeys(one.summoners + another.summoners)), max(one.curse, another.curse))


def is_standard(catalog: Catalog, options: RunOptions) -> bool:
    """Of the usual length, rules and opponents, as a win must be to open a curse."""
    return (
        options.floors == catalog.tuning.run.floors
        and options.opponent is None
        and options.switches.clash in (None, ClashRule.LAYERED)
        and options.switches.stalemate in (None, StalemateRule.STAY)
    )


def _achieved(feat: Feat, run: RunView) -> bool:
    floors = {None: 0, Gate.MIDDLE: middle_floor(run.options.floors), Gate.LAST: run.options.floors}
    return (
        run.floor >= floors[feat.reach]
        and (not feat.ending or ending_of(run.scene) in feat.ending)
        and run.darkness >= feat.darkness
        and len(run.gathered) >= feat.spirits
        and run.options.curse >= feat.curse
    )


def ending_of(scene: AnyScene) -> Ending | None:
    """A run has ended as soon as its ending begins to be told."""
    match scene:
        case Epilogue(ending) | Telling(closing=True, then=ending):
            return ending
    return None
