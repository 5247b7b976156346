"""An attack step by step, played by the real systems in an imagined battle and cut off where knowledge ends."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from components import clash_events as clash
from components.base import Event
from components.board import Hand, Phase, Turn
from components.board_actions import AttackKing, AttackSpirit, Pass, PlayItem
from components.board_events import Attacked, Drew, HealthChanged, SkillFired, SpiritPlaced, Transformed
from components.cards import Attack, Dice, Health
from components.clash import Clash, HpLayers, Power
from components.definitions import CardKind
from components.foresight import Doubt, Fate, Foresight
from components.skills import Assist
from components.terms import Entity, Role, Seat, Tile
from systems.board import battle
from systems.board.clashes import stage_clash
from systems.board.geometry import standing_at, tile_of
from systems.board.kings import mana_of
from systems.board.secrets import hidden_cards, unseen_spirits
from systems.board.zones import cards_in
from systems.cards import other, owner_of
from systems.clash.fighters import attacker_and_defender
from systems.clash.order import FIGURE_STEPS
from systems.skills.lookup import working
from systems.world import TABLE, World

Strike = AttackSpirit | AttackKing | PlayItem | Pass


def play_out(world: World, seat: Seat, actions: Sequence[Strike]) -> list[Event]:
    """The seat's legal actions, and a pass for each choice of item that is left."""
    events = battle.apply(world, seat, actions[0])
    for action in actions[1:]:
        if world.get(TABLE, Turn).phase is Phase.ITEMS:
            events += battle.apply(world, seat, action)
    while (turn := world.get(TABLE, Turn)).phase is Phase.ITEMS:
        events += battle.apply(world, turn.acting, Pass())
    return events


def death_chances(events: Iterable[Event]) -> dict[Role, int]:
    spared = dict.fromkeys(Role, 1.0)
    for event in events:
        if isinstance(event, clash.DeathRolled):
            spared[event.role] *= 1 - event.probability / 100
    return {role: round(100 * (1 - chance)) for role, chance in spared.items() if chance < 1}


def foresee(world: World, seat: Seat, actions: Sequence[Strike]) -> Foresight:
    first, cast = actions[0], _cast(world, actions[0])
    if isinstance(first, AttackSpirit) and cast[Role.DEFENDER] in unseen_spirits(world, seat):
        return Foresight((Attacked(seat, first.tile, first.to),), {}, {}, (Doubt.FACE_DOWN,))
    build_up = _build_up(world, first.tile) if isinstance(first, AttackKing) else []
    stream, secrets = world.get(TABLE, Dice).state, hidden_cards(world, seat)
    with world.trial():
        events = play_out(world, seat, actions)
        doubts = [Doubt.SECRET] * (not secrets <= hidden_cards(world, seat))
        doubts += [Doubt.CHANCE] * (world.get(TABLE, Dice).state != stream)
    if doubts:  # only a triggered skill picks at random or reaches a hidden card
        events = _up_to(SkillFired, events)
    elif (called := _up_to(SpiritPlaced, events)) and _up_to(SkillFired, events[len(called) :]):
        events, doubts = called, [Doubt.CALLED]
    steps = [replace(event, card=None) if isinstance(event, Drew) else event for event in events]
    steps[1:1] = build_up if steps else []
    if Role.DEFENDER in cast and _may_hold_an_item(world, other(seat), cast.values()):
        doubts.append(Doubt.ITEM)
    return Foresight(tuple(steps), _fates(world, cast, steps), death_chances(steps), tuple(doubts))


def _cast(world: World, action: Strike) -> dict[Role, Entity]:
    if world.has(TABLE, Clash):
        return dict(zip(Role, attacker_and_defender(world), strict=True))
    assert isinstance(action, AttackSpirit | AttackKing)
    tiles = (action.tile, action.to) if isinstance(action, AttackSpirit) else (action.tile,)
    return {role: standing_at(world, tile) for role, tile in zip(Role, tiles, strict=False)}


def _build_up(world: World, tile: Tile) -> list[Event]:
    """The bonuses of a blow at a king, which the battle counts without a word."""
    with world.trial():
        stage_clash(world, {Role.ATTACKER: tile})
        for step in FIGURE_STEPS:
            step.process(world)
        boosts = [e for e in world.take_events() if isinstance(e, clash.Boosted) and e.atk_change]
        atk = world.get(standing_at(world, tile), Power).value
    return [*(replace(boost, hp_change=0) for boost in boosts), clash.Struck(Role.ATTACKER, atk)]


def _up_to(kind: type[Event], events: list[Event]) -> list[Event]:
    """With the first of that kind. Empty if there is none."""
    return events[: next((index + 1 for index, event in enumerate(events) if isinstance(event, kind)), 0)]


def _may_hold_an_item(world: World, seat: Seat, fighters: Iterable[Entity]) -> bool:
    """By the size of its hand and its mana, against the cheapest card that there is: in the base game a free one."""
    assists = any(working(world, fighter, Assist) for fighter in fighters if owner_of(world, fighter) == seat)
    kinds, mana = (CardKind.ITEM, CardKind.SPIRIT) if assists else (CardKind.ITEM,), mana_of(world, seat)
    usable = (card for card in world.library.values() if card.kind in kinds and not card.is_body)
    return bool(cards_in(world, seat, Hand)) and any(card.cost <= mana for card in usable)


def _fates(world: World, cast: dict[Role, Entity], steps: list[Event]) -> dict[Role, Fate]:
    settled = next((step for step in steps if isinstance(step, clash.OrderSettled)), None)
    if settled is None or not any(isinstance(step, clash.Decided) for step in steps):
        return {}
    order = sorted(cast, key=lambda role: role is not settled.first)
    return {role: _fate(world, role, cast[role], steps) for role in order}


def _fate(world: World, role: Role, fighter: Entity, steps: list[Event]) -> Fate:
    tile, hp = tile_of(world, fighter), world.get(fighter, Health).current
    assert tile is not None
    fate = Fate(tile, world.get(fighter, Attack).value, hp, HpLayers(), hp)
    for changes in _changes(role, tile, steps):
        fate = replace(fate, **changes)
    return fate


def _changes(role: Role, tile: Tile, steps: list[Event]) -> Iterator[dict[str, object]]:
    for step in steps:
        match step:
            case clash.Boosted(who, atk=atk, layers=layers) if who is role:
                yield {"atk": atk, "layers": layers}
            case clash.Hurt(who, hp=hp) | clash.Regenerated(who, hp) if who is role:
                yield {"hp_after": hp}
            case HealthChanged(where, hp=hp) | Transformed(where, hp=hp) if where == tile:
                yield {"hp_after": hp}
            case clash.Outmatched(who) if who is role:
                yield {"hp_after": 0}
            case clash.DeathRolled(striker, killed=True) if striker is not role:
                yield {"hp_after": 0}
            case clash.ClashEnded(_, attacker, defender):
                end = attacker if role is Role.ATTACKER else defender
                yield {"atk": end.atk, "hp_after": end.hp}
                return
