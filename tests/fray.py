"""A party fight that a test lines up by hand and plays in the game's own words. Fighters go by their ids."""

import copy

import pytest
from msgspec.structs import replace

from components.battle import BattleOrder, Hero
from components.cards import Candles
from components.party_actions import EndRound, FoeActs, Means, Order
from components.terms import OPPONENT, PLAYER, CardCopy
from systems import snapshot
from systems.system import RefusedError
from tests.stories import hero, story_game


class Fray:
    """The spirits of `deck` are the party. The summoner is beside them only with `candles`."""

    def __init__(self, deck, foes, *, core="command", candles=0, seed=1, pack=(), wounds=0, encounter="", **sections):
        given = deck or [hero("idle", 1, 1)]
        self.game = story_game(
            *given, fights=bool(candles), enemies=list({f["id"]: f for f in foes}.values()), **sections
        )
        self._order = BattleOrder(
            encounter,
            seed,
            tuple(CardCopy(card["id"], wounds=wounds) for card in deck),
            Candles(candles or 10, 10),
            enemies=tuple(foe["id"] for foe in foes),
            summoner="walker",
            hero=Hero(),
            party=tuple(place for place, card in enumerate(deck) if "ap" in card),
            goods=tuple(pack),
        )
        self._core = self.game.extensions.cores[core].core
        self.battle, self.events = self._core.start(self.game, self._order), []
        self._places = {each.card.id.removesuffix("/body"): place for place, each in self.view.fighters.items()}

    def again(self, seed):
        """The same line-up, afresh."""
        other = copy.copy(self)
        other.battle, other.events = self._core.start(self.game, replace(self._order, seed=seed)), []
        return other

    def order(self, member, what, target=None):
        means = Means.ACTION
        if what == "flee":
            means, what = Means.FLEE, ""
        elif what in self.game.goods or what in self.game.cards:
            means = Means.GOODS if what in self.game.goods else Means.CARD
        return Order(self._places[member], means, what, target and self._places[target])

    def tell(self, member, what, target=None):
        return self.play(self.order(member, what, target))

    def play(self, action):
        assert action in self.battle.legal_actions()
        self.events += self.battle.apply(self.battle.acting, action)
        return self

    def end_round(self):
        return self.play(EndRound())

    def let_them_act(self):
        """The enemies' turn, or turns if the party loses its own."""
        assert self.battle.acting == OPPONENT
        while self.battle.acting == OPPONENT and not self.result:
            self.play(FoeActs())
        return self

    def refusal(self, member, what, target=None):
        """Why the order is refused. It must be unlisted and change nothing."""
        order, before = self.order(member, what, target), self.fingerprint()
        assert order not in self.battle.legal_actions()
        with pytest.raises(RefusedError) as refused:
            self.battle.apply(PLAYER, order)
        assert self.fingerprint() == before
        return refused.value.refusal

    def __getitem__(self, fighter):
        return self.view.fighters[self._places[fighter]]

    def hp(self, *fighters):
        return tuple(self[each].hp for each in fighters) if len(fighters) > 1 else self[fighters[0]].hp

    def statuses(self, fighter):
        return {borne.status: borne.turns for borne in self[fighter].statuses}

    @property
    def view(self):
        return self.battle.view(PLAYER)

    @property
    def result(self):
        return self.battle.outcome and self.battle.outcome.result

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def fingerprint(self):
        return snapshot.fingerprint(self.battle.snapshot())
