"""What can go wrong along the paths of a scenario whose every line is right."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from components import scenario as steps
from components.scenario import BATTLE, MAP, ScenarioDef, Step
from game.mods.fields import Field

_Place = tuple[str, int]
"""A scenario's id, and a step of it."""


def refuse_endless_loops(scenario: ScenarioDef, lines: Sequence[Field], loaded: Mapping[str, ScenarioDef]) -> None:
    """A loop with no test, no chance and no wait in it. One that has a test is stopped in play, if it must be.

    Of a loop through several scenarios, the last to be read is refused, which breaks it.
    """
    scenarios, settled = {**loaded, scenario.id: scenario}, set[_Place]()
    for start in range(len(scenario.steps)):
        walked = dict[_Place, None]()
        place: _Place | None = (scenario.id, start)
        while place and place not in settled and place not in walked:
            walked[place] = None
            place = _only_way_on(scenarios, *place)
        if place in walked:
            last = [step for name, step in walked if name == scenario.id][-1]
            others = ", ".join(dict.fromkeys(f"'{name}'" for name, _ in walked if name != scenario.id))
            cause = "this loops for ever without waiting for the player"
            raise lines[last].error(f"{cause}, by way of {others}" if others else cause)
        settled.update(walked)


def _only_way_on(scenarios: Mapping[str, ScenarioDef], name: str, place: int) -> _Place | None:
    """None where the scenario waits, forks or ends."""
    scenario = scenarios[name]
    if place >= len(scenario.steps) or _waits(step := scenario.steps[place]):
        return None
    if onward := _onward(scenario, place):
        return (name, onward[0]) if len(onward) == 1 else None
    return (step.scene, 0) if isinstance(step, steps.SwitchScene) and step.scene in scenarios else None


def refuse_unplanned_battles(scenario: ScenarioDef, lines: Sequence[Field]) -> None:
    def plans(step: Step) -> bool:
        return isinstance(step, steps.PlanBattle)

    for place in sorted(_reached(scenario, [0], until=plans)):
        if scenario.steps[place] == steps.SwitchScene(BATTLE):
            raise lines[place].error("this battle can be reached before any 'action battle.init' has said who fights")


def warn_of_bare_battles(read: Mapping[str, tuple[ScenarioDef, Sequence[Field]]]) -> None:
    """A battle takes the background that is showing. A scenario that only others lead to may have theirs."""

    def dresses(step: Step) -> bool:
        return isinstance(step, steps.Dress) and step.part == "backdrop"

    led_to = {_scene_of(step) for name, (each, _) in read.items() for step in each.steps if _scene_of(step) != name}
    bare = [name for name, (scenario, _) in read.items() if name not in led_to and scenario.tale is None]
    for name in bare:  # it grows as scenarios with no background lead to others
        scenario, lines = read[name]
        for place in sorted(_reached(scenario, [0], until=dresses)):
            step = scenario.steps[place]
            if _begins_a_battle(step):
                lines[place].warn("this battle can begin before any background is set; write 'background NAME' first")
            bare += [scene for scene in [_scene_of(step)] if scene in read and scene not in bare]


def _scene_of(step: Step) -> str:
    return (
        step.scene
        if isinstance(step, steps.SwitchScene)
        else step.plan.scene
        if isinstance(step, steps.PlanBattle)
        else ""
    )


def _begins_a_battle(step: Step) -> bool:
    return step == steps.SwitchScene(BATTLE) or (isinstance(step, steps.PlanBattle) and step.at_once)


def _waits(step: Step) -> bool:
    return _begins_a_battle(step) or isinstance(step, steps.Say | steps.Answer)


def _onward(scenario: ScenarioDef, place: int) -> list[int]:
    labels = scenario.labels
    match step := scenario.steps[place]:
        case steps.Jump(label, when):
            return [labels[label], *[place + 1] * bool(when)]
        case steps.Gamble(_, label) | steps.Answer(_, label):
            return [labels[label], place + 1]
        case steps.PlanBattle(plan) if plan.scene in labels and plan.scene != MAP:
            return [labels[plan.scene], place + 1]
        case steps.SwitchScene(scene) if scene != BATTLE:
            return [labels[scene]] if scene in labels else []
    return [] if isinstance(step, steps.End) else [place + 1]


def _reached(scenario: ScenarioDef, starts: Iterable[int], until: Callable[[Step], bool]) -> set[int]:
    found, waiting = set[int](), list(starts)
    while waiting:
        if (place := waiting.pop()) not in found and place < len(scenario.steps) and not until(scenario.steps[place]):
            found.add(place)
            waiting += _onward(scenario, place)
    return found
