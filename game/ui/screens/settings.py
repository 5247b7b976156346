from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.saves.settings import LOUDEST, SPEEDS
from game.ui.input.intents import Intent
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
        effects = tr("settings.effects.low" if settings.low_effects else "settings.effects.full")
        return [
            Row("language", tr("settings.language"), lambda: change(language=language), tr("language.name")),
            Row("display", tr("settings.display"), lambda: change(fullscreen=not settings.fullscreen), display),
            Row("speed", tr("settings.speed"), lambda: change(speed=speed), f"×{settings.speed}"),
            self._volume("music_volume", settings.music_volume),
            self._volume("effects_volume", settings.effects_volume),
            Row("effects", tr("settings.effects"), lambda: change(low_effects=not settings.low_effects), effects),
            self.back_row(),
        ]

    def on_intent(self, intent: Intent) -> None:
        """Left and right turn a volume down and up."""
        if intent in (Intent.LEFT, Intent.RIGHT) and self.focus in ("music_volume", "effects_volume"):
            volume = getattr(self.app.settings, str(self.focus)) + (1 if intent is Intent.RIGHT else -1)
            self.app.change_settings(**{str(self.focus): max(0, min(LOUDEST, volume))})
            self.app.sounds.effect("tick")
        else:
            super().on_intent(intent)

    def _volume(self, name: str, volume: int) -> Row:
        louder = partial(self.app.change_settings, **{name: (volume + 1) % (LOUDEST + 1)})
        return Row(name, self.app.tr(f"settings.{name}"), louder, f"{volume}/{LOUDEST}")
