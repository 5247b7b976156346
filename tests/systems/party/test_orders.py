from components.party_actions import EndRound, FleeRolled, GiveUp
from components.refusals import Refusal
from components.terms import OPPONENT, PLAYER
from tests.cards import deed, on_cast, spell
from tests.fray import Fray
from tests.stories import action, enemy, hero, named

A, B, OX, CALF = hero("a", 20, 100), hero("b", 10, 100), enemy("ox", 10, 200), enemy("calf", 10, 20)


def test_by_command_each_member_has_one_action_and_then_the_enemies_act():
    fray = Fray([A, B], [OX]).tell("b", "attack", "ox")
    assert (fray.refusal("b", "defend"), fray.battle.acting) == (Refusal.NOT_ENOUGH_POINTS, PLAYER)
    assert EndRound() not in fray.battle.legal_actions()
    assert fray.tell("a", "attack", "ox").battle.acting == OPPONENT


def test_with_cards_each_costs_its_points_and_is_played_once_a_round():
    fray = Fray([A], [OX], core="cards").tell("a", "quick_blow", "ox")
    assert (fray["a"].points, fray.hp("ox")) == (2, 190)
    assert fray.refusal("a", "quick_blow", "ox") is Refusal.ALREADY_PLAYED
    assert fray.tell("a", "guard", "a").refusal("a", "attack", "ox") is Refusal.NOT_ENOUGH_POINTS
    assert fray.end_round().let_them_act()["a"].points == 3


def test_the_turn_ends_when_the_points_run_out():
    fray = Fray([A], [OX], core="cards").tell("a", "attack", "ox").tell("a", "quick_blow", "ox")
    assert (fray.battle.acting, fray.hp("ox")) == (OPPONENT, 170)


def test_only_an_enemy_that_stands_can_be_attacked():
    fray = Fray([A, B], [OX, CALF]).tell("a", "attack", "calf")
    assert {fray.refusal("b", "attack", target) for target in ("calf", "a", None)} == {Refusal.NOT_A_TARGET}
    assert fray.refusal("ox", "attack", "a") is Refusal.NOT_YOUR_SPIRIT


def test_a_skill_for_once_a_fight_is_spent():
    gale = action("gale", attack=0.5, target="enemies", once=True)
    fray = Fray([A | {"active": "gale"}], [OX, CALF], actions=[gale]).tell("a", "gale")
    assert (fray.hp("ox", "calf"), fray.let_them_act().refusal("a", "gale")) == ((190, 10), Refusal.ONCE_A_FIGHT)


def test_goods_from_the_pack_are_used_up_and_never_wasted():
    fray = Fray([A, B], [CALF], pack=[("salve", 1)], wounds=40).tell("b", "salve", "a")
    assert (fray.hp("a", "b"), fray.refusal("a", "salve", "a")) == ((90, 60), Refusal.NOT_NOW)
    outcome = fray.tell("a", "attack", "calf").battle.outcome
    assert (outcome.used, outcome.wounds) == (("salve",), ((0, 10), (1, 40)))
    assert Fray([A], [CALF], pack=[("salve", 1)]).refusal("a", "salve", "a") is Refusal.NOTHING_TO_AFFECT


def test_a_spell_from_the_deck_is_cast_once():
    bolt = named("spark", spell(on_cast("enemies", deed("damage", 15), pick="chosen")))
    fray = Fray([A, B, bolt], [OX, CALF]).tell("a", "spark", "calf")
    assert (fray.hp("ox", "calf"), fray.refusal("b", "spark", "ox")) == ((200, 5), Refusal.NOT_NOW)


def test_a_spell_of_the_board_alone_cannot_be_cast():
    shove = named("shove", spell(on_cast("enemies", deed("push"), pick="chosen")))
    assert Fray([A, shove], [OX]).refusal("a", "shove", "ox") is Refusal.NOTHING_TO_AFFECT


def test_what_mends_a_candle_gives_the_summoner_ten_hp():
    oil = named("oil", spell(on_cast("own_king", deed("heal", 2))))
    assert Fray([oil], [OX], candles=5).tell("walker", "oil").hp("walker") == 70


def test_flight_succeeds_as_often_as_shown_and_grows_likelier():
    tried = Fray([A, B], [OX])
    results = []
    for seed in range(100):
        fray = tried.again(seed)
        assert fray.view.flee_chance == 50
        results.append(fray.tell("a", "flee").result)
        assert fray.seen(FleeRolled)[0].escaped == (fray.result == "escaped")
        assert fray.result or (fray.view.flee_chance, fray["a"].points) == (70, 0)
    assert 35 < results.count("escaped") < 65 > results.count(None)


def test_there_is_no_flight_from_an_officer_or_with_cards():
    officer = {"id": "law", "kind": "officer", "name": "Law", "place": "Gate", "enemies": ["ox"]}
    assert Fray([A], [OX], encounter="law", encounters=[officer]).refusal("a", "flee") is Refusal.NO_WAY_OUT
    assert Fray([A], [OX], core="cards").refusal("a", "flee") is Refusal.NOT_NOW


def test_giving_up_is_defeat():
    assert Fray([A], [OX]).play(GiveUp()).result == "defeat"
