"""A past run, in words."""

from components.definitions import Catalog
from components.run import Ending
from components.terms import Agent
from game.saves.profile import Night
from game.text.translator import Translator


def name_ending(tr: Translator, night: Night) -> str:
    return tr(f"history.{night.ending or 'unfinished'}")


def describe_cause(tr: Translator, catalog: Catalog, night: Night) -> str:
    """By its foe, if it ended in a fight with one that is still loaded, and else by the kind of place."""
    foe = catalog.encounters.get(catalog.renames.get(night.foe, night.foe))
    if foe and night.ending:
        return tr(f"history.{night.ending}.foe", foe=tr.pick(foe.name), floor=night.floor)
    if night.place is None or night.ending is Ending.VICTORY:
        return ""
    return tr(f"history.{night.ending or 'unfinished'}.place", place=tr(f"node.{night.place}"), floor=night.floor)


def name_opponent(tr: Translator, agent: Agent | None) -> str:
    return tr(f"custom.{agent or 'usual'}")
