"""The shipped hunts, wardens, enemies and active skills, each in a real fight."""

import pytest
from msgspec.structs import replace

from components.battle import BattleOrder, BattleResult
from components.cards import Candles
from components.definitions import Cue, EncounterKind
from components.party_actions import Acted, FoeActs, Means, Order
from components.run import BattlePlan
from components.scenario import PlanBattle
from components.terms import OPPONENT, PLAYER, CardCopy
from game import simulation
from game.battle.platform import open_battle
from game.session import Session, standard_options
from tests.cards import base_game, define, spirit
from tests.journey import Journey

GAME = base_game()
PREY = [each for each in GAME.encounters.values() if each.kind is EncounterKind.PREY]
WARDENS = [each for each in GAME.encounters.values() if each.kind is EncounterKind.WARDEN]
SPIRITS = [card for card in GAME.cards.values() if card.is_spirit and card.collectible]
OWNERS = [*SPIRITS, *GAME.summoners.values()]
ICONS = {"attack", "defend", "drain", "flee", "heal", "heavy", "hex", "item", "quick", "skill", "sweep"}
LONGEST_NAME = 16
SEEDS = range(400)

HELPERS = [spirit(300, 900, id="giant"), spirit(20, 900, id="post")]
ARENA = replace(
    GAME,
    cards=GAME.cards | {card["id"]: define(card) for card in HELPERS},
    summoners=GAME.summoners | {"walker": GAME.summoners["pilgrim"]},
)


def each_of(things):
    return pytest.mark.parametrize("it", things, ids=lambda thing: thing.id)


def line_up(party, *, encounter="", enemies=(), summoner="pilgrim", candles=(100, 100), wounds=0):
    deck = tuple(CardCopy(card, wounds=wounds) for card in party)
    order = BattleOrder(
        encounter, 1, deck, Candles(*candles), enemies=enemies, summoner=summoner, party=tuple(range(len(deck)))
    )
    return open_battle(ARENA, ARENA.extensions.cores["command"], order)


def play_round(battle, *wishes):
    """Each member does the first of the wishes that it can, or defends. Returns what the enemies then do."""
    while battle.acting == PLAYER and not battle.outcome:
        orders = [each for each in battle.legal_actions() if isinstance(each, Order) and each.means is Means.ACTION]
        battle.apply(PLAYER, next(each for wish in (*wishes, "defend") for each in orders if each.what == wish))
    done = []
    while battle.acting == OPPONENT and not battle.outcome:
        done += [event for event in battle.apply(OPPONENT, FoeActs()) if isinstance(event, Acted)]
    return done


def arrivals(kind, darkness=0):
    return (Journey(kind, game=ARENA, deck=["giant"] * 6, seed=seed, darkness=darkness) for seed in SEEDS)


def test_there_are_eight_prey_each_with_its_own_spirit_figure_backdrop_and_tricks():
    tricks = {GAME.enemies[prey.enemies[0]].actions for prey in PREY}
    assert {len({getattr(prey, key) for prey in PREY}) for key in ("id", "spirit", "figure", "backdrop")} == {8}
    assert (len(tricks), {prey.core for prey in PREY}) == (8, {"command"})


def test_no_enemy_borrows_the_figure_of_another_or_of_a_card():
    spirits = [card for card in GAME.cards.values() if card.is_spirit and not card.is_body]
    figures = [each.figure for each in (*spirits, *(enemy.body for enemy in GAME.enemies.values()))]
    assert [figure for figure in figures if not figure or figures.count(figure) > 1] == []


@each_of(PREY)
def test_prey_turns_up_in_a_hunt_and_its_kill_brings_its_spirit(it):
    journey = next(journey for journey in arrivals("hunt") if it.id in journey.scene.prey)
    session = Session(ARENA, journey.choose("hunt", journey.scene.prey.index(it.id)).choose("proceed").world)
    assert (session.core.id, session.order.encounter) == ("command", it.id)
    while session.battle:
        simulation.step(session, "novice")
    assert [copy.id for copy in session.view().deck if copy.id != "giant"] == [it.spirit]
    assert session.view().darkness == GAME.tuning.run.hunt.darkness


@each_of(PREY)
def test_prey_shows_that_it_will_bolt_and_gets_away_from_a_slow_party(it):
    battle, shown = line_up(["post"], encounter=it.id), None
    while not battle.outcome:
        (quarry,) = (fighter for fighter in battle.view(PLAYER).fighters.values() if fighter.quarry)
        shown = quarry.threat.action
        play_round(battle, "attack")
    assert (GAME.actions[shown].flees, battle.outcome.result) == (True, BattleResult.ESCAPED)
    assert 0 in battle.outcome.fled


@each_of(WARDENS)
def test_a_warden_lies_under_some_graveyard_and_is_fought_with_cards(it):
    assert any(journey.scene.warden == it.id for journey in arrivals("graveyard", darkness=it.darkness[0]))
    assert (len(WARDENS), it.core) == (2, "cards")


@each_of(PREY + WARDENS)
def test_each_speaker_has_five_lines_in_both_languages(it):
    lines = [line for cue in Cue for line in it.speech[cue]]
    assert min(len({line[language] for line in lines}) for language in ("en", "ja")) >= 5


@pytest.mark.parametrize("core", ["board", "command", "cards"])
@each_of(list(GAME.encounters.values()))
def test_every_encounter_plays_to_an_end_in_every_core(it, core):
    session = Session.skirmish(GAME, standard_options(GAME, 1), BattlePlan(it.id, core=core))
    for _ in range(5000):
        if session.battle.outcome:
            break
        simulation.step(session, "random")
    assert (session.core.id, session.battle.outcome is not None) == (core, True)


@each_of(list(GAME.enemies.values()))
def test_an_enemy_uses_every_action_that_it_has(it):
    met_in = next(encounter for encounter in GAME.encounters.values() if it.id in encounter.enemies)
    battle, done = line_up(["post", "post"], encounter=met_in.id), []
    places = [place for place, fighter in battle.view(PLAYER).fighters.items() if fighter.card.id == it.body.id]
    for _ in it.actions:
        done += play_round(battle)
    assert tuple(event.what for event in done if event.member == places[0]) == it.actions


def test_every_enemy_is_met_and_all_goods_are_dropped_on_the_road():
    steps = (step for scenario in GAME.scenarios.values() for step in scenario.steps)
    met = {enemy for step in steps if isinstance(step, PlanBattle) for enemy in step.plan.enemies}
    met |= {enemy for encounter in PREY + WARDENS for enemy in encounter.enemies}
    dropped = {entry.item_id for enemy in met for entry in GAME.enemies[enemy].loot if entry.probability}
    assert (met, set(GAME.goods) - dropped) == (set(GAME.enemies), set())


def test_everyone_has_an_active_skill_that_does_what_no_other_does():
    actives = [GAME.actions[owner.active] for owner in OWNERS]
    effects = [(each.target, each.attack, each.deeds, each.own_deeds) for each in actives]
    assert len(actives) == 51
    assert [each.id for each, effect in zip(actives, effects, strict=True) if effects.count(effect) > 1] == []
    assert {len({each.name[language] for each in actives}) for language in ("en", "ja")} == {len(actives)}


@each_of(OWNERS)
def test_an_active_skill_fits_its_card(it):
    active = GAME.actions[it.active]
    assert (active.once, active.cost in (1, 2), active.icon in ICONS) == (True, True, True)
    assert len(active.name["en"]) <= LONGEST_NAME


@each_of(OWNERS)
def test_an_active_skill_changes_a_fight_as_neither_attacking_nor_defending_does(it):
    is_summoner = it.id in GAME.summoners
    member = 0 if is_summoner else 1

    def health_after(what, enemies):
        battle = line_up(
            ["wanyudo" if is_summoner else it.id, "wanyudo"],
            enemies=enemies,
            summoner=it.id if is_summoner else "pilgrim",
            candles=(30, 40),
            wounds=5,
        )
        own = [each for each in battle.legal_actions() if isinstance(each, Order) and each.member == member]
        if not (orders := [each for each in own if each.what == what]):
            return None
        battle.apply(PLAYER, orders[-1])
        course = []
        for _ in range(3):
            play_round(battle, "attack")
            course.append([fighter.hp for fighter in battle.view(PLAYER).fighters.values()])
        return course

    assert any(
        health_after(it.active, foes) not in (None, health_after("attack", foes), health_after("defend", foes))
        for foes in (("stone_dog", "grave_warden"), ("chained_dog", "dog_keeper"))
    )
