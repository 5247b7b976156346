"""Lays a mod's scenarios on the shelf, once all that they can name is there."""

from collections.abc import Sequence

from components.scenario import FIGURES, PlanBattle, ScenarioDef, SetFlag
from game.mods import scenario_flow
from game.mods.fields import Field
from game.mods.manifest import Mod
from game.mods.namespace import Namespace
from game.mods.read_scenario import ScenarioReader
from game.mods.shelf import Shelf
from game.mods.suggestions import Suggester


def shelve_scenarios(mod: Mod, shelf: Shelf, namespace: Namespace) -> None:
    """A script's file name is its id."""
    scripts = [script for script in mod.scripts if not any(line.command == "patch" for line in script.lines)]
    namespace.awaited["scenarios"] = {namespace.own(script.stem) for script in scripts}
    read: dict[str, tuple[ScenarioDef, Sequence[Field]]] = {}
    for script in mod.scripts:
        script.namespace = namespace
        with mod.errors.noting():
            reader = ScenarioReader(script, namespace)
            scenario = reader.read()
            if scenario.id in read or (scenario.id in shelf.tales and not reader.patches):
                raise Field(script, None).error(f"the id '{script.stem}' is used twice")
            scenario_flow.refuse_endless_loops(scenario, reader.lines, shelf.scenarios)
            scenario_flow.refuse_unplanned_battles(scenario, reader.lines)
            shelf.scenarios[scenario.id], read[scenario.id] = scenario, (scenario, reader.lines)
            for entry, words in reader.entries.items():
                shelf.name(f"journal.{entry}", words)
    scenario_flow.warn_of_bare_battles(read)
    _warn_of_idle_flags(shelf, namespace)


def _warn_of_idle_flags(shelf: Shelf, namespace: Namespace) -> None:
    """A code mod's action may set any flag, so beside one nothing can be said."""
    if not namespace.flags_read or shelf.extensions.scenario_actions:
        return
    every = [step for scenario in shelf.scenarios.values() for step in scenario.steps]
    known = {step.flag for step in every if isinstance(step, SetFlag)} | namespace.flags_set
    known |= {step.plan.win_flag for step in every if isinstance(step, PlanBattle)}
    known |= {answer.flag for tale in shelf.tales.values() for answer in tale.answers}
    suggester = Suggester()
    for flag, at in namespace.flags_read.items():
        if flag not in known:
            hint = suggester.did_you_mean("flag", flag, lambda: {*known, *FIGURES})
            at.warn(f"nothing sets the flag '{flag}', so it is always 0{hint}")
