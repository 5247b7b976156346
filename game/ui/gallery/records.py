"""Past nights, their replays and the codex."""

from datetime import date

from msgspec.structs import replace

from components.run import MAX_DARKNESS, Ending
from game.posing.road import DUSK, LATE, SEED, Wayfarer
from game.replays.playback import Playback
from game.replays.replay import replay_of
from game.saves.profile import Profile
from game.saves.progress import recorded
from game.session import Session, standard_options
from game.simulation import step
from game.ui.gallery.studio import SETTLED, Studio
from game.ui.replay import ReplayScreen
from game.ui.screens.codex import CodexScreen
from game.ui.screens.history import HistoryScreen
from game.ui.screens.seeds import DailyScreen

_DAY = date(2026, 7, 26)
_STEPS = 30


def codex(studio: Studio) -> None:
    """Each chapter, with some of it still veiled, and then a veiled page."""
    catalog = studio.catalog
    held, met = (
        tuple(each for place, each in enumerate(ids) if place % 5 != 4)
        for ids in ((*catalog.cards, *catalog.goods), catalog.encounters)
    )
    studio.remember(codex=held, met=met)
    studio.wait(SETTLED)
    studio.open(screen := CodexScreen(studio.app))
    for chapter in screen.chapters:
        studio.press(chapter)
        studio.shoot(f"codex_{chapter}")
    studio.point_at(next((place for place, leaf in enumerate(screen.leaves) if not leaf.known), 0))
    studio.shoot("codex_veiled")


def history(studio: Studio) -> None:
    app, catalog, profile = studio.app, studio.catalog, Profile()
    sessions = [
        Wayfarer(catalog).at_the_crossroads(),
        Wayfarer(catalog, LATE, MAX_DARKNESS).at_the_end(Ending.FALLEN, told=True),
        Wayfarer(catalog, LATE, DUSK).at_the_end(Ending.DEFEAT, told=True),
        Wayfarer(catalog, catalog.tuning.run.floors).at_the_end(Ending.VICTORY, told=True),
    ]
    for session in sessions:
        view = session.view()
        profile = recorded(replace(profile, last_foe=view.nodes[view.trail[-1]].encounter or ""), session, _DAY)
    studio.remember(history=(replace(profile.history[0], day=_DAY.isoformat()), *profile.history[1:]))
    studio.wait(SETTLED)
    studio.open(HistoryScreen(app))
    for row, night in enumerate(profile.history):
        studio.point_at(row)
        studio.shoot(f"history_{night.ending or 'unfinished'}")
    studio.open(DailyScreen(app, _DAY))
    studio.shoot("daily_tried")


def replay(studio: Studio) -> None:
    """On the map, in a battle, and where a file that has been changed comes to its end."""
    session = Session.begin(studio.catalog, standard_options(studio.catalog, SEED))
    while len(session.log.steps) < _STEPS and not session.ending:
        step(session, "random")
    recording = replay_of(session)
    assert recording
    playback = Playback(replace(recording, state_hash="0" * len(recording.state_hash)), studio.catalog)
    studio.app.show(screen := ReplayScreen(studio.app, playback, studio.app.show_title))
    studio.wait(1)
    studio.shoot("replay")
    studio.press("later", SETTLED)
    while playback.done < len(recording.steps) - 1:
        studio.press("step", 0)
    studio.wait(SETTLED)
    studio.shoot("replay_later")
    screen.playing = True
    studio.wait_until(lambda: studio.app.top is not screen, "the replay's end")
    studio.wait(0.4)
    studio.shoot("replay_astray")
