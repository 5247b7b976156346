"""Two battles that differ only in what one seat hides must look the same to the other."""

import pytest

from components import board_actions as do
from components.board_events import Drew, SpiritPlaced
from components.terms import CardCopy
from systems import snapshot
from systems.board import battle, sight
from systems.board.imagine import imagine
from systems.dice import Stream
from tests.cards import WALL, armour, deed, spirit, support, sword, triggered
from tests.scene import FOE, ME, Scene, at

PLAIN = spirit(10, 10, id="plain")
SECRETS = [
    spirit(90, 90, id="giant", cost=100, element="fire"),
    spirit(10, 10, "unyielding", id="tireless"),
    spirit(10, 10, support(ap=30), id="banner"),
    spirit(10, 10, triggered("on_turn_start", "enemy_king", deed("damage", 1)), "mend", "grudge", id="haunt"),
]
each_secret = pytest.mark.parametrize("secret", SECRETS, ids=lambda card: card["id"])


def known_to(seat, scene):
    legal = scene.legal() if scene.turn.acting == seat else None
    return scene.view(seat), [sight.told_to(seat, event) for event in scene.events], legal


def play_alike(seat, scenes, *actions):
    assert known_to(seat, scenes[0]) == known_to(seat, scenes[1])
    for action in actions:
        assert known_to(seat, scenes[0].play(action)) == known_to(seat, scenes[1].play(action))


@each_secret
def test_a_card_drawn_set_and_swapped_stays_unknown(secret):
    sniper = spirit(10, 10, triggered("on_turn_start", "enemies", deed("damage", 1), pick="strongest"))
    scenes = [
        Scene(round=12).with_deck(card, seat=FOE).theirs("b4", WALL).with_land("a4", "fire").mine("c4", sniper)
        for card in (PLAIN, secret)
    ]
    play_alike(ME, scenes, do.EndTurn(), do.SetFaceDown(0, at("a3")), do.EndTurn(), do.AttackKing(at("c4")))
    play_alike(ME, scenes, do.EndTurn(), do.Move(at("b4"), at("a4")), do.EndTurn(), do.EndTurn())
    play_alike(ME, scenes, do.Swap(at("a3"), at("a4")), do.EndTurn())
    assert known_to(FOE, scenes[0]) != known_to(FOE, scenes[1])


@each_secret
@pytest.mark.parametrize("seed", range(5))
def test_no_play_short_of_showing_a_card_tells_of_it(secret, seed):
    """The player hides here, and the opponent must learn nothing."""
    scenes = [
        Scene().mine("b1", card, face_down=True).holding(card, card).with_deck(card, card).mine("b2", WALL)
        for card in (PLAIN, secret)
    ]
    for scene in scenes:
        scene.theirs("b3", spirit(10, 200)).holding(spirit(10, 10, "veil"), sword(10), seat=FOE)
    dice = Stream(seed)
    for _ in range(25):
        view = scenes[0].view()
        play_alike(FOE, scenes, dice.choice([action for action in scenes[0].legal() if not shows(view, action)]))


def shows(view, action):
    if isinstance(action, do.AttackSpirit):
        return not view.tiles[action.to].spirit.seen
    return isinstance(action, do.Concede) or (
        view.turn.acting == ME and isinstance(action, do.Summon | do.Appear | do.Offer)
    )


@each_secret
def test_all_face_down_cards_allow_the_same_commands(secret):
    scenes = [Scene().mine("a1", card, face_down=True).mine("a2", WALL).swap("a1", "a2") for card in (PLAIN, secret)]
    assert scenes[0].legal() == scenes[1].legal()


def test_the_attackers_item_is_secret_until_the_defender_has_chosen():
    scenes = [Scene().mine("b2", WALL).theirs("b3", WALL).holding(sword(30, cost=20), armour(10)) for _ in range(3)]
    for scene, choice in zip(scenes, (do.PlayItem(0), do.PlayItem(1), do.Pass()), strict=True):
        scene.holding(armour(10), seat=FOE).declare("b2", "b3").play(choice)
    assert known_to(FOE, scenes[0]) == known_to(FOE, scenes[1]) == known_to(FOE, scenes[2])
    assert known_to(FOE, scenes[0].play(do.Pass())) != known_to(FOE, scenes[1].play(do.Pass()))


def test_the_flow_of_a_clash_tells_nothing_of_a_hand():
    scenes = [Scene().mine("b2", WALL).theirs("b3", WALL).holding(card, seat=FOE) for card in (PLAIN, sword(10))]
    play_alike(ME, scenes, do.AttackSpirit(at("b2"), at("b3")), do.Pass(), do.Pass())


def test_a_seat_does_not_know_the_order_of_its_own_deck():
    assert Scene().with_deck(*SECRETS).view() == Scene().with_deck(*reversed(SECRETS)).view()


@each_secret
def test_an_imagined_battle_holds_nothing_of_the_real_secret(secret):
    scenes = [Scene().theirs("a4", card, face_down=True).holding(card, seat=FOE) for card in (PLAIN, secret)]
    worlds = [imagine(scene.view(), scenes[1].catalog, seed=3) for scene in scenes]
    assert snapshot.capture(worlds[0]) == snapshot.capture(worlds[1])
    assert battle.legal_actions(worlds[0]) == scenes[0].legal()


def test_an_owner_sees_its_own_cards():
    scene = Scene().with_deck(PLAIN).pass_round().set_face_down("a1")
    told = [sight.told_to(ME, event) for event in scene.seen(Drew | SpiritPlaced)]
    assert [event.card for event in told] == [CardCopy("plain")] * 2
    assert scene.view(ME).tiles[at("a1")].spirit.card == CardCopy("plain")


def test_a_spirit_once_seen_is_remembered_until_it_leaves_the_board():
    scene = Scene().mine("b2", PLAIN).theirs("b3", spirit(99, 99)).lurk("b2")
    assert scene.view(FOE).tiles[at("b2")].spirit.card == CardCopy("plain")
    scene.end_turn().attack("b3", "b2").end_turn().set_face_down("a1")
    stranger = scene.view(FOE).tiles[at("a1")].spirit
    assert (stranger.card, stranger.hp, stranger.appeared) == (None, None, False)
