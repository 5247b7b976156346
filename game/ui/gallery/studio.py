"""The real app, on a clock of its own, with nothing of the player's but the mods."""

import random
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from components.definitions import CardDef, Catalog, Media
from game.mods.code_mods import CodeModError, blaming
from game.posing.road import SEED
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.session import Session
from game.ui.app import App
from game.ui.gallery import sheets
from game.ui.gallery.album import Album
from game.ui.gallery.darkroom import Darkroom
from game.ui.parts.notice import Notice
from game.ui.screen import Screen
from game.ui.sounds import Sounds
from systems.system import RefusedError

STEP = 1 / 50
SETTLED = 2.2
"""Seconds by which a screen has faded in, and counted up what it counts."""
_PATIENCE = 20

Sitting = Callable[["Studio"], None]
"""Poses one scene, or a few that follow one another, and takes the pictures."""


class MissedError(Exception):
    """A scene did not go as it was posed, as when a mod has changed a card in it."""


class _Cues(Sounds):
    """Plays nothing, and notes each effect: it marks the moment at which something is to be seen."""

    def __init__(self) -> None:
        super().__init__()
        self.heard: set[str] = set()

    def effect(self, name: str) -> None:
        self.heard.add(name)

    def play(self, sound: Media | None) -> None:
        pass

    def voice(self, card: CardDef) -> None:
        pass

    def music(self, name: str | None) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass


def borrowed_app(base: Catalog, settings: Settings, home: Path) -> App:
    """It reads the player's mods, and keeps every other file under `home`."""
    theirs, files = PlayerFiles(), PlayerFiles(home)
    files.mods, files.plugins = theirs.mods, theirs.plugins
    keeper = Keeper(files)
    keeper.change_settings(
        language=settings.language, disabled_mods=settings.disabled_mods, enabled_code_mods=settings.enabled_code_mods
    )
    return App(_without_chance_remarks(base), keeper, SEED)


def _without_chance_remarks(catalog: Catalog) -> Catalog:
    """Which line an opponent speaks is left to no seed, so each keeps only the first."""
    encounters = {
        name: replace(encounter, speech={cue: lines[:1] for cue, lines in encounter.speech.items()})
        for name, encounter in catalog.encounters.items()
    }
    return replace(catalog, encounters=encounters)


class Studio:
    def __init__(self, app: App, darkroom: Darkroom, album: Album) -> None:
        self.app, self.darkroom, self.album = app, darkroom, album
        app.sounds = self._cues = _Cues()
        self._painted = app.catalog
        self._part = ""
        self._thumbnails: list[Image.Image] = []

    @property
    def catalog(self) -> Catalog:
        return self.app.catalog

    def work_through(self, part: str, sittings: Iterable[Sitting]) -> None:
        self._part, self._thumbnails = part, []
        for sitting in sittings:
            random.seed(SEED)  # the particles' stream
            self.app.clock, self.app.notice, self.app.keeper.profile = 0, Notice(), Profile()
            self.app.show_title()
            try:
                with blaming(self.app.installed.code_mods):
                    sitting(self)
            except (MissedError, RefusedError, CodeModError) as error:
                self.album.warnings.append(f"a scene was left out ({part}, {sitting.__name__}): {error}")
            while self.app.code_failures:  # the app has caught these itself, and turned the mod off
                self.album.warnings.append(str(CodeModError(*self.app.code_failures.popitem())))
        if self._thumbnails:
            self.album.add("", part, sheets.tiled(self._thumbnails, sheets.COLUMNS))

    def shoot(self, name: str) -> None:
        if self._painted is not self.catalog:
            self._painted = self.catalog
            self.darkroom.painter.forget()
        picture = self.darkroom.develop(self.app.draw, self.app.clock)
        self.album.add(self._part, name, picture)
        self.album.screens_shown.add(type(self.app.top))
        self._thumbnails.append(sheets.thumbnail(picture, name))

    def show(self, session: Session, seconds: float = SETTLED) -> None:
        """As if the player had come from the title, so that nothing carries over from the last scene."""
        self.app.screens, self.app.notice = [], Notice()
        self._cues.heard.clear()
        self.app.show_run(session)
        self.wait(seconds)

    def remember(self, **progress: object) -> None:
        """What the player's profile holds, until the sitting ends."""
        self.app.keeper.profile = replace(self.app.keeper.profile, **progress)

    def open(self, screen: Screen) -> None:
        self.app.open(screen)
        self.wait(0.4)

    def leave(self) -> None:
        self.app.close(self.app.top)

    def point_at(self, control: Hashable, seconds: float = 0.4) -> None:
        if all(each.id != control for each in self.app.top.controls()):
            raise MissedError(f"{type(self.app.top).__name__} has no control {control}")
        self.app.top.focus = control
        self.wait(seconds)

    def press(self, control: Hashable, seconds: float = 0.4) -> None:
        self.point_at(control, 0)
        self._cues.heard.clear()
        self.app.top.press(self.app.top.focused())
        self.wait(seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.app.update(STEP)

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        for _ in range(round(_PATIENCE / STEP)):
            if condition():
                return
            self.app.update(STEP)
        raise MissedError(f"{what} never came")

    def shoot_after(self, cue: str, seconds: float, name: str) -> None:
        """That long after a sound effect, so that it stays in step when an animation is retimed."""
        self.wait_until(lambda: cue in self._cues.heard, f"the sound '{cue}'")
        self._cues.heard.clear()
        self.wait(seconds)
        self.shoot(name)
