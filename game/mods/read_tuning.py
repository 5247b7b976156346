"""The tuned numbers, from JSON."""

from components.run import FLOOR_RANGE, NodeKind
from components.tuning import Tuning
from game.mods.conversion import convert
from game.mods.fields import Field
from game.mods.problems import Errors
from systems.run.road import node_count_limits


def read_tuning(field: Field, over: Tuning | None) -> Tuning:
    """Refuses node ranges that no road could meet."""
    tuning, errors = convert(field, Tuning, over=over), Errors()
    nodes, place = tuning.run.nodes, field.at("run", "nodes")
    kinds = [kind.value for kind in NodeKind if kind is not NodeKind.GENERAL]
    if sorted(nodes) != sorted(kinds):
        errors.note([place.error(f"needs a range for each of {', '.join(kinds)}, and no other")])
    errors.note(place.at(kind).error("least is above most") for kind, n in nodes.items() if n.least > n.most)
    room, need = node_count_limits(FLOOR_RANGE[0])[1], node_count_limits(FLOOR_RANGE[-1])[0]
    if sum(n.least for n in nodes.values()) > room or sum(n.most for n in nodes.values()) < need:
        errors.note([place.error(f"the leasts may add up to {room} at most, and the mosts to no less than {need}")])
    errors.raise_any()
    return tuning
