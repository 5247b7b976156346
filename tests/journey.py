"""A run that a test starts at one stop, in a small game of its own with fixed numbers."""

import functools

import pytest
from msgspec.structs import replace

from components import run as parts
from components.battle import BattleOutcome, BattleResult
from components.cards import Candles
from components.definitions import EncounterDef, EncounterKind, SummonerDef, TaleAnswer, TaleDef
from components.run_actions import Choose, Verb
from components.terms import Bonus, CardCopy, Rarity
from components.tuning import Penalty
from game.battle.platform import tell_listeners
from systems import snapshot
from systems.platform.enemies import core_for
from systems.run import run
from systems.run.summoner import SUMMONER, most_candles
from systems.system import RefusedError
from systems.world import TABLE
from tests.cards import base_game, define, spirit, sword
from tests.scene import board_tuning

WORDS = {"en": "words"}
DECK = ("common0",) * 6 + ("sword0",) * 2
ANSWERS = (
    TaleAnswer(WORDS, WORDS),
    TaleAnswer(WORDS, {"en": "It is done."}, darkness=15, coins=45, card="rare0"),
    TaleAnswer(WORDS, WORDS, coins=-20, darkness=-15),
    TaleAnswer(WORDS, WORDS, candles=-2),
)


def encounter(name, kind, **details):
    return EncounterDef(name, EncounterKind(kind), WORDS, WORDS, DECK, {}, **details)


def _odds(*weights):
    return dict(zip(Rarity, weights, strict=True))


def _run_tuning():
    shipped = base_game().tuning.run
    penalties = (Penalty(0, 1, 0), Penalty(25, 2, 0), Penalty(50, 2, 1), Penalty(80, 3, 2))
    police = {"penalties": penalties, "caught_candles": 1, "caught_cards": 1, "flee_calm": 5, "fight_darkness": 25}
    prices = {"spirit_prices": _odds(30, 60, 90), "item_prices": _odds(20, 40, 60), "release_price": 25}
    prices |= {"spell_prices": _odds(25, 45, 65), "charm_prices": _odds(50, 70, 90)}
    return replace(
        shipped,
        least_deck=6,
        least_spirits=4,
        odds=_odds(1, 0, 0),
        abyss_odds=_odds(0, 0, 1),
        general_spirits=2,
        darkness=replace(
            shipped.darkness,
            strength_from=50,
            strength_atk=10,
            abyss_from=80,
            abyss_candles=7,
            abyss_pull=0,
            rarer_from=100,
        ),
        graveyard=replace(shipped.graveyard, graves=3, darkness=10, deeper_darkness=10, warden_chance=50),
        hunt=replace(shipped.hunt, creatures=2, darkness=25),
        police=replace(shipped.police, flee_chance_at_0=80, flee_chance_at_100=20, **police),
        rest=replace(shipped.rest, candles=5, calm=10, training=Bonus(10, 5)),
        merchant=replace(shipped.merchant, spirits=3, items=2, spells=2, charms=2, fuse_price=30, **prices),
    )


@functools.cache
def small_game():
    """Outside the abyss every draw is common, and in it every draw is rare."""
    cards = [spirit(20, 20, id=f"{rarity}{n}", rarity=rarity) for rarity in Rarity for n in range(4)]
    cards += [sword(10, id="sword0"), sword(10, id="sword1"), spirit(1, 1, id="living", collectible=False)]
    encounters = [encounter(kind, kind) for kind in EncounterKind if kind is not EncounterKind.PREY]
    encounters += [encounter(f"prey_{card}", "prey", spirit=card) for card in ("common1", "common2", "rare1", "rare2")]
    return replace(
        base_game(),
        cards={card["id"]: define(card) for card in cards},
        encounters={each.id: each for each in encounters},
        summoners={"walker": SummonerDef("walker", WORDS, "", DECK)},
        tales={name: TaleDef(name, WORDS, WORDS, ANSWERS) for name in ("one", "two", "three")},
        scenarios={},
        tuning=replace(base_game().tuning, board=board_tuning(), run=_run_tuning()),
    )


def game_with(*cards, **changes):
    return replace(small_game(), cards=small_game().cards | {card["id"]: define(card) for card in cards}, **changes)


class Journey:
    """The summoner has just reached a node of this kind. The road goes on through more of the same."""

    def __init__(self, kind, *, foe=None, floor=1, darkness=0, candles=None, coins=0, deck=DECK, seed=1, game=None):
        self.game = game or small_game()
        self.world = run.start(self.game, parts.RunOptions(seed, "walker", 12))
        most = most_candles(self.game, darkness)
        self.world.set(SUMMONER, parts.Darkness(darkness), Candles(candles or most, most), parts.Purse(coins))
        self.world.set(SUMMONER, parts.Collection(tuple(map(CardCopy, deck))))
        nodes = tuple(parts.Node(floor - 1 + step, parts.NodeKind(kind), (step + 1,), foe) for step in range(5))
        self.world.set(TABLE, parts.Road(nodes), parts.Trail((0,)), parts.Scene(parts.Crossroads()))
        self.choose("travel", 1)

    def choose(self, verb, index=0, other=0):
        run.apply(self.world, self.game, Choose(Verb(verb), index, other))
        return self

    def come_to(self, kind, foe=None):
        """Walks on to a node of another kind, whatever the scene."""
        nodes = self.view.nodes
        self.world.set(
            TABLE, parts.Road((nodes[0], replace(nodes[1], kind=parts.NodeKind(kind), encounter=foe), *nodes[2:]))
        )
        self.world.set(TABLE, parts.Trail((0,)), parts.Scene(parts.Crossroads()))
        return self.choose("travel", 1)

    def option(self, verb, index=0):
        return next(option for option in self.view.choices if option.action == Choose(Verb(verb), index))

    def refusal(self, verb, index=0, other=0):
        """Why the choice is refused. It must be unlisted and change nothing."""
        before = snapshot.capture(self.world)
        assert Choose(Verb(verb), index, other) not in run.legal_actions(self.world, self.game)
        with pytest.raises(RefusedError) as refused:
            self.choose(verb, index, other)
        assert snapshot.capture(self.world) == before
        return refused.value.refusal

    def win(self, candles=None, **details):
        return self.end_fight(BattleOutcome(BattleResult.VICTORY, candles or self.candles, **details))

    def lose(self):
        return self.end_fight(BattleOutcome(BattleResult.DEFEAT, -2))

    def end_fight(self, outcome):
        """As a session does: the listeners, such as recruiting, have their say first."""
        gifts = parts.Change()
        if isinstance(fight := self.scene, parts.Fight):
            gifts = tell_listeners(self.game, core_for(self.game, fight.order.core), fight.order, outcome)
        run.end_fight(self.world, self.game, outcome, gifts)
        return self

    @property
    def view(self):
        return run.view(self.world, self.game)

    @property
    def scene(self):
        return self.view.scene

    @property
    def darkness(self):
        return self.view.darkness

    @property
    def candles(self):
        return self.view.candles.lit

    @property
    def deck(self):
        return tuple(copy.id for copy in self.view.deck)
