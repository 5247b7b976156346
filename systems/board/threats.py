"""What the enemy's board could take from a seat, if the seat ended its turn now.

The enemy's turn is played by the real commands, from the seat's view. It uses no card from the hand, and a spirit
that has never been seen is a blank that counts only for what it can reach.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from components import board_actions as do
from components.board import Discards, Phase, Placed, Turn
from components.board_view import BoardView, TileView
from components.cards import Candles, Card, Dice, FaceDown, Health
from components.definitions import CardDef, Catalog
from components.foresight import Threat, Threats
from components.skills import Unyielding
from components.terms import SEATS, CardCopy, Entity, Role, Tile
from systems.board import battle
from systems.board.forecast import FAILING_ROLLS
from systems.board.foresight import death_chances, play_out
from systems.board.geometry import adjacent, spirit_at, spirits_of
from systems.board.imagine import imagine
from systems.board.zones import cards_in
from systems.cards import king_of, other
from systems.skills.lookup import working
from systems.world import TABLE

_BLANK = CardDef("", {}, hp=1_000_000, is_body=True)
_LARGEST_GANG = 3
_LONGEST_CHAIN = 4
"""Attacks by one spirit, by momentum: enough to cross the board."""

_Step = do.Appear | do.Move | do.AttackSpirit | do.AttackKing


class _Line(NamedTuple):
    """What one attacker does, up to its blow at a target."""

    attacker: Entity
    steps: tuple[_Step, ...]
    harm: int


class ThreatSurvey:
    """`work` plays one clash at each step, so that a screen can spread it over its frames."""

    def __init__(self, view: BoardView, catalog: Catalog) -> None:
        self._seat, self._foe = view.seat, other(view.seat)
        self._view, self._catalog = view, catalog
        self._lines: dict[Entity, list[_Line]] = {}
        self._unknown: set[Entity] = set()
        self.threats: Threats | None = None
        """None until the work is done."""

    def work(self) -> Iterator[None]:
        """For a view in which the seat may end its turn."""
        catalog = replace(self._catalog, cards={**self._catalog.cards, _BLANK.id: _BLANK})
        self._world = world = imagine(_blanked(self._view), catalog, seed=0)
        world.library = self._catalog.cards
        world.update(TABLE, Dice, scripted=FAILING_ROLLS)
        self._tiles = {spirit: tile for seat in SEATS for tile, spirit in spirits_of(world, seat).items()}
        own = [king_of(self._seat), *spirits_of(world, self._seat).values()]
        before = {target: self._life(target) for target in own}
        yield
        battle.apply(world, self._seat, do.EndTurn())
        for attacker in spirits_of(world, self._foe).values():
            yield from self._explore(attacker, ())
        found: dict[Entity, Threat] = {}
        for target, life in before.items():
            found[target] = Threat(unknown=target in self._unknown)
            for lines in self._gangs(target):
                tried = self._play_together(target, life, lines)
                found[target] = max(found[target], tried, key=lambda threat: (threat.damage, threat.death_chance))
                yield
                if tried.falls:
                    break
        king = found.pop(king_of(self._seat))
        self.threats = Threats({self._tiles[spirit]: t for spirit, t in found.items() if t != Threat()}, king)

    def _explore(self, attacker: Entity, so_far: tuple[_Step, ...]) -> Iterator[None]:
        """Notes every target that this attacker can reach by itself."""
        world = self._world
        blank = world.get(attacker, Card).copy.id == _BLANK.id
        for step in self._options(attacker) if len(so_far) <= _LONGEST_CHAIN else ():
            target = self._target_of(step)
            if target and blank:
                self._unknown.add(target)
                continue
            life = self._life(target) if target else 0
            with world.trial():
                self._play(step)
                if target:
                    line = _Line(attacker, (*so_far, step), life - self._life(target))
                    self._lines.setdefault(target, []).append(line)
                    yield
                yield from self._explore(attacker, (*so_far, step))

    def _options(self, attacker: Entity) -> list[_Step]:
        world = self._world
        if not (placed := world.find(attacker, Placed)):
            return []
        tile, steps = placed.tile, list[_Step]()
        if world.has(attacker, FaceDown):
            steps.append(do.Appear(tile))
        elif world.get(TABLE, Turn).phase is not Phase.OVER:
            steps.append(do.AttackKing(tile))
            for to in adjacent(world, tile):
                if spirit_at(world, to):
                    steps.append(do.AttackSpirit(tile, to))
                elif working(world, attacker, Unyielding):  # any other would go down
                    steps.append(do.Move(tile, to))
        return [step for step in steps if self._allows(step)]

    def _gangs(self, target: Entity) -> Iterator[tuple[_Line, ...]]:
        """The orders in which its attackers could come, each by its most harmful line."""
        by_attacker: dict[Entity, _Line] = {}
        for line in sorted(self._lines.get(target, ()), key=lambda line: (-line.harm, len(line.steps))):
            by_attacker.setdefault(line.attacker, line)
        best = list(by_attacker.values())
        if target == king_of(self._seat):
            yield tuple(sorted(best, key=lambda line: len(line.steps)))
        else:
            yield from permutations(best[:_LARGEST_GANG])

    def _play_together(self, target: Entity, life: int, lines: tuple[_Line, ...]) -> Threat:
        world, by, spared = self._world, list[Tile | None](), 1.0
        with world.trial():
            for readying in (step for line in lines for step in line.steps if isinstance(step, do.Appear | do.Move)):
                if self._allows(readying):  # these come first, since an attack ends them
                    self._play(readying)
            for line in lines:
                for step in line.steps:
                    if not isinstance(step, do.Appear | do.Move) and self._allows(step):
                        aimed, before = self._target_of(step) == target, self._life(target)
                        chance = self._play(step)
                        if aimed and (chance or self._life(target) < before):
                            spared *= 1 - chance / 100
                            by.append(self._tiles.get(line.attacker))
            if self._allows(do.EndTurn()):  # a status, a general's rule or the Hour of the Ox may take more
                battle.apply(world, self._foe, do.EndTurn())
            left = self._life(target)
        attackers = tuple(tile for tile in dict.fromkeys(by) if tile is not None)
        return Threat(attackers, max(0, life - left), not left, round(100 * (1 - spared)), target in self._unknown)

    def _play(self, step: _Step) -> int:
        """Returns the percent chance that it kills outright."""
        if isinstance(step, do.Appear | do.Move):
            battle.apply(self._world, self._foe, step)
            return 0
        return death_chances(play_out(self._world, self._foe, [step])).get(Role.ATTACKER, 0)

    def _allows(self, step: _Step | do.EndTurn) -> bool:
        return battle.quote(self._world, self._foe, step).refusal is None

    def _target_of(self, step: _Step) -> Entity | None:
        if isinstance(step, do.AttackKing):
            return king_of(self._seat)
        return spirit_at(self._world, step.to) if isinstance(step, do.AttackSpirit) else None

    def _life(self, target: Entity) -> int:
        """Candles, or base HP. A spirit that has gone back to the hand has lost none."""
        world = self._world
        if candles := world.find(target, Candles):
            return max(0, candles.lit)
        return 0 if target in cards_in(world, self._seat, Discards) else world.get(target, Health).current


def _blanked(view: BoardView) -> BoardView:
    def blanked(tile: TileView) -> TileView:
        unseen = tile.spirit and tile.spirit.card is None
        return replace(tile, spirit=replace(tile.spirit, card=CardCopy(_BLANK.id))) if tile.spirit and unseen else tile

    first, second = (replace(side, hand_size=0, deck_size=0) for side in view.sides)
    deck = view.deck + (CardCopy(_BLANK.id),) * 5  # an empty one would take the fallen back out of the discards
    return replace(view, tiles=tuple(map(blanked, view.tiles)), sides=(first, second), deck=deck)
