import json

import msgspec
import pytest

from components.board_actions import AttackSpirit, EndTurn, Pass, PlayItem
from systems import snapshot
from systems.board import battle
from tests.cards import item, skill, spirit
from tests.scene import FOE, Scene, at

CLASH = [AttackSpirit(at("b2"), at("b3")), PlayItem(0), Pass(), EndTurn()]


def ambush():
    scene = Scene().with_land("b3", "fire", 2).holding(item("tool", skill("grant_skill", skill="double_attack")))
    scene.mine("b2", spirit(20, 90, skill("instant_death", probability=70), skill("power_strike", multiplier=1.15)))
    return scene.theirs("b3", spirit(10, 20, "grudge", element="fire"), face_down=True).with_deck(
        item("tool"), seat=FOE
    )


@pytest.mark.parametrize("cut", range(len(CLASH)))
def test_a_clash_goes_on_the_same_from_json_at_any_point(cut):
    unbroken, resumed = ambush(), ambush()
    for number, action in enumerate(CLASH):
        if number == cut:
            resumed.world = snapshot.restore(json.loads(json.dumps(snapshot.capture(resumed.world))))
        assert resumed.play(action).fingerprint() == unbroken.play(action).fingerprint()
    assert (resumed.events, resumed.board) == (unbroken.events, {})


@pytest.mark.parametrize("cut", range(len(CLASH)))
def test_a_clash_is_undone_to_any_point_and_replays_the_same(cut):
    scene = ambush()
    for action in CLASH[:cut]:
        scene.play(action)
    before, ends = scene.fingerprint(), []
    for _ in range(2):
        with scene.world.trial():
            events = [battle.apply(scene.world, scene.turn.acting, action) for action in CLASH[cut:]]
            ends.append((events, scene.fingerprint()))
        assert scene.fingerprint() == before != ends[-1][1]
    assert ends[0] == ends[1]


@pytest.mark.parametrize("broken", [{}, [[{"is": "Nonsense"}]], [[{"is": "Attack", "value": "x"}]], [[{"is": "Dice"}]]])
def test_what_is_not_a_snapshot_is_refused(broken):
    with pytest.raises(msgspec.ValidationError):
        snapshot.restore(broken)
