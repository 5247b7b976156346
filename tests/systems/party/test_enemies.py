"""Plans, bolting, and how a fight ends."""

import pytest

from components.party_actions import Acted, Threat
from tests.cards import deed, skill, triggered
from tests.fray import Fray
from tests.stories import action, afflict, enemy, hero

A, B, POST = hero("a", 20, 100), hero("b", 20, 100), hero("post", 0, 900)
PREY = enemy("hare", 10, 100, bolts_below=70, recruit="a")


def test_an_enemy_goes_through_its_actions_and_shows_each_first():
    maul = action("maul", attack=2)
    fray = Fray([POST], [enemy("ox", 10, 200, actions=["attack", "maul", "defend"])], actions=[maul])
    for planned, damage in [("attack", 10), ("maul", 20), ("defend", 0), ("attack", 10)]:
        before = fray.hp("post")
        assert (fray["ox"].threat.action, fray["ox"].threat.damage, fray["post"].doom) == (planned, damage, damage)
        fray.tell("post", "attack", "ox").let_them_act()
        assert (fray.seen(Acted)[-1].what, before - fray.hp("post")) == (planned, damage)


def test_it_strikes_whom_it_showed_and_the_seed_says_whom():
    struck, lined_up = set(), Fray([A, B], [enemy("ox", 10, 200)])
    for fray in map(lined_up.again, range(8)):
        (place,) = fray["ox"].threat.targets
        fray.tell("a", "attack", "ox").tell("b", "attack", "ox").let_them_act()
        assert fray.view.fighters[place].hp == 90
        struck.add(place)
    assert struck == {0, 1}


def test_hurt_prey_shows_that_it_will_bolt_and_then_the_hunt_is_lost():
    fray = Fray([A, B], [PREY, enemy("ox", 0, 200)]).tell("a", "attack", "hare").tell("b", "attack", "hare")
    assert fray.let_them_act()["hare"].threat.action == "bolt"
    fray.tell("a", "attack", "hare").tell("b", "attack", "hare").let_them_act()
    assert (fray.result, fray.battle.outcome.fled) == ("escaped", (0,))


def test_stunned_prey_cannot_bolt():
    stare = action("stare", afflict("stun", 1), target="enemies")
    fray = Fray([A | {"ap": 40, "active": "stare"}], [PREY], actions=[stare]).tell("a", "attack", "hare").let_them_act()
    assert fray.tell("a", "stare")["hare"].threat == Threat(None)
    assert (fray.let_them_act().result, fray["hare"].threat.action) == (None, "bolt")


def test_when_the_prey_falls_the_rest_scatter():
    fray = Fray([A | {"ap": 100}], [PREY, enemy("ox", 10, 200)]).tell("a", "attack", "hare")
    assert fray["ox"].threat == Threat("bolt")
    assert (fray.let_them_act().result, fray.battle.outcome.fled, fray.hp("a")) == ("victory", (1,), 100)


def test_the_fight_is_lost_with_the_summoner_whoever_else_stands():
    sweep = action("sweep", attack=1, target="enemies")
    fray = Fray([POST], [enemy("ox", 20, 200, actions=["sweep"])], candles=2, actions=[sweep])
    fray.tell("walker", "attack", "ox").tell("post", "defend").let_them_act()
    assert (fray.result, fray.battle.outcome.candles, fray["post"].standing) == ("defeat", 0, True)


def test_with_no_summoner_it_is_lost_with_the_last_of_the_party():
    fray = Fray([A, B], [enemy("ox", 500, 200)]).tell("a", "defend").tell("b", "defend").let_them_act()
    (left,) = (member for member in "ab" if fray[member].standing)
    assert (fray.result, fray.tell(left, "defend").let_them_act().result) == (None, "defeat")


def test_a_summoner_who_wins_in_falling_keeps_a_candle():
    fray = Fray([], [enemy("bomb", 0, 10, triggered("on_fall", "enemies", deed("damage", 500)))], candles=9)
    assert (fray.tell("walker", "attack", "bomb").result, fray.battle.outcome.candles) == ("victory", 1)


@pytest.mark.parametrize(("kind", "result"), [("warden", "escaped"), ("officer", "defeat")])
def test_after_the_last_round_both_sides_give_up(kind, result):
    keeper = {"id": "keeper", "kind": kind, "name": "Keeper", "place": "Gate", "enemies": ["ox"]}
    fray = Fray([POST], [enemy("ox", 0, 200)], encounter="keeper", encounters=[keeper])
    for _ in range(12):
        assert fray.result is None
        fray.tell("post", "defend").let_them_act()
    assert (fray.result, fray.view.round) == (result, 12)


def facing(kind, **fields):
    fields["speech"] = {cue: ["Hm.", "Ha."] for cue in ("start", "attack", "hit", "defeat")}
    keeper = {"id": "keeper", "kind": kind, "name": "Keeper", "place": "Gate", **fields}
    return {"encounter": "keeper", "encounters": [keeper]}


def test_an_opponent_in_person_is_a_king_whom_nothing_kills_outright():
    reaper = hero("reaper", 20, 900, skill("instant_death", probability=100), active="reap")
    reap = action("reap", "destroy", target="enemies")
    fray = Fray([reaper], [], cards=[A], actions=[reap], **facing("warden", deck=["a"] * 8))
    whole = fray.hp("keeper")
    fray.tell("reaper", "attack", "keeper").let_them_act().tell("reaper", "reap")
    assert (fray.hp("keeper"), fray["a"].standing) == (whole - 20, False)


def test_an_opponent_in_person_who_falls_first_stays_down():
    fray = Fray([A | {"ap": 999, "hp": 900}], [], cards=[B], candles=9, **facing("warden", deck=["b"] * 8))
    assert fray.tell("a", "attack", "keeper").result is None
    fray.tell("walker", "defend").let_them_act().tell("a", "attack", "b")
    assert (fray.result, fray.hp("keeper"), fray["keeper"].sovereign) == ("victory", 0, False)


@pytest.mark.parametrize("spirit", [{}, {"spirit": "a"}])
def test_where_there_is_no_fleeing_enemies_who_run_are_beaten(spirit):
    fray = Fray([A], [enemy("coward", 0, 200, actions=["bolt"])], **facing("officer", enemies=["coward"], **spirit))
    assert (fray.tell("a", "defend").let_them_act().result, fray.battle.outcome.fled) == ("victory", (0,))


def test_a_defensive_enemy_defends_where_it_would_attack():
    fray = Fray([A], [enemy("wall", 30, 200, skill("defensive"))])
    assert fray["wall"].threat.action == "defend"
    assert fray.tell("a", "attack", "wall").let_them_act().hp("a") == 100


@pytest.mark.parametrize(("blow", "plan"), [(22, "attack"), (23, "bolt")])
def test_the_hp_below_which_it_bolts_is_in_plain_view(blow, plan):
    fray = Fray([hero("a", blow, 100)], [enemy("hare", 10, 75, bolts_below=70)])
    assert (fray["hare"].nerve, fray["a"].nerve) == (53, 0)
    fray.tell("a", "attack", "hare").let_them_act()
    assert fray["hare"].threat.action == plan
