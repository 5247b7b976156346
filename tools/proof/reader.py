"""A studio that reads each scene of the gallery instead of photographing it."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from components.definitions import Catalog
from game.saves.settings import TEXT_SIZES, Settings
from game.ui import theme
from game.ui.app import App
from game.ui.gallery.studio import Sitting, Studio, borrowed_app
from game.ui.input.intents import Device
from tools.proof.faults import faults_in
from tools.proof.galley import Galley
from tools.proof.reach import dead_ends

_DUMP = "core_with_no_screen"
"""It shows as much as it can of whatever a mod's view prints as."""


class Reader(Studio):
    def __init__(self, app: App, *, every_focus: bool) -> None:
        super().__init__(app, None, SimpleNamespace(warnings=[]))
        self.layout: dict[str, str] = {}
        """Each fault, with where it was first seen."""
        self.reach: list[str] = []
        self.screens_read: set[type] = set()
        self._galley, self._every_focus = Galley(), every_focus

    def shoot(self, name: str) -> None:
        app, screen = self.app, self.app.top
        self.screens_read.add(type(screen))
        self.read(name)
        if self._every_focus:
            focus, device, app.device = screen.focus, app.device, Device.CONTROLLER
            for control in screen.controls():
                screen.focus = control.id
                self.linger()
                self.read(f"{name}, at {control.id!r}")
            screen.focus, app.device = focus, device
        if app.tr.language == "en":  # controls stand in the same places in any language
            self.reach += [f"{name}: {fault}" for fault in dead_ends(app)]

    def linger(self) -> None:
        """As if the focus had rested long enough for its tooltips, with no time passing."""
        self.app._dwelling_on, self.app._dwell = (self.app.top, self.app.top.focus), 1

    def read(self, name: str, draw=None) -> None:
        """At every text size. With no `draw`, what the app shows."""
        app, settings = self.app, self.app.settings
        for size in TEXT_SIZES:
            app.keeper.settings = replace(settings, text_size=size)
            theme.set_text_size(size)
            for fault in faults_in(self._galley.pull(draw or app.draw), () if draw else app.top.controls()):
                if not (name.startswith(_DUMP) and fault.endswith("cut short")):
                    self.layout.setdefault(fault, f"{name} ({app.tr.language}, {size}%)")
        app.keeper.settings = settings
        theme.set_text_size(settings.text_size)

    def layout_faults(self) -> list[str]:
        return [*self.album.warnings, *(f"{where}: {fault}" for fault, where in self.layout.items())]


@contextmanager
def reader_for(catalog: Catalog, language: str, *, every_focus: bool = False) -> Iterator[Reader]:
    with tempfile.TemporaryDirectory() as home:
        yield Reader(borrowed_app(catalog, Settings(language=language), Path(home)), every_focus=every_focus)


def proofread(catalog: Catalog, language: str, sittings: Iterable[Sitting], *, every_focus: bool = False) -> Reader:
    with reader_for(catalog, language, every_focus=every_focus) as reader:
        reader.work_through("screens", sittings)
        return reader
