import pytest

from components.board_actions import Concede, EndTurn, KeepHand, Redraw
from components.refusals import Refusal
from tests.scene import FOE, ME, dealt


def test_the_battle_opens_with_the_choice_of_hands():
    scene = dealt()
    assert scene.legal() == [KeepHand(), Redraw(), Concede()]
    assert scene.refusal(EndTurn()) is Refusal.NOT_NOW


def test_keeping_keeps():
    scene = dealt()
    hand = scene.hand()
    assert scene.play(KeepHand()).hand() == hand


def test_a_redraw_deals_three_anew_from_the_whole_deck_and_only_once():
    scene = dealt()
    hand, cards = scene.hand(), sorted(scene.hand() + scene.deck())
    scene.play(Redraw())
    assert scene.hand() != hand
    assert (len(scene.hand()), sorted(scene.hand() + scene.deck())) == (3, cards)
    assert scene.refusal(Redraw(), seat=ME) is Refusal.NOT_YOUR_TURN
    assert scene.play(Redraw(), seat=FOE).refusal(Redraw()) is Refusal.NOT_NOW


@pytest.mark.parametrize(("first", "second"), [(ME, FOE), (FOE, ME)])
def test_the_first_player_does_not_draw_and_the_second_has_ten_more_mana(first, second):
    scene = dealt(goes_first=first == FOE).play(KeepHand()).play(KeepHand())
    assert (scene.turn.seat, scene.turn.round, len(scene.hand(first)), scene.mana[first]) == (first, 1, 3, 30)
    scene.end_turn()
    assert (scene.turn.round, len(scene.hand(second)), scene.mana[second]) == (1, 4, 40)
    assert len(scene.end_turn().hand(first)) == 4


def test_the_tuning_may_give_both_the_same_first_turn():
    scene = dealt(tuning={"first_turn_draw": True, "second_player_mana": 0}).play(KeepHand()).play(KeepHand())
    assert (len(scene.hand(ME)), scene.mana[ME]) == (4, 30)
    assert (len(scene.end_turn().hand(FOE)), scene.mana[FOE]) == (4, 30)
