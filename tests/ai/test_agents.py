"""The novice plays fair, plays the same in every process, and plays better than chance."""

import os
import subprocess
import sys

from components.definitions import Catalog
from game.simulation import play_battle, play_run
from tests.ai.scene import IMP, OGRE, SHIELD, SOLDIER, SWORD, Hidden, scene


def test_its_move_does_not_depend_on_what_it_cannot_see(catalog: Catalog) -> None:
    def moves(lying: Hidden, *, swapped: bool) -> list[object]:
        unseen, deck = [SHIELD, OGRE, IMP], [SOLDIER, SWORD]
        if swapped:
            unseen, deck = unseen[::-1], deck[::-1]
        battle = scene(
            catalog, {5: SOLDIER}, {6: lying}, deck=deck, enemy_hand=unseen[:1], enemy_deck=unseen[1:], mana=30
        )
        return [battle.suggest("novice", seed) for seed in range(10)]

    assert moves(Hidden(IMP), swapped=False) == moves(Hidden(OGRE), swapped=True)


def test_the_same_spirits_face_up_do_change_its_move(catalog: Catalog) -> None:
    weak, strong = (scene(catalog, {5: SOLDIER}, {6: card}, mana=30).suggest("novice", 0) for card in (IMP, OGRE))
    assert weak != strong


def test_a_run_is_the_same_in_fresh_processes_whatever_the_hash_seed(catalog: Catalog) -> None:
    play_run(catalog, "novice", 2)  # so that this process has bouts in memory that the others lack
    expected = play_run(catalog, "novice", 1).state_hash
    command = [sys.executable, "-m", "game", "sim", "run", "--count", "1", "--seed", "1", "--jobs", "1"]
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        assert expected in subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout


def test_it_beats_random(catalog: Catalog) -> None:
    records = [play_battle(catalog, ("novice", "random"), lanes, 1, n) for lanes in (3, 5) for n in range(10)]
    assert sum(record.won for record in records) >= 17
