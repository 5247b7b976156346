"""Seeded random battles, checked after every action."""

import json
from collections import Counter

import pytest
from msgspec.structs import replace

from components.board import Board, Deck, Discards, Hand, Phase, Placed, Spent
from components.board_actions import AttackKing, AttackSpirit, Concede, EndTurn
from components.cards import Candles, Card, Fallen, Health, InPlay
from components.clash import Clash, Fighter, Granted, Risen
from components.definitions import CardKind, Temperament, Terrain
from components.forms import Deferred
from components.skills import TriggerQueue
from components.terms import SEATS, CardCopy, ClashRule, Element, StalemateRule, Switches
from game.ai.agents import BOARD_AGENTS
from game.ai.thought import conclude
from systems import snapshot
from systems.board import battle, geometry, setup, zones
from systems.board.imagine import imagine
from systems.dice import Stream
from systems.world import TABLE
from tests.cards import armour, deed, define, item, scroll, skill, spirit, sword, triggered
from tests.play.invention import INVENTED_SETS, invented_set
from tests.scene import Scene, board_tuning

ODDITIES = [
    spirit(30, 20, "grudge", "assist", cost=20),
    spirit(20, 20, "veil", "unyielding", cost=10, element="fire"),
    spirit(20, 30, "mend", "aura", "steal_item", element="water"),
    spirit(40, 20, "反射[1/2]", "double_attack", cost=30),
    spirit(10, 40, skill("instant_death", probability=50), skill("counter_attack", damage_ratio=1), "regeneration"),
    spirit(
        20, 10, triggered("on_fall", "enemies", deed("damage", 15)), triggered("on_victory", "self", deed("draw", 2))
    ),
    spirit(20, 20, triggered("on_appear", "enemies", deed("destroy"), pick="random"), cost=40),
    spirit(20, 20, triggered("on_attacked_face_down", "opponent", deed("damage", 20), deed("mana", -20))),
    spirit(
        20, 20, triggered("on_turn_start", "self", deed("change_land", element="wind", levels=1), deed("damage", 5))
    ),
    spirit(30, 30, triggered("on_king_hit", "self", deed("turn_face_down")), skill("destroy_item", target_types="all")),
    sword(20, cost=10),
    armour(-20),
    scroll(30),
    item("tool", skill("grant_skill", skill="grudge"), triggered("after_clash", "self", deed("destroy"))),
]


def _side(dice, catalog):
    cards = dice.shuffled(catalog.cards.values())
    deck = [CardCopy(card.id) for card in cards if card.kind is not CardKind.CHARM][:10]
    charms = [card for card in cards if card.kind is CardKind.CHARM][:2]
    return setup.Side(deck, Candles(6, 10), [each for card in charms for each in card.skills])


def deal(catalog, seed):
    dice = Stream(seed)
    lanes = dice.choice((3, 3, 5))
    switches = Switches(dice.choice((None, None, ClashRule.COMPARE)), dice.choice(list(StalemateRule)))
    sides = [_side(dice, catalog) for _ in SEATS]
    lands = setup.scatter([Terrain(Element.FIRE, 2), Terrain(Element.WATER)], lanes, seed)
    scene = Scene()
    scene.world = setup.deal(catalog, Board(lanes, dice.choice(SEATS), switches, board_tuning()), lands, sides, seed)
    return scene, catalog


def whereabouts(world, seat):
    piles = [card for zone in (Hand, Deck, Discards, Spent) for card in zones.cards_in(world, seat, zone)]
    return Counter(piles) + Counter(geometry.spirits_of(world, seat).values())


def check(scene, owned):
    world = scene.world
    assert [whereabouts(world, seat) for seat in SEATS] == owned
    assert all(0 <= mana <= 100 for mana in scene.mana)
    assert all(len(scene.hand(seat)) <= 7 for seat in SEATS)
    assert max(scene.candles) <= 10
    assert not world.has(TABLE, TriggerQueue)
    assert (min(scene.candles) <= 0) == (scene.victor is not None) == (scene.legal() == [])
    for card in world.having(Health):
        health, placed = world.get(card, Health), world.find(card, Placed)
        assert world.has(card, InPlay) == bool(placed)
        assert geometry.spirit_at(world, placed.tile) == card if placed else health.current == health.printed
        assert 0 < health.current <= health.printed or world.has(card, Fallen)
    if scene.turn.phase in (Phase.PREPARE, Phase.BATTLE):
        assert not (world.has(TABLE, Clash) or any(map(world.having, (Fighter, Fallen, Deferred, Granted, Risen))))


def pick(dice, legal):
    """Eager to fight and slow to end a turn, or random play would seldom clash."""
    weights = {Concede: 0, EndTurn: 1, AttackSpirit: 30, AttackKing: 30}
    return dice.weighted({action: weights.get(type(action), 2) for action in legal})


def reloaded(world):
    twin = snapshot.restore(json.loads(json.dumps(snapshot.capture(world))))
    twin.library, twin.statuses, twin.actions = world.library, world.statuses, world.actions
    return twin


def play_out(catalog, seed):
    (scene, catalog), dice = deal(catalog, seed), Stream(seed)
    owned = [whereabouts(scene.world, seat) for seat in SEATS]
    assert tuple(sorted(owned[0] + owned[1])) == scene.world.having(Card)
    start, opening = scene.world.mark(), scene.fingerprint()
    while scene.victor is None:
        seat, legal, before = scene.turn.acting, scene.legal(), scene.fingerprint()
        assert battle.legal_actions(imagine(scene.view(seat), catalog, seed)) == legal
        with scene.world.trial():
            battle.apply(scene.world, seat, dice.choice(legal))
        assert scene.fingerprint() == before
        agent = {0: "novice", 1: "novice", 2: "adept"}.get(dice.below(8))
        thought = agent and BOARD_AGENTS[agent](catalog, scene.view(seat), legal, seed, Temperament())
        suggested = conclude(thought) if thought else pick(dice, legal)
        assert suggested in legal
        twin = reloaded(scene.world) if dice.below(5) == 0 else None
        told = len(scene.events)
        check(scene.play(suggested), owned)
        if twin:
            assert battle.apply(twin, seat, suggested) == scene.events[told:]
            assert snapshot.capture(twin) == snapshot.capture(scene.world)
        assert scene.turn.round <= 30
    scene.world.undo(start)
    assert scene.fingerprint() == opening


@pytest.mark.parametrize("seed", range(16))
def test_random_play_keeps_the_invariants_and_ends(catalog, seed):
    """Half of the battles use the base game's cards, and half a set that strains the rules."""
    play_out(replace(catalog, cards={card.id: card for card in map(define, ODDITIES)}) if seed % 2 else catalog, seed)


@pytest.mark.parametrize("seed", range(INVENTED_SETS))
def test_so_does_play_with_invented_cards(catalog, seed):
    play_out(replace(catalog, cards=invented_set(seed)), seed)
