"""Where the run stands, and what its journal says, in words."""

from components.definitions import Catalog, EncounterDef
from components.run import Notice
from components.run_actions import RunView
from game.text.curse_text import name_level
from game.text.translator import Translator


def name_floor(tr: Translator, catalog: Catalog, run: RunView) -> str:
    if run.floor:
        place = tr("hud.floor", floor=run.floor, floors=run.options.floors)
    else:
        place = tr.pick(catalog.collection.name) if catalog.collection else tr("hud.setting_out")
    return f"{place} · {name_level(tr, run.options.curse)}" if run.options.curse else place


def name_round(tr: Translator, encounter: EncounterDef, number: int) -> str:
    return tr("hud.place", place=tr.pick(encounter.place or encounter.name), round=number)


def journal_words(tr: Translator, entry: str) -> str:
    """One that no scenario has given words is shown by its id."""
    return tr(key) if (key := f"journal.{entry}") in tr else entry.replace("_", " ").capitalize()


def describe_notice(tr: Translator, notice: Notice) -> str:
    return tr(
        f"notice.{notice.kind}", about=notice.about if notice.kind == "stopped" else journal_words(tr, notice.about)
    )
