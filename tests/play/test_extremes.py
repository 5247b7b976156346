"""With nothing to play, nowhere to play it or nothing on offer, the game goes on."""

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.definitions import Temperament
from components.refusals import Refusal
from components.run import Graveyard, Spoils, Stall
from components.terms import SEATS
from game.ai.agents import BOARD_AGENTS
from game.ai.thought import conclude
from game.session import Session, standard_options
from tests.cards import spirit
from tests.scene import Scene, at
from tools.trials.headlong import CORES, step

MOST_ACTIONS = 2000
WALL = spirit(0, 90, id="wall")


def bare():
    return Scene()


def full_board():
    scene = Scene().holding(WALL).holding(WALL, seat=1).with_deck(WALL)
    for lane in "abc":
        scene.mine(f"{lane}1", WALL).mine(f"{lane}2", WALL).theirs(f"{lane}3", WALL).theirs(f"{lane}4", WALL)
    return scene


def defiled_half():
    scene = Scene().holding(WALL).with_deck(WALL)
    for tile in ("a2", "b1", "c2"):
        scene.theirs(tile, WALL)
    return scene


@pytest.mark.parametrize("agent", BOARD_AGENTS)
@pytest.mark.parametrize("lay_out", [bare, full_board, defiled_half])
def test_a_board_on_which_nothing_can_be_placed_is_played_to_its_end(lay_out, agent):
    scene = lay_out()
    assert not any(isinstance(action, do.Summon | do.SetFaceDown) for action in scene.legal())
    for number in range(MOST_ACTIONS):
        if scene.victor is not None:
            break
        assert set(scene.legal()) - {do.Concede()}
        thinker = agent if number < 6 else "random"
        view = scene.view(scene.turn.acting)
        scene.play(conclude(BOARD_AGENTS[thinker](scene.catalog, view, scene.legal(), number, Temperament())))
    assert scene.victor in SEATS


def test_that_half_is_refused_for_being_defiled():
    assert {defiled_half().refusal(do.Summon(0, at(tile))) for tile in ("a1", "b2", "c1")} == {Refusal.DEFILED}


def played(game, seed, core=""):
    session, scenes = Session.begin(game, standard_options(game, seed, core)), []
    while session.ending is None:
        assert len(session.log.steps) < MOST_ACTIONS
        scenes.append(session.view().scene)
        step(session, patience=1)
    return scenes


def nothing_to_collect(catalog):
    return replace(catalog, cards={name: replace(card, collectible=False) for name, card in catalog.cards.items()})


def test_graves_stalls_and_rewards_with_empty_pools_are_walked_past(catalog):
    game, wanted, met = nothing_to_collect(catalog), {Graveyard, Stall, Spoils}, set()
    for seed in range(60):
        for scene in played(game, seed):
            met.add(type(scene))
            assert not getattr(scene, "graves", ())
            assert not getattr(scene, "wares", ())
        if wanted <= met:
            break
    assert wanted <= met


@pytest.mark.parametrize("core", CORES)
def test_a_summoner_with_no_cards_at_all_walks_to_an_end(catalog, core):
    summoners = {name: replace(summoner, deck=()) for name, summoner in catalog.summoners.items()}
    assert any(isinstance(scene, Spoils) for scene in played(replace(catalog, summoners=summoners), 1, core))
