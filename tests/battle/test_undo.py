"""A command can be taken back until something is revealed, drawn or rolled."""

import pytest

from components import board_actions as do
from components.refusals import Refusal
from game.battle.board_core import BoardBattle
from systems.system import RefusedError
from tests.cards import WALL, deed, on_cast, skill, spell, spirit, sword
from tests.fray import Fray
from tests.scene import FOE, ME, Scene, at
from tests.stories import enemy, hero

ATTACK = do.AttackSpirit(at("b2"), at("b3"))
RAISE = do.Raise(at("a1"))


def played(scene, *actions):
    battle = BoardBattle(scene.catalog, scene.world)
    for action in actions:
        battle.apply(battle.acting, action)
    return battle


def facing(defender=WALL, attacker=WALL, **how):
    return Scene().mine("a1", WALL).mine("b2", attacker).theirs("b3", defender, **how)


def test_commands_go_back_one_by_one_to_the_very_state():
    scene = facing().mine("a4", spirit(20, 20)).mine("c1", WALL, face_down=True).holding(WALL, WALL)
    battle, states = played(scene), []
    commands = [do.Summon(0, at("a2")), do.SetFaceDown(0, at("c2")), do.Appear(at("c1")), do.Move(at("c1"), at("b1"))]
    for command in (*commands, RAISE, do.AttackKing(at("a4")), ATTACK):
        states.append(scene.fingerprint())
        battle.apply(ME, command)
    for state in reversed(states):
        assert (battle.undo(ME), scene.fingerprint()) == (1, state)
    with pytest.raises(RefusedError, match="nothing_to_undo"):
        battle.undo(ME)


@pytest.mark.parametrize(
    ("scene", "actions", "reason"),
    [
        (lambda: facing(face_down=True), [ATTACK], Refusal.WAS_REVEALED),
        (lambda: facing().holding(WALL).with_deck(WALL), [do.Offer(0)], Refusal.WAS_DRAWN),
        (lambda: facing().holding(sword(5), seat=FOE), [ATTACK, do.Pass(), do.PlayItem(0)], Refusal.WAS_REVEALED),
        (lambda: facing().holding(WALL, seat=FOE), [ATTACK, do.Pass(), do.Pass()], Refusal.WAS_ANSWERED),
        (
            lambda: facing(attacker=spirit(1, 9, skill("instant_death", probability=1))),
            [ATTACK, do.Pass(), do.Pass()],
            Refusal.WAS_ROLLED,
        ),
        (
            lambda: facing().holding(spell(on_cast("everyone", deed("damage", 1), pick="random"))),
            [do.Cast(0)],
            Refusal.WAS_ROLLED,
        ),
        (facing, [do.EndTurn()], Refusal.NOT_YOUR_TURN),
        (facing, [do.EndTurn(), do.EndTurn()], Refusal.NOTHING_TO_UNDO),
        (facing, [do.Concede()], Refusal.NOTHING_TO_UNDO),
    ],
)
def test_what_closes_it_and_all_before_it(scene, actions, reason):
    assert played(scene(), RAISE, *actions).undo_refusal(ME) is reason


def test_it_opens_again_for_later_commands_but_not_past_the_draw():
    battle = played(facing().holding(WALL).with_deck(WALL), do.Offer(0), RAISE)
    assert (battle.undo(ME), battle.undo_refusal(ME)) == (1, Refusal.WAS_DRAWN)


def test_a_clash_in_which_nobody_had_a_choice_goes_back_whole():
    scene = facing(spirit(0, 10), spirit(10, 10))
    before, battle = scene.fingerprint(), played(scene, ATTACK, do.Pass(), do.Pass())
    assert scene.discards(FOE)
    assert (battle.undo(ME), scene.fingerprint()) == (3, before)


def test_a_spirit_that_has_been_seen_is_no_secret():
    battle = played(facing(), do.EndTurn(), do.Lurk(at("b3")), do.EndTurn(), ATTACK)
    assert battle.undo_refusal(ME) is None


def test_each_seat_takes_back_only_its_own():
    battle = played(facing(), do.EndTurn(), do.Raise(at("b3")))
    assert (battle.undo_refusal(ME), battle.undo(FOE)) == (Refusal.NOT_YOUR_TURN, 1)


def test_a_refused_command_is_no_step():
    battle = played(facing())
    with pytest.raises(RefusedError):
        battle.apply(ME, do.Raise(at("c1")))
    assert battle.undo_refusal(ME) is Refusal.NOTHING_TO_UNDO


@pytest.mark.parametrize("core", ["command", "cards"])
def test_an_order_in_a_party_fight_goes_back(core):
    fray = Fray([hero("one", 10, 50), hero("two", 10, 50)], [enemy("ogre", 10, 90)], core=core)
    before = fray.fingerprint()
    assert fray.tell("one", "attack", "ogre").hp("ogre") == 80
    assert (fray.battle.undo(ME), fray.fingerprint()) == (1, before)
