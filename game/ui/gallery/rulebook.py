"""Every page of the rulebook."""

from game.ui.gallery.studio import SETTLED, Studio
from game.ui.rulebook.screen import PAGES, RulebookScreen


def rulebook(studio: Studio) -> None:
    """But the first, which is taken with the title's entries."""
    studio.wait(SETTLED)
    studio.open(RulebookScreen(studio.app))
    for page in PAGES[1:]:
        studio.press(page)
        studio.shoot(f"rulebook_{page}")
