"""The pieces of animation, with no window."""

import pytest

from components.terms import CardCopy
from game.ui.board.hand import Hand
from game.ui.gfx.pictures import ASSETS
from game.ui.gfx.rigs import ROOT, rig_of
from game.ui.motion.acting import Motion, turns_for
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks

FOLDER = ASSETS / "pictures/figures"
FIGURES = sorted(path.parent.name for path in FOLDER.glob("*/rig.json"))


@pytest.mark.parametrize("motion", [Motion.MOVE, Motion.ATTACK, Motion.HIT, Motion.VANISH])
def test_every_figure_moves_a_part_against_its_body(motion):
    def is_stiff(rig):
        turns = turns_for(rig, motion, 0.4)
        return not any(any(turns.get(part.name, ())) for part in rig.parts if part.name != ROOT)

    assert len(FIGURES) > 80
    assert [name for name in FIGURES if is_stiff(rig_of(name))] == []


def test_every_figure_has_a_part_that_stirs_while_idle():
    assert [name for name in FIGURES if not any(part.fidget or part.sway for part in rig_of(name).parts)] == []


def test_the_figures_keep_within_their_share_of_the_download():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.*")) < 22_000_000


@pytest.mark.parametrize("motion", [Motion.MOVE, Motion.ATTACK, Motion.HIT])
def test_a_motion_ends_where_idling_begins(motion):
    turns = turns_for(rig_of("yurei"), motion, 1)
    assert [part for turn in turns.values() for part in turn] == pytest.approx([0] * 3 * len(turns), abs=1e-6)


def test_an_actor_idles_after_a_blow_but_stays_vanished():
    actor = Actor()
    actor.play(Motion.HIT, 0.5)
    actor.update(0.6)
    assert actor.motion is Motion.IDLE
    actor.play(Motion.VANISH, 0.5)
    actor.update(9)
    assert (actor.motion, actor.progress) == (Motion.VANISH, 1)
    actor.appear(0.5)
    actor.update(0.6)
    assert actor.motion is Motion.IDLE


def test_a_hit_stop_holds_back_just_its_own_length():
    sparks = Sparks()
    sparks.hit_stop(0.08)
    assert [sparks.update(0.05) for _ in range(3)] == pytest.approx([0, 0.02, 0.05])


def test_a_number_counts_to_its_target_through_the_values_between():
    sparks = Sparks()
    number, seen = sparks.number(10), []
    number.count_to(110, seconds=1)
    for _ in range(11):
        sparks.update(0.1)
        seen.append(number.value)
    assert seen == sorted(seen)
    assert 10 < seen[0] < seen[3] < seen[-1] == 110
    assert not number.counting


def test_of_two_cards_alike_the_lifted_one_is_played():
    hand, yurei = Hand(), CardCopy("yurei")
    hand.hold([yurei, yurei, CardCopy("sickle")])
    hand.raised = {0: 1}
    for _ in range(60):
        hand.update(0.05)
    lifted, *others = hand.cards
    hand.hold([yurei, CardCopy("sickle")])
    assert hand.cards == others
    assert hand.source() == lifted.at
