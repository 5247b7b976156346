"""The introduction, a tale and an ending are each told by a scenario, as soon as the run comes to them."""

from components.definitions import Catalog
from components.run import (
    Aftermath,
    AnyScene,
    Bookmark,
    Ending,
    Epilogue,
    Prologue,
    Scene,
    Tale,
    Telling,
)
from systems.run.stops.stop import enter
from systems.scenario.library import INTRODUCTION, outcome_of_answer, scenario_named
from systems.scenario.player import Player
from systems.world import TABLE, World


def tell_what_is_due(world: World, catalog: Catalog) -> None:
    """One may lead straight to another, but the last is an ending, after which nothing is due."""
    while scene := _told(world, catalog, world.get(TABLE, Scene).now):
        enter(world, scene)


def _told(world: World, catalog: Catalog, scene: AnyScene) -> AnyScene | None:
    collection = catalog.collection
    match scene:
        case Prologue() if collection:
            telling = Telling(Bookmark(collection.scenario), then=Ending.VICTORY)
        case Prologue():
            telling = Telling(Bookmark(INTRODUCTION))
        case Tale(tale):
            telling = Telling(Bookmark(tale), backdrop="tale")
        case Epilogue(ending, told=False):
            name = f"{collection.id}:{ending}" if collection else ending.value
            telling = Telling(Bookmark(name), backdrop=ending.value, then=ending, closing=True)
        case Aftermath(_, answer, report, str(tale)):  # in a save of version 1
            title = known.title if (known := scenario_named(catalog, tale)) else {}
            return Telling(outcome_of_answer(tale, int(answer)), title, "tale", report=report)
        case _:
            return None
    return Player(world, catalog, telling).play()
