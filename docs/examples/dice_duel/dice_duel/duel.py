"""The core. Each member in turn may throw a die again and again, to add to its blow. A 1 loses the turn."""

from dataclasses import dataclass, field
from typing import Any

from game.api import (
    OPPONENT,
    PLAYER,
    ActionDef,
    Arena,
    BattleOrder,
    BattleOutcome,
    Catalog,
    Combatant,
    Event,
    Refusal,
    RefusedError,
    Seat,
    Stream,
)

DAMAGE_PER_PIP = 2
MOST_PIPS = 20
ENOUGH_PIPS = 6
"""Where the agent stops throwing."""


@dataclass(frozen=True)
class Move:
    """An action of this core. Its words are those on its button."""

    kind: str
    action: str = ""
    target: int | None = None
    words: str = field(default="", compare=False)

    def __str__(self) -> str:
        return self.words


THROW = Move("throw", words="Throw the die")
PASS = Move("pass", words="Pass")
ENEMY_ACTS = Move("enemy", words="Go on")


@dataclass(frozen=True)
class Table:
    """The view."""

    round: int
    actor: str
    stake: int
    party: tuple[str, ...]
    enemies: tuple[str, ...]

    def __str__(self) -> str:
        turn = f"Round {self.round}. {self.actor} has {self.stake} damage at stake." if self.actor else "It is over."
        return "\n".join((turn, ", ".join(self.party), "against", ", ".join(self.enemies)))


class Duel:
    def __init__(self, arena: Arena, acted: list[int], pips: int) -> None:
        self._arena, self._acted, self._pips = arena, acted, pips

    @property
    def acting(self) -> Seat:
        return self._arena.seat

    @property
    def outcome(self) -> BattleOutcome | None:
        return self._arena.outcome

    def legal_actions(self) -> list[Move]:
        if self.outcome:
            return []
        if self.acting == OPPONENT or (actor := self._actor()) is None:
            return [ENEMY_ACTS]
        return [*[THROW] * (self._pips < MOST_PIPS), *self._deeds_of(actor), PASS]

    def apply(self, seat: Seat, action: Move) -> list[Event]:
        if seat != self.acting:
            raise RefusedError(Refusal.NOT_YOUR_TURN)
        if action not in self.legal_actions():
            raise RefusedError(Refusal.NOT_NOW)
        if actor := self._actor():
            self._play(actor, action)
        if self._actor() is None:
            self._acted = []
            self._arena.end_turn()
        return self._arena.settle()

    def view(self, seat: Seat) -> Table:
        party, enemies = (tuple(map(_described, self._arena.side(side))) for side in (PLAYER, OPPONENT))
        actor = None if self.outcome else self._actor()
        return Table(self._arena.round, _name(actor) if actor else "", self._pips * DAMAGE_PER_PIP, party, enemies)

    def suggest(self, agent: str, seed: int) -> Move:
        legal = self.legal_actions()
        if agent == "random":
            return Stream(seed).choice(legal)
        return next(move for move in legal if move != THROW or self._pips < ENOUGH_PIPS)

    def snapshot(self) -> dict[str, Any]:
        return {"arena": self._arena.snapshot(), "acted": list(self._acted), "pips": self._pips}

    def _actor(self) -> Combatant | None:
        """The first on the side whose turn it is that has not acted and is not stunned."""
        waiting = (each for each in self._arena.side(self.acting) if each.place not in self._acted)
        return next((each for each in waiting if not each.is_stunned), None)

    def _deeds_of(self, actor: Combatant) -> dict[Move, tuple[ActionDef, Combatant | None]]:
        deeds = {}
        for action in actor.actions:
            for target in self._arena.targets(actor, action):
                words = f"{_name(action)}: {_name(target)}" if target else _name(action)
                deeds[Move("act", action.id, target.place if target else None, words)] = action, target
        return deeds

    def _play(self, actor: Combatant, move: Move) -> None:
        if move == THROW and (pips := self._arena.roll(6)) > 1:
            self._pips += pips
            return
        if move == ENEMY_ACTS:
            self._arena.follow_plan(actor)
        elif deed := self._deeds_of(actor).get(move):
            action, target = deed
            self._arena.perform(actor, action, target)
            if action.attack and target:
                target.damage(self._pips * DAMAGE_PER_PIP)
        self._acted.append(actor.place)
        self._pips = 0


class DuelCore:
    def start(self, catalog: Catalog, order: BattleOrder) -> Duel:
        return Duel(Arena(catalog, order), acted=[], pips=0)

    def resume(self, catalog: Catalog, order: BattleOrder, saved: dict[str, Any], /) -> Duel:
        return Duel(Arena(catalog, order, saved["arena"]), list(saved["acted"]), saved["pips"])


def _name(named: Combatant | ActionDef) -> str:
    return named.name.get("en") or next(iter(named.name.values()))


def _described(fighter: Combatant) -> str:
    statuses = "".join(f" ({status} {turns})" for status, turns in fighter.statuses.items())
    return f"{_name(fighter)} {fighter.hp}/{fighter.max_hp}{statuses}"
