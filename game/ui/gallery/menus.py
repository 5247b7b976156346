"""The title and all that opens from it."""

from components.run import Unlocks
from components.terms import CardCopy
from game.posing.road import Wayfarer
from game.ui.gallery.studio import SETTLED, Studio
from game.ui.screens.card_grid import PAGE, CardGrid, page_count
from game.ui.screens.choosing import ChoosingScreen
from game.ui.screens.dialog import Confirmation
from game.ui.screens.mods import ResumeDialog
from game.ui.screens.title_menu import GROUPS
from systems.run.curses import curse_levels


def title(studio: Studio) -> None:
    """Every entry that opens a screen, so that a new one needs no line here."""
    app, screen = studio.app, studio.app.top
    studio.wait(SETTLED)
    studio.shoot("title")
    app.session = Wayfarer(studio.catalog).at_the_crossroads()
    studio.remember(tutorial_answered=True)
    for entry in [control.id for control in screen.controls() if control.id not in ("continue", "quit")]:
        studio.press(entry)
        studio.shoot(f"menu_{entry}")
        group = list(app.screens)
        for within in GROUPS.get(str(entry), ()):
            studio.press(within.id)
            studio.shoot(f"menu_{within.id}")
            app.screens, app.catalog = list(group), app.installed.catalog
        app.screens = [screen]
    app.session = None


def summoners(studio: Studio) -> None:
    """With one summoner still to be earned, and then with all, under the deepest curse."""
    app, everyone, deepest = studio.app, tuple(studio.catalog.summoners), max(curse_levels(studio.catalog))
    for name, unlocked in (
        ("summoner_choice", Unlocks(everyone[:-1], 1)),
        ("curse_choice", Unlocks(everyone, deepest)),
    ):
        studio.remember(unlocked=unlocked, last_summoner=unlocked.summoners[-1], last_curse=unlocked.curse)
        app.open(ChoosingScreen(app, app.begin_run))
        studio.wait(SETTLED)
        studio.shoot(name)
    studio.press("curses")
    studio.shoot("curses")


def mods(studio: Studio) -> None:
    app = studio.app
    app.show_mods()
    studio.wait(SETTLED)
    studio.open(Confirmation(app, "code_mod", lambda: None))
    studio.shoot("code_mod_warning")
    studio.leave()
    for collection in list(app.installed.collections.values())[:1]:
        studio.open(ResumeDialog(app, collection))
        studio.shoot("collection_resume")


def cards(studio: Studio) -> None:
    """Every card that is loaded, the mods' too."""
    app = studio.app
    every = [CardCopy(card.id) for card in studio.catalog.cards.values() if not card.is_body]
    studio.wait(SETTLED)
    for page in range(page_count(len(every), PAGE)):
        studio.open(CardGrid(app, app.tr("mods.try"), app.tr("mods.try.about"), every[page * PAGE :][:PAGE]))
        studio.shoot(f"cards_{page + 1}")
        studio.leave()
