"""Finding scenarios. A tale or a story that is written in JSON is turned into one, and played like any other."""

from components.definitions import Catalog, Lines, TaleDef
from components.run import Bookmark, Change
from components.scenario import Alter, Answer, Dress, End, Say, ScenarioDef, SetFlag, Step
from components.terms import CardCopy

INTRODUCTION = "introduction"


def scenario_named(catalog: Catalog, name: str) -> ScenarioDef | None:
    if name in catalog.story.__struct_fields__ and (pages := getattr(catalog.story, name)):
        return _of_pages(name, pages)
    return catalog.scenarios.get(name) or (_of_tale(catalog.tales[name]) if name in catalog.tales else None)


def tales_in(catalog: Catalog) -> list[ScenarioDef]:
    scripted = [scenario for scenario in catalog.scenarios.values() if scenario.tale is not None]
    return [*(_of_tale(tale) for tale in catalog.tales.values() if tale.id not in catalog.scenarios), *scripted]


def outcome_of_answer(tale: str, answer: int) -> Bookmark:
    """Where a JSON tale tells what came of an answer."""
    return Bookmark(tale, f"outcome_{answer}")


def _of_pages(name: str, pages: Lines) -> ScenarioDef:
    return ScenarioDef(name, (Dress("backdrop", "graveyard" if name == INTRODUCTION else name), *map(Say, pages)), {})


def _of_tale(tale: TaleDef) -> ScenarioDef:
    steps: list[Step] = [Dress("title", tale.name), Dress("backdrop", tale.backdrop), Say(tale.text)]
    steps += [Answer(answer.label, f"answer_{index}") for index, answer in enumerate(tale.answers)]
    labels = {}
    for index, answer in enumerate(tale.answers):
        gain = (CardCopy(answer.card),) if answer.card else ()
        labels[f"answer_{index}"] = len(steps)
        steps += [Alter(Change(answer.darkness, answer.candles, answer.coins, gain))]
        steps += [SetFlag(answer.flag, 1)] * bool(answer.flag)
        labels[outcome_of_answer(tale.id, index).label] = len(steps)
        steps += [Say(answer.outcome), End()]
    return ScenarioDef(tale.id, tuple(steps), labels, tale=())
