"""The branching map, made from the seed alone."""

from collections import Counter

from components.definitions import Catalog, EncounterKind
from components.run import Node, NodeKind, Road, RunOptions, Trail
from components.tuning import NodeRange
from systems.dice import Stream, derive_seed
from systems.world import TABLE, World

NARROWEST, WIDEST = 2, 4
FORK_CHANCE = 60


def middle_floor(floors: int) -> int:
    return (floors + 1) // 2


def current_node(world: World) -> Node | None:
    trail = world.get(TABLE, Trail).nodes
    return world.get(TABLE, Road).nodes[trail[-1]] if trail else None


def past_the_middle(world: World) -> bool:
    node = current_node(world)
    return node is not None and node.floor > middle_floor(world.get(TABLE, RunOptions).floors)


def node_count_limits(floors: int) -> tuple[int, int]:
    """How few and how many nodes, generals apart, a road of that length can hold."""
    return (floors - 2) * NARROWEST, (floors - 2) * WIDEST


def lay_road(catalog: Catalog, seed: int, floors: int) -> tuple[Node, ...]:
    dice = Stream(derive_seed(seed, "map"))
    ranges = {NodeKind(kind): allowed for kind, allowed in catalog.tuning.run.nodes.items()}
    widths = _widths(dice, floors, ranges)
    kinds = _kinds(dice, widths, ranges)
    nodes: list[Node] = []
    met: Counter[str] = Counter()
    for floor, width in widths.items():
        first_of_next = len(nodes) + width
        links = _links(dice, width, widths.get(floor + 1, 0))
        for place, kind in enumerate(kinds[floor]):
            onward = tuple(first_of_next + to for start, to in links if start == place)
            nodes.append(Node(floor, kind, onward, _encounter(catalog, dice, kind, floor, floors, met)))
    return tuple(nodes)


def _widths(dice: Stream, floors: int, ranges: dict[NodeKind, NodeRange]) -> dict[int, int]:
    """The number of nodes on each floor. A general stands alone, so every path meets it."""
    barred = (middle_floor(floors), floors)
    widths = {floor: dice.choice((2, 3, 3, 4)) for floor in range(1, floors + 1) if floor not in barred}
    while sum(widths.values()) < sum(allowed.least for allowed in ranges.values()):
        widths[dice.choice([floor for floor, width in widths.items() if width < WIDEST])] += 1
    while sum(widths.values()) > sum(allowed.most for allowed in ranges.values()):
        widths[dice.choice([floor for floor, width in widths.items() if width > NARROWEST])] -= 1
    return {floor: widths.get(floor, 1) for floor in range(1, floors + 1)}


def _kinds(dice: Stream, widths: dict[int, int], ranges: dict[NodeKind, NodeRange]) -> dict[int, list[NodeKind]]:
    open_floors = [floor for floor, width in widths.items() if width > 1]
    bag = Counter({kind: allowed.least for kind, allowed in ranges.items()})
    while bag.total() < sum(widths[floor] for floor in open_floors):
        bag[dice.weighted({kind: allowed.weight for kind, allowed in ranges.items() if bag[kind] < allowed.most})] += 1

    rows: dict[int, list[NodeKind]] = {floor: [] if floor in open_floors else [NodeKind.GENERAL] for floor in widths}

    def lay(floor: int, kind: NodeKind) -> None:
        if bag[kind]:
            bag[kind] -= 1
            rows[floor].append(kind)

    for _ in range(widths[1]):
        lay(1, NodeKind.BATTLE)
    for floor in open_floors:
        if floor + 1 not in open_floors:
            lay(floor, NodeKind.REST)
    for floor in dice.shuffled(open_floors):
        while len(rows[floor]) < widths[floor]:
            # Two of a kind side by side would be no choice at all.
            fresh = {kind: left for kind, left in bag.items() if left and kind not in rows[floor]}
            lay(floor, dice.weighted(fresh or +bag))
    return {floor: dice.shuffled(row) for floor, row in rows.items()}


def _links(dice: Stream, width: int, next_width: int) -> list[tuple[int, int]]:
    """A staircase from the first pair of nodes to the last: it touches every node and no two links cross."""
    if not next_width:
        return []
    start = to = 0
    links = [(0, 0)]
    while (start, to) != (width - 1, next_width - 1):
        can_fork, can_join = to < next_width - 1, start < width - 1
        if can_fork and can_join and dice.percent() >= FORK_CHANCE:
            start, to = start + 1, to + 1
        elif can_fork and (not can_join or (to + dice.below(2)) * width <= start * next_width + width // 2):
            to += 1
        else:
            start += 1
        links.append((start, to))
    return links


def _encounter(
    catalog: Catalog, dice: Stream, kind: NodeKind, floor: int, floors: int, met: Counter[str]
) -> str | None:
    if kind is NodeKind.GENERAL:
        wanted = EncounterKind.LAST_GENERAL if floor == floors else EncounterKind.MIDDLE_GENERAL
    elif kind is NodeKind.BATTLE:
        wanted = EncounterKind.OPPONENT
    else:
        return None
    known = [encounter for encounter in catalog.encounters.values() if encounter.kind is wanted]
    depth = 100 * (floor - 1) // (floors - 1)
    fitting = [encounter.id for encounter in known if encounter.depth[0] <= depth <= encounter.depth[1]]
    chosen = min(dice.shuffled(fitting or [encounter.id for encounter in known]), key=met.__getitem__)
    met[chosen] += 1
    return chosen
