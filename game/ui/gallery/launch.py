"""Finds something to draw with and takes the pictures, or says in one sentence why it cannot."""

import ctypes
import os
import sys
import tempfile
import warnings
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pyglet

from components.definitions import Catalog
from game.saves.settings import Settings
from game.text.translator import Translator
from game.ui.gallery.album import Album
from game.ui.geometry import Viewport
from game.ui.launch import NoWindowError

if TYPE_CHECKING:
    from game.ui.gallery.darkroom import Darkroom


class Commission(NamedTuple):
    folder: Path
    size: tuple[int, int]
    parts: Collection[str]
    settings: Settings
    """Only the language and the choice of mods are taken from them."""


def make_gallery(base: Catalog, commission: Commission) -> Album:
    """Raises `OSError` if the folder cannot be written, and `NoWindowError` if nothing can be drawn."""
    album = Album(commission.folder, commission.parts)
    darkroom = open_darkroom(Viewport(*commission.size), Translator(base.texts, commission.settings.language))
    from game.ui.gallery.programme import PROGRAMME
    from game.ui.gallery.studio import Studio, borrowed_app

    try:
        with tempfile.TemporaryDirectory() as home:
            studio = Studio(borrowed_app(base, commission.settings, Path(home)), darkroom, album)
            for part in commission.parts:
                studio.work_through(part, PROGRAMME[part])
    finally:
        darkroom.close()
    return album


def open_darkroom(viewport: Viewport, tr: Translator) -> "Darkroom":
    pyglet.options.audio = ("silent",)
    if headless := sys.platform == "linux" and not _has_display():
        os.environ["ARCADE_HEADLESS"] = "1"  # read when arcade is first imported
        warnings.filterwarnings("ignore", "No device available for EGL")
    try:
        from game.ui.gallery.darkroom import Darkroom

        return Darkroom(viewport)
    except Exception as error:  # each graphics driver fails in its own way
        detail = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise NoWindowError(tr("gallery.no_egl" if headless else "gallery.no_opengl", detail=detail)) from error


def _has_display() -> bool:
    """Asked of Xlib itself, since pyglet cannot turn to EGL once it has tried X."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if display := xlib.XOpenDisplay(None):
        xlib.XCloseDisplay(ctypes.c_void_p(display))
    return bool(display)
