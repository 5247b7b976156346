"""What the party screens explain."""

from components.run import Muster
from components.run_actions import Choose, Verb
from game.posing.road import Wayfarer
from game.ui.battle.party_screen import PartyScreen
from game.ui.battle.party_stage import OnFighter
from game.ui.gallery.studio import MissedError, Studio


def party_explained(studio: Studio) -> None:
    session = Wayfarer(studio.catalog).facing("headsman", "cards")
    if isinstance(session.view().scene, Muster):
        session.choose(Choose(Verb.PROCEED))
    studio.show(session)
    if not isinstance(screen := studio.app.top, PartyScreen):
        raise MissedError("the party is not showing")
    studio.press("main")
    studio.shoot("party_unspent")
    studio.leave()
    studio.press(screen.first_focus())
    if not screen.targets():
        raise MissedError("the first choice has no target")
    studio.point_at(target := OnFighter(screen.targets()[0]))
    studio.shoot("party_forecast")
    studio.press(target)
    studio.wait_until(lambda: screen.settled, "the end of the blow")
    studio.press("log")
    studio.shoot("party_log")
