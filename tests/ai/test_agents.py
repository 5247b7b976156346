"""The agents play fair, play the same in every process, and play better than chance."""

import os
import subprocess
import sys

import pytest

from components.board import Deck, Hand
from components.board_actions import SetFaceDown
from components.cards import Dice, Seen
from components.definitions import Catalog
from components.terms import CardCopy
from game.ai.thought import Pondering
from game.simulation import mirrored_battle, play_battle, play_run
from systems.board.geometry import spirit_at
from systems.board.imagine import deal_again
from systems.cards import king_of, other, owner_of, spawn_card
from systems.world import TABLE
from tests.ai.scene import IMP, OGRE, SHIELD, SOLDIER, SWORD, Hidden, scene

THINKERS = ("novice", "adept", "master")


@pytest.mark.parametrize("agent", THINKERS)
def test_its_move_does_not_depend_on_what_it_cannot_see(catalog: Catalog, agent: str) -> None:
    def moves(lying: Hidden, *, swapped: bool) -> list[object]:
        unseen, deck = [SHIELD, OGRE, IMP], [SOLDIER, SWORD]
        if swapped:
            unseen, deck = unseen[::-1], deck[::-1]
        battle = scene(
            catalog, {5: SOLDIER}, {6: lying}, deck=deck, enemy_hand=unseen[:1], enemy_deck=unseen[1:], mana=30
        )
        return [battle.suggest(agent, seed) for seed in range(6)]

    assert moves(Hidden(IMP), swapped=False) == moves(Hidden(OGRE), swapped=True)


@pytest.mark.parametrize("agent", THINKERS)
def test_the_same_spirits_face_up_do_change_its_move(catalog: Catalog, agent: str) -> None:
    weak, strong = (scene(catalog, {5: SOLDIER}, {6: card}, mana=30).suggest(agent, 0) for card in (IMP, OGRE))
    assert weak != strong


@pytest.mark.parametrize("agent", THINKERS)
def test_all_through_a_battle_other_secrets_and_other_dice_change_no_move(catalog: Catalog, agent: str) -> None:
    battle, swaps = mirrored_battle(catalog, 3, seed=4), 0
    world, stranger = battle._world, max(catalog.cards.values(), key=lambda card: card.collectible * card.ap)
    for seed in range(24):
        seat, action = battle.acting, battle.suggest(agent, seed)
        with world.trial():
            world.set(TABLE, Dice(seed))
            world.set(king_of(seat), Deck(world.get(king_of(seat), Deck).cards[::-1]))
            for zone in (Hand, Deck):
                held = world.get(king_of(other(seat)), zone).cards
                cards = (spawn_card(world, stranger, CardCopy(stranger.id), other(seat)) for _ in held)
                world.set(king_of(other(seat)), zone(tuple(cards)))
            for tile in range(12):
                if (
                    (spirit := spirit_at(world, tile))
                    and owner_of(world, spirit) != seat
                    and not world.has(spirit, Seen)
                ):
                    deal_again(world, catalog, tile, CardCopy(stranger.id))
                    swaps += 1
            assert battle.suggest(agent, seed) == action
        lying = [each for each in battle.legal_actions() if isinstance(each, SetFaceDown) and seed < 6]
        battle.apply(seat, lying[0] if lying else action)
        if battle.outcome:
            break
    assert swaps


@pytest.mark.parametrize("agent", THINKERS)
def test_thinking_in_slices_comes_to_the_same_move(catalog: Catalog, agent: str) -> None:
    battle = scene(catalog, {5: SOLDIER, 1: OGRE}, {6: Hidden(IMP), 2: SOLDIER}, hand=[IMP, SWORD], mana=60)
    pondering, slices = Pondering(battle.think(agent, 3)), 0
    while pondering.conclusion is None:
        pondering.go_on(0)
        scene(catalog, {5: IMP}).legal_actions()  # as a screen's forecast would, between frames
        slices += 1
    assert (pondering.conclusion, slices > 10) == (battle.suggest(agent, 3), True)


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
