"""A board battle that a test lays out by hand and plays in the game's own words.

A tile is a lane's letter and a rank: a1 is at the player's back, a4 at the opponent's.
"""

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.battle import BattleOrder
from components.board import Board, Deck, Discards, Down, Hand, Land, Mana, Phase, Spent, Turn, Victor
from components.cards import Appeared, Candles, Card, FaceDown, Health, InPlay, Seen
from components.definitions import EncounterDef, EncounterKind
from components.run import Darkness
from components.terms import OPPONENT, PLAYER, RANKS, CardCopy, Element, Switches
from systems import snapshot
from systems.board import battle, geometry, setup, sight, zones
from systems.cards import give_skills, king_of, spawn_card
from systems.system import RefusedError
from systems.world import TABLE
from tests.cards import base_game, charm, define, spirit

ME, FOE = PLAYER, OPPONENT
PASS = "pass"
RULEBOOK = {
    "candles": 10,
    "opening_hand": 3,
    "first_turn_draw": False,
    "hand_limit": 7,
    "income": 30,
    "wide_income": 40,
    "mana_limit": 100,
    "second_player_mana": 10,
    "set_cost": 10,
    "reappear_cost": 10,
    "raise_cost_per_level": 10,
    "atk_per_candle": 10,
    "most_candles_per_hit": 4,
    "ox_round": 12,
    "turn_action_cap": 200,
}
"""The numbers that tests count on, wherever balance has moved the shipped ones."""


def board_tuning(**changes):
    return replace(base_game().tuning.board, **RULEBOOK | changes)


def at(name):
    return "abcdef".index(name[0]) * RANKS + int(name[1]) - 1


class Scene:
    """It opens in the player's Prepare step, on bare neutral land, with empty hands and decks."""

    def __init__(self, *, lanes=3, mana=100, candles=(10, 10), round=2, first=ME, switches=None, **tuning):
        board = Board(lanes, first, switches or Switches(), board_tuning(**tuning))
        self.world = setup.empty_board(board, [Land()] * lanes * RANKS, [Candles(lit, 10) for lit in candles], seed=1)
        self.world.set(TABLE, Turn(ME, ME, Phase.PREPARE, round))
        for seat in (ME, FOE):
            self.world.set(king_of(seat), Mana(mana, board.tuning.income))
        self.events = []
        self.world.consult(base_game())
        self.world.library = self._cards = {}

    # Laying out

    def _spawn(self, card, seat):
        definition = define(card)
        self._cards[definition.id] = definition
        return spawn_card(self.world, definition, CardCopy(definition.id), seat)

    def knowing(self, *cards):
        """Cards that a skill may turn a spirit into."""
        self._cards |= {card.id: card for card in map(define, cards)}
        return self

    def _stand(self, seat, tile, card, face_down, hp):
        entity = self._spawn(card, seat)
        geometry.put(self.world, entity, at(tile))
        self.world.set(entity, InPlay(), *([FaceDown()] if face_down else [Seen(), Appeared()]))
        if hp:
            self.world.update(entity, Health, current=hp)
        return self

    def mine(self, tile, card, *, face_down=False, hp=None):
        return self._stand(ME, tile, card, face_down, hp)

    def theirs(self, tile, card, *, face_down=False, hp=None):
        return self._stand(FOE, tile, card, face_down, hp)

    def _pile(self, zone, cards, seat):
        for card in cards:
            zones.add_to(self.world, zone, self._spawn(card, seat))
        return self

    def holding(self, *cards, seat=ME):
        return self._pile(Hand, cards, seat)

    def with_deck(self, *cards, seat=ME):
        return self._pile(Deck, cards, seat)

    def with_discards(self, *cards, seat=ME):
        return self._pile(Discards, cards, seat)

    def with_land(self, tile, element, level=1):
        self.world.set(geometry.tile_entity(at(tile)), Land(Element(element), level))
        return self

    def with_darkness(self, darkness):
        for seat in (ME, FOE):
            self.world.set(king_of(seat), Darkness(darkness))
        return self

    def with_king(self, *skills, seat=ME):
        give_skills(self.world, king_of(seat), define(charm(*skills)).skills)
        return self

    # Playing

    def play(self, action, seat=None):
        """Also holds `legal_actions` to its word: whatever can be played was listed."""
        listed = self.legal()
        self.events += battle.apply(self.world, self.turn.acting if seat is None else seat, action)
        assert action in listed
        return self

    def summon(self, tile, card=0):
        return self.play(do.Summon(card, at(tile)))

    def set_face_down(self, tile, card=0):
        return self.play(do.SetFaceDown(card, at(tile)))

    def appear(self, tile):
        return self.play(do.Appear(at(tile)))

    def lurk(self, tile):
        return self.play(do.Lurk(at(tile)))

    def move(self, tile, to):
        return self.play(do.Move(at(tile), at(to)))

    def swap(self, tile, to):
        return self.play(do.Swap(at(tile), at(to)))

    def raise_land(self, tile):
        return self.play(do.Raise(at(tile)))

    def cast(self, tile=None, card=0):
        return self.play(do.Cast(card, tile and at(tile)))

    def declare(self, tile, to):
        """An attack, up to the choice of items."""
        return self.play(do.AttackSpirit(at(tile), at(to)))

    def attack(self, tile, to, *, attacker_plays=None, defender_plays=None):
        """Each side plays a place in its hand, or `PASS`. A real choice left unscripted fails the test."""
        self.declare(tile, to)
        for choice in (attacker_plays, defender_plays) if self.turn.phase is Phase.ITEMS else ():
            if choice is None and any(isinstance(action, do.PlayItem) for action in self.legal()):
                pytest.fail(f"seat {self.turn.acting} could play an item, and the test does not say whether it does")
            self.play(do.Pass() if choice in (None, PASS) else do.PlayItem(choice))
        return self

    def attack_king(self, tile):
        return self.play(do.AttackKing(at(tile)))

    def end_turn(self):
        return self.play(do.EndTurn())

    def pass_round(self):
        return self.end_turn().end_turn()

    def refusal(self, action, seat=None):
        """Why the action is refused. It must be unlisted, quoted the same way, and change nothing."""
        seat = self.turn.acting if seat is None else seat
        before = self.fingerprint()
        assert seat != self.turn.acting or action not in self.legal()
        with pytest.raises(RefusedError) as refused:
            battle.apply(self.world, seat, action)
        assert battle.quote(self.world, seat, action).refusal is refused.value.refusal
        assert (self.fingerprint(), self.world.take_events()) == (before, [])
        return refused.value.refusal

    # Looking

    @property
    def turn(self):
        return self.world.get(TABLE, Turn)

    @property
    def candles(self):
        return tuple(self.world.get(king_of(seat), Candles).lit for seat in (ME, FOE))

    @property
    def mana(self):
        return tuple(self.world.get(king_of(seat), Mana).amount for seat in (ME, FOE))

    @property
    def victor(self):
        victor = self.world.find(TABLE, Victor)
        return victor and victor.seat

    @property
    def board(self):
        """The id of the spirit on each taken tile."""
        names = (f"{lane}{rank}" for lane in "abcde"[: self.world.get(TABLE, Board).lanes] for rank in "1234")
        return {name: self._id(entity) for name in names if (entity := geometry.spirit_at(self.world, at(name)))}

    @property
    def catalog(self):
        return replace(base_game(), cards=dict(self._cards))

    def _id(self, entity):
        return self.world.get(entity, Card).copy.id

    def _ids(self, zone, seat):
        return [self._id(card) for card in zones.cards_in(self.world, seat, zone)]

    def hand(self, seat=ME):
        return self._ids(Hand, seat)

    def deck(self, seat=ME):
        return self._ids(Deck, seat)

    def discards(self, seat=ME):
        return self._ids(Discards, seat)

    def spent(self, seat=ME):
        return self._ids(Spent, seat)

    def hp(self, tile):
        return self.world.get(geometry.standing_at(self.world, at(tile)), Health).current

    def is_down(self, tile):
        return self.world.has(geometry.standing_at(self.world, at(tile)), Down)

    def is_face_down(self, tile):
        return self.world.has(geometry.standing_at(self.world, at(tile)), FaceDown)

    def land(self, tile):
        land = geometry.land_at(self.world, at(tile))
        return land.element, land.level

    def legal(self):
        return battle.legal_actions(self.world)

    def view(self, seat=ME):
        return sight.view_for(self.world, seat)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def fingerprint(self):
        return snapshot.fingerprint(snapshot.capture(self.world))


def dealt(*, wide=False, seed=1, candles=10, switches=None, tuning=None, **encounter):
    """A battle as an encounter deals it: both sides have the eight different spirits s0 to s7."""
    cards = {f"s{number}": define(spirit(10, 10, id=f"s{number}")) for number in range(8)}
    foe = EncounterDef("foe", EncounterKind.OPPONENT, {"en": "Foe"}, {"en": "Road"}, tuple(cards), {}, **encounter)
    tuning = replace(base_game().tuning, board=board_tuning(**tuning or {}))
    catalog = replace(base_game(), cards=cards, encounters={"foe": foe}, tuning=tuning)
    order = BattleOrder(
        "foe", seed, tuple(map(CardCopy, cards)), Candles(candles, 10), (), wide, switches or Switches()
    )
    scene = Scene()
    scene.world = setup.deal_encounter(catalog, order)
    return scene
