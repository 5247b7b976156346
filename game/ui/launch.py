"""Opens the window and runs the game, or says in one sentence why it cannot."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

import pyglet
from msgspec.structs import replace

from components.definitions import Catalog
from game.mods.code_mods import CodeModError
from game.mods.namespace import find_card
from game.mods.problems import ContentError, Problem
from game.replays.playback import Playback
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper, keeping
from game.text.translator import Translator
from game.ui.crash_log import CrashLog, log_of, write_log

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class LaunchOptions(NamedTuple):
    seed: int | None = None
    language: str | None = None
    windowed: bool = False
    no_audio: bool = False
    quit_after: float | None = None
    practice: str | None = None
    playback: Playback | None = None


class NoWindowError(Exception):
    pass


class CrashedError(Exception):
    pass


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded now lives as long as the window. Sweeping it would slow the start, and later drop frames."""
    gc.unfreeze()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@_loading()
def open_window(catalog: Catalog, options: LaunchOptions, keeper: Keeper | None = None) -> "GameWindow":
    if options.no_audio:
        pyglet.options.audio = ("silent",)
    try:
        # Importing arcade already loads the system's graphics libraries and may reach for the display.
        from game.ui.app import App
        from game.ui.window import GameWindow

        keeper = keeper or Keeper(PlayerFiles())
        if options.windowed:
            keeper.settings = replace(keeper.settings, fullscreen=False)
        app = App(catalog, keeper, options.seed, options.language)
        if options.practice:
            errors = [problem for mod in app.mods for problem in mod.errors.problems]
            card = find_card(
                app.installed.catalog_with(options.practice),
                options.practice,
                lambda why: ContentError(*errors, Problem("try", None, "", why)),
            )
            app.practise(card.id)
        if options.playback:
            from game.ui.replay import ReplayScreen

            app.show(ReplayScreen(app, options.playback, app.show_title))
        return GameWindow(app)
    except Exception as error:
        if (cause := _diagnose(error)) is None:
            raise
        raise NoWindowError(Translator(catalog.texts, options.language or "en")(cause, detail=error)) from error


def launch(catalog: Catalog, options: LaunchOptions) -> None:
    """Raises `CrashedError` for an error that the game could not go on from."""
    with keeping(files := PlayerFiles()) as keeper:
        try:
            window = open_window(catalog, options, keeper)
        except (NoWindowError, ContentError, CodeModError):
            raise
        except Exception as error:
            raise _crashed(Translator(catalog.texts, keeper.settings.language), files, log_of(error)) from error
        from game.ui.witness import Witness

        window.app.witness = witness = Witness(window.app)
        witness.tell_of_last_time()
        if options.quit_after is not None:
            pyglet.clock.schedule_once(lambda _: window.on_close(), options.quit_after)
        try:
            window.run()
        except Exception as error:
            raise _crashed(window.app.tr, files, witness.testify(error)) from error
        finally:
            window.close()


def _crashed(tr: Translator, files: PlayerFiles, log: CrashLog) -> CrashedError:
    path = write_log(files.logs, log, untold=True)
    return CrashedError("\n".join((*log.traceback, tr("crash.log", path=path) if path else tr("crash.no_log"))))


def _diagnose(error: Exception) -> str | None:
    """By class name, since the modules that define these classes are the ones that failed to import."""
    names = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in names:
        return "launch.no_display"
    if names & {"NoOpenGLException", "NoSuchConfigException", "ContextException", "GLInfoException", "ConfigException"}:
        return "launch.old_opengl"
    if isinstance(error, ImportError) and "Library" in str(error):
        return "launch.no_library"
    return None
