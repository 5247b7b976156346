from collections import Counter

import pytest
from msgspec.structs import replace

from components.definitions import EncounterKind
from components.run import NodeKind
from systems.run.road import lay_road
from tests.journey import encounter, small_game


def generals_met(catalog, nodes):
    """For each node that can be reached: every sequence of generals that some path up to it has met."""
    met = {index: {()} for index, node in enumerate(nodes) if node.floor == 1}
    for index, node in sorted(enumerate(nodes), key=lambda pair: pair[1].floor):
        if node.kind is NodeKind.GENERAL and index in met:
            met[index] = {(*before, catalog.encounters[node.encounter].kind) for before in met[index]}
        for onward in node.next if index in met else ():
            assert nodes[onward].floor == node.floor + 1
            met.setdefault(onward, set()).update(met[index])
    return met


@pytest.mark.parametrize("floors", range(8, 13))
def test_a_thousand_roads_of_each_length_are_sound(catalog, floors):
    for seed in range(1000):
        nodes = lay_road(catalog, seed, floors)
        met = generals_met(catalog, nodes)
        assert len(met) == len(nodes), seed

        (last,) = (index for index, node in enumerate(nodes) if not node.next)
        assert nodes[last].floor == floors, seed
        assert met[last] == {(EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)}, seed
        middle, _ = (node.floor for node in nodes if node.kind is NodeKind.GENERAL)
        assert abs(middle - floors / 2) <= 1, seed

        counts = Counter(node.kind for node in nodes)
        assert all(span.least <= counts[kind] <= span.most for kind, span in catalog.tuning.run.nodes.items()), seed
        assert all(bool(node.encounter) == (node.kind in ("battle", "general")) for node in nodes), seed


def test_a_road_follows_from_its_seed_alone(catalog):
    assert lay_road(catalog, 7, 12) == lay_road(catalog, 7, 12)
    assert len({lay_road(catalog, seed, 12) for seed in range(20)}) == 20


def test_a_road_branches(catalog):
    assert all(any(len(node.next) > 1 for node in lay_road(catalog, seed, 8)) for seed in range(20))


def test_an_opponent_is_met_on_its_own_stretch():
    known = {name: each for name, each in small_game().encounters.items() if name != "opponent"}
    known |= {name: encounter(name, "opponent", depth=depth) for name, depth in (("near", (0, 49)), ("far", (50, 100)))}
    nodes = [node for seed in range(10) for node in lay_road(replace(small_game(), encounters=known), seed, 12)]
    assert {(n.floor <= 6, n.encounter) for n in nodes if n.kind == "battle"} == {(True, "near"), (False, "far")}
