"""The board's screen over a battle that a test has laid out, with or without a window."""

from msgspec.structs import replace

from components.definitions import EncounterKind
from components.run import BattlePlan
from game.battle.board_core import BoardBattle
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.session import Session, standard_options
from game.ui.app import App
from game.ui.board.match import Match
from game.ui.board.screen import BoardScreen
from game.ui.sounds import Sounds
from tests.cards import base_game
from tools.proof.galley import Galley


class Ears(Sounds):
    def __init__(self):
        super().__init__()
        self.heard = []

    def effect(self, name):
        self.heard.append(name)

    def voice(self, card):
        self.heard.append(f"voice of {card.id}")


class Tracer(Galley):
    """Notes every call that would put something on the screen."""

    def trace(self, app):
        self.calls, self.words = [], []
        app.draw(self)
        return self.calls

    def picture(self, *what, **how):
        self.calls.append((what, how, self._warp))

    figure = picture

    def _line(self, words, *how):
        self.calls.append((words, how, self._warp))
        self.words.append(words)


class ScriptedMatch(Match):
    """The opponent plays what the test has put in `script`, and then waits."""

    def __init__(self, app, session):
        super().__init__(app, session)
        self.encounter, self.script = replace(self.encounter, speech={}), []

    @property
    def opponent_is_due(self):
        return super().opponent_is_due and bool(self.script)

    def ponder(self, seconds):
        return True

    def play_opponent(self):
        return self.session.act(1 - self.seat, self.script.pop(0))


def windowless(language="en"):
    app = App(base_game(), Keeper(PlayerFiles(), guest=True), language=language)
    app.sounds = Ears()
    return app


def seat_at(app, world, cards=()):
    base = base_game()
    foe = next(each.id for each in base.encounters.values() if each.kind is EncounterKind.OPPONENT)
    session = Session.skirmish(base, standard_options(base, 1, "board"), BattlePlan(foe))
    app.catalog = session.catalog = replace(base, cards={**base.cards, **dict(cards)})
    session.battle = BoardBattle(app.catalog, world)
    app.screens = []
    app.show(screen := BoardScreen(app, session, ScriptedMatch(app, session)))
    rest(app)
    return screen


def seat_scene(app, scene):
    return seat_at(app, scene.world, scene.catalog.cards)


def rest(app, frames=60):
    """Long enough for an animation, the threats and the tooltips."""
    for _ in range(frames):
        app.update(0.1)


def words_on(app):
    (tracer := Tracer()).trace(app)
    return " ".join(tracer.words)
