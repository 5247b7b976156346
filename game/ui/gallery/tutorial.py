"""The tutorial, played by following its arrow."""

from game.ui.gallery.studio import SETTLED, MissedError, Studio
from game.ui.tutorial.bout import BoutScreen
from game.ui.tutorial.course import Course
from game.ui.tutorial.dialogs import Farewell
from game.ui.tutorial.grave import GraveScreen

_SHOT = (1, 6, 9, 12, 16)
"""Steps, counted from 0."""


def tutorial(studio: Studio) -> None:
    app, course = studio.app, Course(studio.app)
    studio.wait(SETTLED)
    studio.shoot("tutorial_offered")
    course.begin()
    studio.wait(SETTLED)
    studio.press("menu")
    studio.shoot("tutorial_pause")
    studio.leave()
    unshot = set(_SHOT)
    while not isinstance(app.top, Farewell):
        screen = app.screens[0]
        if isinstance(screen, BoutScreen):
            studio.wait_until(lambda bout=screen: bout.is_teaching, "the teacher's next words")  # type: ignore[misc]
        if not isinstance(screen, BoutScreen | GraveScreen) or not (wanted := screen.wanted()):
            raise MissedError("the lesson has lost its way")
        if (step := course.lesson.done) in unshot:
            unshot.remove(step)
            studio.wait(1)
            studio.shoot(f"tutorial_step_{step + 1}")
        studio.press(wanted.id, 0.1)
    studio.wait(0.4)
    studio.shoot("tutorial_over")
