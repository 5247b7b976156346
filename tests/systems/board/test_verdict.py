import pytest

from components.board_actions import Concede, EndTurn
from components.board_events import BattleEnded, TurnBegan
from components.refusals import Refusal
from tests.cards import spirit
from tests.scene import FOE, ME, Scene


@pytest.mark.parametrize(("lit", "victor"), [(3, None), (2, ME), (1, ME)])
def test_a_king_loses_at_no_candles(lit, victor):
    assert Scene(candles=(5, lit)).mine("a4", spirit(20, 20)).attack_king("a4").victor == victor


@pytest.mark.parametrize(
    ("candles", "victor"), [((2, 1), ME), ((1, 2), FOE), ((1, 1), ME), ((3, 3), ME), ((2, 3), FOE)]
)
def test_of_two_kings_that_go_out_the_one_less_far_below_wins_and_keeps_a_candle(candles, victor):
    scene = Scene(round=16, candles=candles).pass_round()
    assert (scene.victor, scene.candles[victor]) == (victor, 1)


def test_nothing_follows_the_end():
    scene = Scene(round=12, candles=(1, 5)).pass_round()
    assert (scene.seen(BattleEnded), len(scene.seen(TurnBegan)), scene.legal()) == ([BattleEnded(FOE)], 1, [])
    assert {scene.refusal(action, seat) for action in (EndTurn(), Concede()) for seat in (ME, FOE)} == {Refusal.NOT_NOW}
