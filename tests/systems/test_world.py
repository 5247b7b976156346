import pytest

from components.board import Down, Land
from components.board_events import Reshuffled
from components.cards import Attack, Dice
from systems.dice import dice_of
from systems.snapshot import capture
from systems.world import TABLE, World


def test_undo_takes_back_every_kind_of_write():
    world = World()
    kept, lost = world.spawn(Attack(1), Down()), world.spawn(Attack(2))
    world.emit(Reshuffled(0))
    before, mark = capture(world), world.mark()
    world.update(kept, Attack, value=5)
    world.set(kept, Land(), Attack(6))
    world.remove(kept, Down)
    world.despawn(lost)
    world.spawn(Attack(3))
    world.emit(Reshuffled(1))
    world.undo(mark)
    assert (capture(world), world.having(Attack), world.take_events()) == (before, (kept, lost), [Reshuffled(0)])


def test_an_undone_entity_is_made_again_with_its_number_and_nothing_of_its_past():
    world = World()
    with world.trial():
        first = world.spawn(Down())
    assert (world.spawn(Attack(1)), world.components(first)) == (first, (Attack(1),))


def test_undo_rewinds_the_dice():
    world, rolls = World(), []
    world.set(TABLE, Dice(7))
    for _ in range(2):
        with world.trial(), dice_of(world) as dice:
            rolls.append(dice.below(10**9))
    with dice_of(world) as dice:
        rolls.append(dice.below(10**9))
    with dice_of(world) as dice:
        assert rolls == [rolls[0]] * 3
        assert dice.below(10**9) != rolls[0]


def test_trials_nest_and_are_undone_even_by_an_error():
    world = World()
    entity = world.spawn(Attack(1))
    with world.trial():
        world.set(entity, Attack(2))
        with pytest.raises(KeyError), world.trial():
            world.set(entity, Attack(3))
            world.get(entity, Land)
        assert world.get(entity, Attack) == Attack(2)
    assert world.get(entity, Attack) == Attack(1)


def test_worlds_live_side_by_side():
    one, two = World(), World()
    entity = one.spawn(Attack(1))
    two.spawn(Down())
    assert (one.having(Attack), two.having(Attack), one.has(entity, Down)) == ((entity,), (), False)


def test_a_query_is_sorted_whatever_the_history():
    world = World()
    entities = [world.spawn() for _ in range(40)]
    for entity in reversed(entities[::7]):
        world.set(entity, Down())
    assert world.having(Down) == tuple(entities[::7])
