"""Sets a case up as a world with no board, and runs the real clash on it."""

from typing import NamedTuple

from components.base import Event
from components.cards import Beside, Borne, Candles, Dice, FaceDown, Health, InPlay, Statuses
from components.clash import Granted
from components.clash_events import ClashEnded
from components.definitions import CardDef, Catalog
from components.skills import SpellHp
from components.terms import OPPONENT, PLAYER, CardCopy, Entity, Role
from game.cases.case import Case
from systems.cards import spawn_card, spawn_kings
from systems.clash.fighters import begin_clash
from systems.clash.items import can_hold, hand_over
from systems.clash.order import REVEAL, steps_after_items
from systems.dice import derive_seed
from systems.world import TABLE, World

SEAT_OF = {Role.ATTACKER: PLAYER, Role.DEFENDER: OPPONENT}


class Resolution(NamedTuple):
    steps: dict[int, list[Event]]
    result: ClashEnded
    refused_assists: list[Role]

    def differences(self, case: Case) -> dict[str, tuple[object, object]]:
        """Expected and actual, for each key that the case names and the result does not match."""
        actual: dict[str, object] = {"winner": self.result.winner and self.result.winner.value}
        for role, figures in zip(Role, (self.result.attacker, self.result.defender), strict=True):
            actual |= {f"{role}.atk": figures.atk, f"{role}.hp": figures.hp}
        return {key: (wanted, actual[key]) for key, wanted in case.expected.items() if wanted != actual[key]}


def resolve(case: Case, catalog: Catalog, seed: int = 0) -> Resolution:
    world, candles = World(), catalog.tuning.board.candles
    world.set(TABLE, Dice(derive_seed(seed, "clash"), case.rolls))
    present = [side.card for side in case.sides.values()] + [supporter.card for supporter in case.supporters]
    world.consult(catalog)
    world.library = {**catalog.cards, **{card.id: card for card in present}}
    spawn_kings(world, Candles(candles, candles), Candles(candles, candles))
    cast = _field(world, case)
    begin_clash(world, cast, case.land, (case.sides[Role.ATTACKER].holdings, case.sides[Role.DEFENDER].holdings))

    REVEAL.process(world)
    refused = []
    for role, side in case.sides.items():
        if side.held:
            held = _spawn(world, side.held, role)
            if can_hold(world, cast[role], held):
                hand_over(world, cast[role], held)
            else:
                refused.append(role)
    steps = {1: world.take_events()}
    for number, step in steps_after_items(case.rule).items():
        step.process(world)
        steps[number] = world.take_events()
    result = next(event for event in steps[max(steps)] if isinstance(event, ClashEnded))
    return Resolution(steps, result, refused)


def _spawn(world: World, card: CardDef, role: Role) -> Entity:
    return spawn_card(world, card, CardCopy(card.id), SEAT_OF[role])


def _enter(world: World, card: CardDef, role: Role, *, face_down: bool) -> Entity:
    spirit = _spawn(world, card, role)
    world.set(spirit, InPlay(), *[FaceDown()] * face_down)
    return spirit


def _field(world: World, case: Case) -> dict[Role, Entity]:
    cast = {role: _enter(world, side.card, role, face_down=side.face_down) for role, side in case.sides.items()}
    beside = {role: [fighter for fighter in cast.values() if fighter != cast[role]] for role in Role}
    for supporter in case.supporters:
        spirit = _enter(world, supporter.card, supporter.owner, face_down=supporter.face_down)
        world.set(spirit, Beside(tuple(cast[role] for role in supporter.adjacent_to)))
        for role in supporter.adjacent_to:
            beside[role].append(spirit)
    for role, side in case.sides.items():
        world.set(cast[role], Health(side.hp, side.card.hp), Beside(tuple(beside[role])))
        if side.spell_hp:
            # Not among its own skills, which a change of shape would replace.
            world.set(cast[role], Granted((world.spawn(SpellHp(side.spell_hp)),)))
        if side.statuses:
            world.set(cast[role], Statuses(tuple(Borne(name, 1) for name in side.statuses)))  # marks, no more
    return cast
