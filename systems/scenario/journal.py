"""Flags, the journal, and what is brought to the player's attention."""

from components.run import Flags, Journal, Notice, Notices, Quest
from systems.world import TABLE, World

LARGEST_FLAG = 1_000_000


def flag_of(world: World, flag: str) -> int:
    return world.get(TABLE, Flags).values.get(flag, 0)


def set_flag(world: World, flag: str, value: int) -> None:
    values = world.get(TABLE, Flags).values | {flag: max(-LARGEST_FLAG, min(LARGEST_FLAG, value))}
    world.set(TABLE, Flags({name: held for name, held in sorted(values.items()) if held}))


def write_journal(world: World, quest: str, tag: str = "", *, done: bool = False) -> None:
    """What is already there is not written, or announced, again."""
    quests = {each.id: each for each in world.get(TABLE, Journal).quests}
    before = quests.get(quest, Quest(quest))
    after = Quest(quest, tuple(dict.fromkeys((*before.tags, *[tag] * bool(tag)))), before.done or done)
    if quests.get(quest) != after:
        world.set(TABLE, Journal(tuple((quests | {quest: after}).values())))
        notify(world, Notice("journal_done", quest) if done else Notice("journal", tag or quest))


def notify(world: World, notice: Notice) -> None:
    world.set(TABLE, Notices((*world.get(TABLE, Notices).items, notice)))
