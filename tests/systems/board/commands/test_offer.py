from components.board_actions import Offer
from components.refusals import Refusal
from tests.cards import WALL, spirit, sword
from tests.scene import Scene


def test_a_card_is_discarded_and_one_is_drawn():
    scene = Scene(mana=0).holding(spirit(1, 1, id="kept"), sword(1, id="given")).with_deck(spirit(1, 1, id="drawn"))
    scene.play(Offer(1))
    assert (scene.hand(), scene.discards(), scene.deck()) == (["kept", "drawn"], ["given"], [])


def test_it_works_with_a_full_hand():
    assert len(Scene().holding(*[WALL] * 7).with_deck(WALL).play(Offer(0)).hand()) == 7


def test_once_a_turn():
    scene = Scene().holding(WALL).with_deck(*[WALL] * 3).play(Offer(0))
    assert scene.refusal(Offer(0)) is Refusal.ALREADY_OFFERED
    assert Offer(0) in scene.pass_round().legal()


def test_it_needs_a_card_to_give_and_one_to_draw():
    assert Scene().with_deck(WALL).refusal(Offer(0)) is Refusal.NO_SUCH_CARD
    assert Scene().holding(WALL).with_discards(WALL).refusal(Offer(0)) is Refusal.DECK_EMPTY
