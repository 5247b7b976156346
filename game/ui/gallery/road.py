"""The road from its introduction to its endings, and the collections."""

from components.battle import BattleResult
from components.definitions import EncounterKind
from components.run import MAX_DARKNESS, Aftermath, Ending, NodeKind, Telling, Unlocks
from components.run_actions import Choose, Verb
from game.posing.road import DUSK, LATE, Wayfarer
from game.session import Session
from game.ui.entrances import EntranceScreen, open_entrance
from game.ui.gallery.studio import MissedError, Studio
from systems.run.pools import encounters_of

_STOPS = (NodeKind.GRAVEYARD, NodeKind.HUNT, NodeKind.POLICE, NodeKind.REST, NodeKind.MERCHANT)
_GENERALS = (EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)
_MOST_PAGES = 40


def introduction(studio: Studio) -> None:
    session = Session.begin(studio.catalog, studio.app.new_options())
    studio.show(session)
    studio.shoot("introduction")
    for _ in range(_MOST_PAGES):
        if isinstance(session.view().scene, Telling):
            session.choose(_first_choice(session))
    studio.show(session)
    studio.shoot("map_setting_out")


def crossroads(studio: Studio) -> None:
    studio.show(Wayfarer(studio.catalog, LATE).at_the_crossroads())
    studio.shoot("map")
    for link, name in (("deck", "deck"), ("pack", "pack"), ("menu", "pause")):
        studio.press(link)
        studio.shoot(name)
        studio.leave()


def brink(studio: Studio) -> None:
    """A grave that leaves one victory to the fall, and the road to that victory."""
    tuning = studio.catalog.tuning.run
    last = MAX_DARKNESS - max(1, tuning.darkness.abyss_pull)
    session = Wayfarer(studio.catalog, darkness=max(0, last - tuning.graveyard.darkness)).arrived(NodeKind.GRAVEYARD)
    studio.show(session)
    studio.shoot("stop_at_the_brink")
    session = Wayfarer(studio.catalog, tuning.floors, last).at_the_crossroads()
    if not (way := next((option for option in session.view().choices if option.fatal), None)):
        raise MissedError("no victory would fill the darkness")
    studio.show(session)
    studio.shoot("map_at_the_brink")
    studio.press(way.action.index)
    studio.shoot("map_warning_of_the_fall")


def entrances(studio: Studio) -> None:
    generals = [general.id for kind in _GENERALS for general in encounters_of(studio.catalog, kind)]
    for kind, general in [
        (NodeKind.GRAVEYARD, None),
        (NodeKind.POLICE, None),
        *((NodeKind.GENERAL, g) for g in generals),
    ]:
        session = Wayfarer(studio.catalog).arrived(kind, general)
        view = session.view()
        studio.show(session, 0)
        open_entrance(studio.app, view.nodes[view.trail[-1]], view.scene)
        if isinstance(entrance := studio.app.top, EntranceScreen):
            studio.wait(entrance.script.seconds - 0.3)
            studio.shoot(f"entrance_{general or kind}")


def stops(studio: Studio) -> None:
    """Each, and what comes of every kind of choice there that has a page of its own."""
    for kind in _STOPS:
        session = Wayfarer(studio.catalog).arrived(kind)
        studio.show(session)
        studio.shoot(f"stop_{kind}")
        allowed = [option.action for option in session.view().choices if option.refusal is None]
        for action in {action.verb: action for action in reversed(allowed)}.values():
            after = Session.resume(studio.catalog, session.state())
            after.choose(action)
            if isinstance(after.view().scene, Aftermath) or action.verb is Verb.FUSE:
                studio.show(after)
                studio.shoot(f"stop_{kind}_after_{action.verb}")


def tale(studio: Studio) -> None:
    session = Wayfarer(studio.catalog).arrived(NodeKind.TALE)
    _turn_to_a_question(session)
    studio.show(session)
    studio.shoot("tale")
    session.choose(_first_choice(session))
    studio.show(session)
    studio.shoot("tale_answered")


def outcomes(studio: Studio) -> None:
    catalog = studio.catalog
    for result in BattleResult:
        studio.show(Wayfarer(catalog).after_fighting("ferrywoman", result), 3.2)
        studio.shoot(f"outcome_{result}")
    general = encounters_of(catalog, EncounterKind.MIDDLE_GENERAL)[0]
    studio.show(Wayfarer(catalog).after_fighting(general.id, BattleResult.VICTORY), 3.2)
    studio.shoot("outcome_victory_over_a_general")
    last = encounters_of(catalog, EncounterKind.LAST_GENERAL)[0]
    studio.show(Wayfarer(catalog).after_fighting(last.id, BattleResult.VICTORY), 3.2)
    studio.shoot("outcome_last_victory")


def endings(studio: Studio) -> None:
    floors = studio.catalog.tuning.run.floors
    for ending in Ending:
        floor, darkness = (
            floors if ending is Ending.VICTORY else LATE,
            MAX_DARKNESS if ending is Ending.FALLEN else DUSK,
        )
        for name, told in (("ending", False), ("result", True)):
            studio.show(Wayfarer(studio.catalog, floor, darkness).at_the_end(ending, told=told))
            studio.shoot(f"{name}_{ending}")
    studio.remember(fresh=Unlocks(tuple(studio.catalog.summoners)[1:3], 1))
    studio.show(Wayfarer(studio.catalog, floors).at_the_end(Ending.VICTORY, told=True), 5)
    studio.shoot("result_with_unlocks")


def collections(studio: Studio) -> None:
    """The first page of each, its first question, and the journal as it stands there."""
    app = studio.app
    for name, catalog in app.installed.collections.items():
        app.play_collection(catalog, afresh=True)
        session = app.session
        assert session
        studio.show(session)
        studio.shoot(f"collection_{name}")
        _turn_to_a_question(session)
        studio.show(session)
        studio.shoot(f"collection_{name}_question")
        studio.press("pack")
        studio.shoot(f"collection_{name}_journal")


def _first_choice(session: Session) -> Choose:
    for option in session.view().choices:
        if option.refusal is None:
            return option.action
    raise MissedError("there is nothing to choose")


def _turn_to_a_question(session: Session) -> None:
    for _ in range(_MOST_PAGES):
        if (passage := session.view().passage) and not passage.answers:
            session.choose(_first_choice(session))
