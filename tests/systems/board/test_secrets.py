"""The skills that answer spells, and being defensive, must not give a face-down card away."""

import pytest

from components import board_actions as do
from systems.board import battle
from tests.cards import WALL, deed, on_cast, skill, spell, spirit
from tests.scene import FOE, ME, Scene, at
from tests.systems.board.test_sight import PLAIN, play_alike

SPELLS = [
    spell(on_cast("enemies", deed("push"), deed("change_land", element="fire"), face_down=True, pick="chosen")),
    spell(on_cast("enemies", deed("push", tiles=-1), deed("mana", -10), face_down=True, pick="random")),
    spell(on_cast("everyone", deed("damage", 10))),
    spell(on_cast("enemies", deed("destroy"), pick="chosen")),
    spell(on_cast("enemies", deed("turn_face_up"), face_down=True, pick="chosen")),
]
SECRETS = ["spell_ward", "spell_reflect", "defensive", skill("revive", creature_id="plain")]
each_secret = pytest.mark.parametrize("secret", [spirit(50, 50, each, element="fire") for each in SECRETS])


def quotes(scene):
    casts = [do.Cast(card, tile) for card in range(len(SPELLS)) for tile in (None, *range(12))]
    return [battle.quote(scene.world, ME, action) for action in casts]


@each_secret
def test_spells_are_quoted_and_fall_alike(secret):
    scenes = [Scene().mine("a1", WALL).theirs("b3", card, face_down=True).holding(*SPELLS) for card in (PLAIN, secret)]
    for action in (do.Cast(0, at("b3")), do.Cast(0), do.Cast(0)):
        assert quotes(scenes[0]) == quotes(scenes[1])
        play_alike(ME, scenes, action)
    assert scenes[1].land("b4") == ("fire", 1)


@each_secret
def test_its_owner_may_give_it_the_same_commands(secret):
    scenes = [
        Scene().theirs("b3", card, face_down=True).theirs("b4", WALL).holding(SPELLS[2], seat=FOE)
        for card in (PLAIN, secret)
    ]
    play_alike(ME, scenes, do.EndTurn())
    assert scenes[0].legal() == scenes[1].legal()
    play_alike(ME, scenes, do.Cast(0), do.Swap(at("b3"), at("b4")), do.EndTurn())
