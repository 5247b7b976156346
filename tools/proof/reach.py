"""Whether the d-pad alone leads from every control of a screen to every other."""

from collections.abc import Hashable, Iterator
from copy import copy

from game.ui.app import App
from game.ui.input.intents import DIRECTIONS


def dead_ends(app: App) -> Iterator[str]:
    steps = _steps(app)
    for start in steps:
        reached, frontier = {start}, [start]
        while frontier:
            fresh = steps[frontier.pop()] - reached
            reached |= fresh
            frontier += fresh
        if missed := [control for control in steps if control not in reached]:
            yield f"the d-pad does not lead from {start!r} to {', '.join(map(repr, missed[:4]))}"
            return


def _steps(app: App) -> dict[Hashable, set[Hashable]]:
    """Where each direction leads from each control, by the screen's own handling of it, which is then undone."""
    screen, screens, settings = app.top, list(app.screens), app.settings
    start = _state_of(screen)
    states = {control.id: start | {"focus": control.id} for control in screen.controls()}
    steps: dict[Hashable, set[Hashable]] = {}
    while waiting := [control for control in states if control not in steps]:
        steps[here := waiting[0]] = set()
        for direction in DIRECTIONS:
            vars(screen).update(_copied(states[here]))
            screen.on_intent(direction)
            steps[here].add(there := screen.focused().id)
            if there not in states:  # it has scrolled into view
                states[there] = _state_of(screen)
            app.screens, app.keeper.settings = list(screens), settings
    vars(screen).update(start)
    app.change_settings(language=settings.language)
    return steps


def _state_of(screen: object) -> dict[str, object]:
    return _copied(vars(screen))


def _copied(state: dict[str, object]) -> dict[str, object]:
    return {name: copy(value) if isinstance(value, list | dict | set) else value for name, value in state.items()}
