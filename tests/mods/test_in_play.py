"""What a mod brings turns up, and works, in the real game."""

import json

from components.run import Graveyard, Stall
from game.cases.read import read_cases
from game.cases.resolve import resolve
from game.mods.problems import grouped
from game.session import Session, standard_options
from game.simulation import step
from tests.cards import WALL
from tests.mods.modding import Loaded, card, write
from tools.bench_check import SHAPES, japanese_set, write_set


def test_mod_spirits_turn_up_in_graves_and_shops(lone):
    kept_out = [card("dear", cost=300), card("hidden", collectible=False)]
    catalog = lone([card(n, ap=60, hp=60, rarity="NSR"[n % 3]) for n in range(9)] + kept_out).catalog
    graves, wares = set(), set()
    for seed in range(12):
        session = Session.begin(catalog, standard_options(catalog, seed))
        while session.ending is None and not (graves and wares):
            step(session, "novice")
            scene = None if session.battle else session.view().scene
            if isinstance(scene, Graveyard):
                graves |= {copy.id for copy in scene.graves if ":" in copy.id}
            elif isinstance(scene, Stall):
                wares |= {ware.card.id for ware in scene.wares if ":" in ware.card.id}
    assert graves
    assert wares
    assert (graves | wares).isdisjoint({"m:dear", "m:hidden"})


def test_the_japanese_shapes_load_with_their_skills():
    loaded = Loaded(SHAPES)
    assert loaded.errors == []
    assert {name.partition(":")[2]: [type(s).__name__ for s in c.skills] for name, c in loaded.cards.items()} == {
        "1": ["Resonance", "FirstStrike"],
        "2": ["InstantDeath"],
        "3": ["InstantDeath"],
        "4": ["Reflect"],
        "5": ["Assist", "Regeneration", "DestroyItem"],
        "6": ["LandFormula"],
        "7": ["Unyielding", "Defensive"],
        "8": ["Support"],
        "9": ["PowerStrike"],
        "10": ["Nullify"],
        "101": ["StatBonus", "GrantSkill"],
        "102": ["StatBonus", "Reflect"],
        "201": [],
    }
    assert {warning.card for warning in loaded.warnings} == {"6", "7", "8", "201"}
    assert [w.card for w in loaded.warnings if "never be paid" in w.message] == ["201"]


def test_a_whole_japanese_set_loads_with_a_short_list_of_warnings_and_fights(tmp_path):
    loaded = Loaded(write_set(tmp_path / "set", japanese_set(450)))
    assert (len(loaded.cards), loaded.errors) == (450, [])
    assert len(grouped(loaded.warnings)) <= 10 < 300 < len(loaded.warnings)
    last = 13 * 33
    attackers = [
        {"card": f"set:{last + 1}", "lands": {"earth": 1}},  # 30, and 10 by resonance
        {"card": f"set:{last + 6}", "lands": {"fire": 3}},  # 20 for each fire land
        {"card": f"set:{last + 9}"},  # 30, and half again against earth
        {"card": f"set:{last + 1}", "item": f"set:{last + 11}"},  # 30 and 10, and half again in a fiery hand
    ]
    cases = [{"attacker": attacker, "defender": {"card": WALL | {"element": "earth"}}} for attacker in attackers]
    read, _ = read_cases(write(tmp_path / "cases.json", json.dumps(cases).encode()), loaded.catalog)
    assert [resolve(case, loaded.catalog, 0).result.attacker.atk for case in read] == [40, 60, 45, 60]
