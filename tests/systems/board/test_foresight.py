"""The forecast that a person reads, against what then happens."""

import random

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from components import board_actions as do
from components.board import Phase
from components.board_events import Attacked, Drew, SkillFired
from components.clash import HpLayers
from components.clash_events import Boosted, ClashEnded, DeathRolled, Struck
from components.foresight import Doubt, Fate
from components.terms import Role
from systems.board import battle
from systems.board.forecast import Forecaster
from systems.board.foresight import play_out
from systems.board.sight import view_for
from tests.cards import WALL, base_game, deed, spirit, support, sword, triggered, when
from tests.scene import FOE, ME, Scene, at
from tests.systems.board.any_battle import any_battle, examples
from tests.systems.board.test_threats import threats_to

ATTACK = do.AttackSpirit(at("b2"), at("b3"))
STRIKES = do.AttackSpirit | do.AttackKing | do.PlayItem | do.Pass


def foresee(scene, *actions, seed=0):
    return Forecaster(scene.view(), scene.catalog, seed).foresee(*actions or [ATTACK])


def test_the_fates_are_in_strike_order_with_the_layers_that_each_fights_with():
    scene = Scene().with_land("b2", "fire", 3).with_land("b3", "water", 2).mine("b2", spirit(30, 70, element="fire"))
    foreseen = foresee(scene.theirs("b3", spirit(20, 40, "first_strike", element="water")))
    assert list(foreseen.fates.items()) == [
        (Role.DEFENDER, Fate(at("b3"), 20, 40, HpLayers(land=20), 30)),
        (Role.ATTACKER, Fate(at("b2"), 30, 70, HpLayers(), 50)),
    ]
    assert foreseen.doubts == ()


def test_an_item_is_doubted_only_of_an_enemy_with_a_card_and_the_mana_for_some_item():
    def doubts(mana, *hand):
        scene = Scene(mana=mana).knowing(sword(5, cost=20)).mine("b2", WALL).theirs("b3", WALL)
        return foresee(scene.holding(*hand, seat=FOE)).doubts

    assert (doubts(20, WALL), doubts(19, WALL), doubts(20)) == ((Doubt.ITEM,), (), ())


def test_with_the_base_games_items_any_card_in_hand_is_doubted_even_with_no_mana():
    scene = Scene(mana=0).mine("b2", WALL).theirs("b3", WALL).holding(WALL, seat=FOE)
    catalog = replace(scene.catalog, cards=base_game().cards | scene.catalog.cards)
    assert Forecaster(scene.view(), catalog).foresee(ATTACK).doubts == (Doubt.ITEM,)


def test_of_a_face_down_defender_nothing_is_said():
    foreseen = foresee(Scene().mine("b2", WALL).theirs("b3", spirit(9, 9), face_down=True))
    assert (foreseen.steps, foreseen.fates) == ((Attacked(ME, at("b2"), at("b3")),), {})
    assert foreseen.doubts == (Doubt.FACE_DOWN,)


def test_the_steps_end_at_a_skill_that_reaches_a_face_down_spirit():
    prying = spirit(50, 50, triggered("on_victory", "enemies", deed("turn_face_up"), face_down=True))
    foreseen = foresee(Scene().mine("b2", prying).theirs("b3", spirit(9, 9)).theirs("a4", WALL, face_down=True))
    assert (type(foreseen.steps[-1]), foreseen.doubts) == (SkillFired, (Doubt.SECRET,))
    assert foreseen.fates[Role.DEFENDER].hp_after == 0


def test_a_random_pick_before_the_blows_leaves_no_result():
    wild = spirit(5, 50, triggered("on_clash_start", "enemies", deed("damage", 10), pick="random"))
    foreseen = foresee(Scene().mine("b2", wild).theirs("b3", WALL).theirs("a4", WALL))
    assert (foreseen.fates, foreseen.doubts) == ({}, (Doubt.CHANCE,))


def test_a_blow_at_the_king_shows_its_bonuses():
    scene = Scene().mine("a4", spirit(25, 10)).mine("a1", spirit(1, 1, support(when("owner_match"), ap=10)))
    _, boost, blow, candles = foresee(scene, do.AttackKing(at("a4"))).steps
    assert (boost.atk_change, blow.damage, candles.change) == (10, 35, -4)
    assert boost.givers == (scene.board["a1"],)


def without_secrets(events, action):
    """Nobody foresees which card is drawn or what a die shows, and a blow at a king is counted without events."""
    counted = Boosted | Struck if isinstance(action, do.AttackKing) else ()
    blank = {Drew: {"card": None}, DeathRolled: {"roll": 0}}
    return [replace(event, **blank.get(type(event), {})) for event in events if not isinstance(event, counted)]


def check_forecast(world, seat, action, forecaster):
    """Returns whether it claimed to be exact."""
    foreseen = forecaster.foresee(action)
    with world.trial():
        real = without_secrets(play_out(world, seat, [action]), action)
    told = without_secrets(foreseen.steps, action)
    if any(isinstance(event, DeathRolled) and event.killed for event in real):
        rolled = next(index for index, event in enumerate(real) if isinstance(event, DeathRolled))
        assert told[:rolled] == real[: min(rolled, len(told))]
        assert foreseen.death_chances or len(told) <= rolled
        return False
    if set(foreseen.doubts) - {Doubt.ITEM}:
        assert told == real[: len(told)]
        return False
    assert told == real
    for end in (event for event in real if isinstance(event, ClashEnded)):
        fates = {role: (fate.atk, fate.hp_after) for role, fate in foreseen.fates.items()}
        ends = zip(Role, (end.attacker, end.defender), strict=True)
        assert fates == {role: (figures.atk, figures.hp) for role, figures in ends}
    return True


def check_battle(seed, actions=25):
    """Returns how many forecasts were exact."""
    chance, exact = random.Random(seed), 0
    world = any_battle(chance)
    for _ in range(actions):
        legal = [action for action in battle.legal_actions(world) if action != do.Concede()]
        if not legal:
            break
        view = view_for(world, seat := view_for(world, ME).turn.acting)
        forecaster, strikes = Forecaster(view, base_game()), [each for each in legal if isinstance(each, STRIKES)]
        exact += sum(check_forecast(world, seat, action, forecaster) for action in strikes)
        defends = view.turn.phase is Phase.ITEMS
        attacker_chooses = defends and seat == view.turn.seat  # its secret item would be the doubt come true
        pool = [do.Pass()] if attacker_chooses else strikes if strikes and chance.random() < 0.5 else legal
        battle.apply(world, seat, chance.choice(pool))
    return exact


@examples(40)
@given(st.integers(0, 2**32))
def test_the_forecast_is_the_result_wherever_nothing_is_hidden_or_rolled(seed):
    check_battle(seed)


def test_most_forecasts_are_exact():
    assert sum(check_battle(seed, actions=3) for seed in range(10)) > 30


@examples(15)
@given(st.integers(0, 2**32))
def test_nothing_that_was_only_imagined_is_told(seed):
    world = any_battle(random.Random(seed))
    view = view_for(world, ME)
    one, another = (Forecaster(view, base_game(), imagination) for imagination in (1, 2))
    for action in battle.legal_actions(world):
        if isinstance(action, STRIKES):
            assert one.foresee(action).steps == another.foresee(action).steps
    assert set(threats_to(view, base_game()).spirits) <= {
        tile for tile, seen in enumerate(view.tiles) if seen.spirit and seen.spirit.owner == ME
    }
