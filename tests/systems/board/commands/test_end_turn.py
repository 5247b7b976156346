import pytest

from components.board_actions import AttackSpirit, Concede, EndTurn, KeepHand, Pass
from components.refusals import Refusal
from tests.cards import WALL
from tests.scene import FOE, ME, Scene


def test_seats_alternate_and_a_round_is_a_turn_of_each():
    scene = Scene(round=3)
    assert [(scene.end_turn().turn.seat, scene.turn.round) for _ in range(3)] == [(FOE, 3), (ME, 4), (FOE, 4)]


def test_only_the_acting_seat_acts():
    assert Scene().refusal(EndTurn(), seat=FOE) is Refusal.NOT_YOUR_TURN


@pytest.mark.parametrize("action", [KeepHand(), Pass()])
def test_a_command_of_another_step_is_refused(action):
    assert Scene().refusal(action) is Refusal.NOT_NOW


def test_conceding_loses():
    assert Scene(candles=(10, 1)).play(Concede()).victor == FOE
    assert Scene(candles=(1, 10)).end_turn().play(Concede()).victor == ME


def test_conceding_in_the_middle_of_a_clash_ends_the_battle():
    scene = Scene().mine("b2", WALL).theirs("b3", WALL).declare("b2", "b3").play(Concede())
    assert (scene.victor, scene.legal()) == (FOE, [])


def test_at_the_cap_a_clash_is_finished_and_the_turn_can_only_end():
    scene = Scene(turn_action_cap=1).mine("b2", WALL).mine("a3", WALL).theirs("b3", WALL)
    attacks = [action for action in scene.legal() if isinstance(action, AttackSpirit)]
    scene.attack("b2", "b3")
    assert {scene.refusal(attack) for attack in attacks} == {Refusal.TOO_MANY_ACTIONS}
    assert scene.legal() == [EndTurn(), Concede()]
    assert set(attacks) <= set(scene.pass_round().legal())
