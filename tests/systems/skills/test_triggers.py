import pytest

from components.board_actions import KeepHand
from components.board_events import SkillFired
from systems.skills.triggers import TRIGGER_BUDGET
from tests.cards import NEVER, WALL, deed, item, on_cast, skill, spell, spirit, triggered, when
from tests.scene import FOE, ME, Scene, dealt

STING = deed("damage", 1)


def stinger(trigger, ap=10, hp=10, **rest):
    """It puts out one of the enemy king's candles, which is easy to count."""
    return spirit(ap, hp, triggered(trigger, "enemy_king", STING, **rest))


def cast(scene, scope, *deeds, tile="b2", **target):
    return scene.holding(spirit(1, 100, triggered("on_appear", scope, *deeds, **target))).summon(tile)


def test_on_appear_fires_for_a_summon_an_appear_and_a_reveal_but_not_a_set():
    herald = stinger("on_appear")
    assert Scene().holding(herald).summon("a1").candles == (10, 9)
    assert Scene().holding(herald).set_face_down("a1").candles == (10, 10)
    assert Scene().mine("a1", herald, face_down=True).appear("a1").candles == (10, 9)
    assert Scene().mine("b2", WALL).theirs("b3", herald, face_down=True).attack("b2", "b3").candles == (9, 10)


def test_on_appear_fires_once_a_battle_for_each_card():
    scene = Scene().holding(stinger("on_appear"), stinger("on_appear")).theirs("b3", spirit(99, 99)).summon("b2")
    scene.pass_round().lurk("b2").pass_round().appear("b2").attack("b2", "b3").pass_round()
    assert scene.summon("c1", card=1).candles == (10, 9)
    assert scene.summon("a1").candles == (10, 8)


def test_on_turn_start_fires_on_its_owners_turn_and_only_face_up():
    scene = Scene().mine("a1", stinger("on_turn_start")).mine("b1", stinger("on_turn_start"), face_down=True)
    assert scene.end_turn().candles == (10, 10)
    assert scene.end_turn().candles == (10, 9)


def test_a_king_has_triggers_too():
    assert Scene().with_king(triggered("on_turn_start", "enemy_king", STING), seat=FOE).end_turn().candles == (9, 10)


def test_on_king_hit_follows_the_blow():
    assert Scene().mine("a4", stinger("on_king_hit")).attack_king("a4").candles == (10, 8)


@pytest.mark.parametrize(
    ("trigger", "fires_on"), [("on_victory", ["win"]), ("after_clash", ["win", "draw"]), ("on_fall", ["loss"])]
)
def test_triggers_of_a_clashs_end(trigger, fires_on):
    foes = {"win": spirit(0, 1), "draw": WALL, "loss": spirit(99, 99)}
    scenes = {end: Scene().mine("b2", stinger(trigger)).theirs("b3", foe) for end, foe in foes.items()}
    assert [end for end, scene in scenes.items() if scene.attack("b2", "b3").candles == (10, 9)] == fires_on


@pytest.mark.parametrize(("face_down", "lit"), [(True, 9), (False, 10)])
def test_on_attacked_face_down(face_down, lit):
    scene = Scene().mine("b2", WALL).theirs("b3", stinger("on_attacked_face_down"), face_down=face_down)
    assert scene.declare("b2", "b3").candles == (lit, 10)


def test_an_items_trigger_fires_for_its_holder():
    scene = Scene().mine("b2", WALL).theirs("b3", WALL).holding(item("tool", triggered("after_clash", "self", STING)))
    assert scene.attack("b2", "b3", attacker_plays=0).hp("b2") == 499


@pytest.mark.parametrize(("condition", "lit"), [(when("on_element_land", element="fire"), 9), (NEVER, 10)])
def test_conditions_outside_a_clash_read_the_holders_tile(condition, lit):
    scene = Scene().with_land("a1", "fire").holding(stinger("on_appear", only_if=[condition]))
    assert scene.summon("a1").candles == (10, lit)


@pytest.mark.parametrize(
    ("scope", "target", "stung"),
    [
        ("self", {}, ["b2"]),
        ("everyone", {}, ["a1", "b1", "b3", "c4"]),
        ("self", {"elements": ["fire"]}, []),
        ("allies", {}, ["a1", "b1"]),
        ("adjacent_allies", {}, ["b1"]),
        ("enemies", {}, ["b3", "c4"]),
        ("adjacent_enemies", {}, ["b3"]),
        ("enemies", {"pick": "strongest"}, ["c4"]),
        ("enemies", {"pick": "weakest"}, ["b3"]),
        ("allies", {"elements": ["fire"]}, ["a1"]),
    ],
)
def test_a_target_is_picked_from_the_face_up(scope, target, stung):
    scene = Scene().mine("a1", spirit(1, 100, element="fire")).mine("b1", spirit(1, 100))
    scene.theirs("b3", spirit(10, 100)).theirs("c4", spirit(20, 100))
    scene.mine("a2", spirit(1, 100), face_down=True).theirs("a4", spirit(99, 100), face_down=True)
    cast(scene, scope, STING, **target)
    assert [tile for tile in scene.board if scene.hp(tile) == 99] == stung


def test_a_random_pick_takes_one_at_a_time_and_reaches_each():
    scene = Scene().with_king(triggered("on_turn_start", "enemies", STING, pick="random"))
    scene.theirs("a4", spirit(0, 50), hp=40).theirs("c4", spirit(0, 50), hp=40)
    for _ in range(8):
        scene.pass_round()
    assert scene.hp("a4") + scene.hp("c4") == 72
    assert max(scene.hp("a4"), scene.hp("c4")) < 40


@pytest.mark.parametrize("fatal", [deed("damage", 10), deed("damage", 99), deed("destroy")])
def test_a_spirit_felled_by_a_skill_is_buried_and_fires_its_own(fatal):
    scene = cast(Scene().theirs("a4", {**stinger("on_fall"), "id": "victim"}), "enemies", fatal)
    assert (list(scene.board), scene.discards(FOE), scene.candles) == (["b2"], ["victim"], (9, 10))


@pytest.mark.parametrize(("amount", "hp"), [(10, 30), (99, 50)])
def test_healing_stops_at_printed_hp(amount, hp):
    assert cast(Scene().mine("a1", spirit(1, 50), hp=20), "allies", deed("heal", amount)).hp("a1") == hp


def test_a_skills_draw_does_not_reshuffle_the_discards():
    scene = Scene().with_deck(spirit(1, 1, id="last")).with_discards(spirit(1, 1, id="buried"))
    assert cast(scene, "own_king", deed("draw", 3)).hand() == ["last"]


def test_a_skills_draw_stops_at_the_hand_limit():
    scene = cast(Scene().with_deck(*[WALL] * 9), "own_king", deed("draw", 9))
    assert (len(scene.hand()), len(scene.deck())) == (7, 2)


@pytest.mark.parametrize(("scope", "amount", "mana"), [("own_king", 70, (100, 50)), ("enemy_king", -70, (50, 0))])
def test_mana_stays_within_its_limits(scope, amount, mana):
    assert cast(Scene(mana=50), scope, deed("mana", amount)).mana == mana


@pytest.mark.parametrize(
    ("change", "land"),
    [({"element": "wind"}, ("wind", 3)), ({"levels": 4}, ("fire", 5)), ({"levels": -4}, ("fire", 1))],
)
def test_land_changes_within_its_levels(change, land):
    assert cast(Scene().with_land("b2", "fire", 3), "self", deed("change_land", **change)).land("b2") == land


def test_a_skill_can_win_the_battle():
    assert cast(Scene(), "enemy_king", deed("damage", 10)).victor == ME


@pytest.mark.parametrize("extra", [0, 5])
def test_a_chain_stops_at_the_budget_with_a_warning(extra, caplog):
    nagging = [triggered("on_ally_appear", "subject", STING)] * (TRIGGER_BUDGET // 2)
    scene = Scene().with_king(*nagging).mine("c1", spirit(1, 1, *nagging)).mine("c2", spirit(1, 1, *nagging[:extra]))
    scene.holding(spirit(1, 1000)).summon("a1").pass_round()
    assert len(scene.seen(SkillFired)) == TRIGGER_BUDGET == 1000 - scene.hp("a1")
    assert [record.levelname for record in caplog.records] == ["WARNING"] * bool(extra)


def test_two_skills_that_set_each_other_off_stop_at_the_budget_and_play_goes_on(caplog):
    feud = [triggered("on_ally_fall", "enemies", STING, pick="weakest")] * 3
    scene = Scene(lanes=5)
    for lane in "abcde":
        scene.mine(f"{lane}1", spirit(1, 10, *feud)).mine(f"{lane}2", spirit(1, 10, *feud))
        scene.theirs(f"{lane}3", spirit(1, 10, *feud)).theirs(f"{lane}4", spirit(1, 10, *feud))
    scene.holding(spell(on_cast("enemies", deed("destroy"), pick="chosen"))).cast("a4")
    assert len(scene.seen(SkillFired)) == TRIGGER_BUDGET - 1  # the spell was the first
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    assert scene.discards(ME) != [] != scene.discards(FOE)
    assert len(scene.pass_round().seen(SkillFired)) == TRIGGER_BUDGET - 1


def test_on_clash_start_fires_for_both_before_the_items():
    scene = Scene().mine("b2", stinger("on_clash_start")).theirs("b3", stinger("on_clash_start"))
    assert scene.declare("b2", "b3").candles == (9, 9)


@pytest.mark.parametrize(
    ("target", "lit"), [(WALL, 8), (spirit(0, 9, skill("nullify", nullify_type="all_attacks")), 10)]
)
def test_on_hit_fires_for_each_blow_that_hurts(target, lit):
    striker = spirit(10, 10, "double_attack", triggered("on_hit", "enemy_king", STING))
    assert Scene().mine("b2", striker).theirs("b3", target).attack("b2", "b3").candles == (10, lit)


@pytest.mark.parametrize(("ap", "hp"), [(10, 49), (0, 50)])
def test_on_king_hurt_is_about_the_striker_of_a_blow_that_put_out_a_candle(ap, hp):
    scene = Scene().mine("a4", spirit(ap, 50)).with_king(triggered("on_king_hurt", "subject", STING), seat=FOE)
    assert scene.attack_king("a4").hp("a4") == hp


def test_a_king_at_0_has_lost_whatever_would_relight_it():
    mending = triggered("on_king_hurt", "own_king", deed("heal", 2))
    scenes = [Scene(candles=(10, lit)).mine("a4", spirit(10, 9)).with_king(mending, seat=FOE) for lit in (1, 2)]
    assert [(scene.attack_king("a4").victor, scene.candles[FOE]) for scene in scenes] == [(ME, 0), (None, 3)]


def test_on_ally_appear_is_about_another_of_the_same_side():
    greeter = spirit(1, 50, triggered("on_ally_appear", "subject", STING))
    scene = Scene().theirs("a4", greeter).holding(greeter, WALL, WALL).summon("a1").summon("b1").set_face_down("c1")
    assert [scene.hp(tile) for tile in ("a1", "b1", "c1")] == [50, 499, 500]


@pytest.mark.parametrize(("trigger", "candles"), [("on_ally_fall", (9, 10)), ("on_enemy_fall", (10, 9))])
def test_a_fall_is_told_to_each_side(trigger, candles):
    scene = Scene().mine("a1", stinger(trigger)).theirs("a4", stinger(trigger))
    assert scene.mine("b2", spirit(9, 9)).theirs("b3", spirit(0, 1)).attack("b2", "b3").candles == candles


def test_on_turn_end_and_on_spell_fire_for_the_side_that_acts():
    assert Scene().mine("a1", stinger("on_turn_end")).theirs("a4", stinger("on_turn_end")).end_turn().candles == (10, 9)
    scene = Scene().mine("a1", stinger("on_spell")).theirs("a4", stinger("on_spell"))
    assert scene.holding(spell(on_cast("self", deed("coins", 1)))).cast().candles == (10, 9)


def test_on_opening_fires_once_when_both_hands_are_kept():
    scene = dealt().with_king(triggered("on_opening", "enemy_king", STING))
    assert scene.play(KeepHand()).candles == (10, 10)
    assert scene.play(KeepHand()).pass_round().candles == (10, 9)


@pytest.mark.parametrize(("reward", "lit"), [(deed("heal", 2), 3), (deed("damage", 5), 1)])
def test_on_battle_won_follows_the_last_light_and_cannot_undo_it(reward, lit):
    scene = Scene(candles=(1, 1), round=14).with_king(triggered("on_battle_won", "own_king", reward))
    scene.with_king(triggered("on_battle_won", "own_king", deed("heal", 9)), seat=FOE).pass_round()
    assert (scene.victor, scene.candles) == (ME, (lit, -1))
