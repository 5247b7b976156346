from collections.abc import Sequence
from typing import TypeVar

from game.saves.formats import SPEEDS
from game.ui.screens.dialog import Dialog, Row

T = TypeVar("T")


def after(value: T, values: Sequence[T]) -> T:
    """The next in a ring of settings."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


class SettingsScreen(Dialog):
    def title(self) -> str:
        return self.app.tr("menu.settings")

    def rows(self) -> list[Row]:
        tr, settings, change = self.app.tr, self.app.settings, self.app.change_settings
        language, speed = after(tr.language, list(self.app.catalog.texts)), after(settings.speed, SPEEDS)
        display = tr("settings.fullscreen" if settings.fullscreen else "settings.windowed")
        return [
            Row("language", tr("settings.language"), lambda: change(language=language), tr("language.name")),
            Row("display", tr("settings.display"), lambda: change(fullscreen=not settings.fullscreen), display),
            Row("speed", tr("settings.speed"), lambda: change(speed=speed), f"×{settings.speed}"),
            self.back_row(),
        ]
