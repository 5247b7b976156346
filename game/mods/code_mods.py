"""Code mods: finding them without importing them, loading those that are on, and telling whose an error is."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from components.extensions import Extensions
from game.api.registry import ModApi
from game.mods.files import is_clutter
from game.mods.manifest import mod_id
from game.mods.problems import plain
from game.mods.read_conditions import CONDITIONS
from game.mods.read_script_actions import ACTIONS
from game.mods.read_triggers import DEEDS

ENTRY_POINTS = "spiritboard.mods"
_RESERVED: dict[str, Collection[str]] = {"action kind": DEEDS, "condition": CONDITIONS, "scenario action": ACTIONS}


class CodeModError(Exception):
    def __init__(self, mod: str, cause: str) -> None:
        super().__init__(mod, cause)
        self.mod, self.cause = mod, cause

    def __str__(self) -> str:
        return plain(f"the code mod '{self.mod}' failed: {self.cause}")


@dataclass
class CodeMod:
    id: str
    package: str
    """The name under which its modules are imported."""
    origin: str
    fetch: Callable[[], Any]
    """Imports it, and returns its `register` or the module that has one."""
    version: str = ""
    description: str = ""
    loaded: bool = False
    failure: str = ""


def find_code_mods(folder: Path) -> list[CodeMod]:
    """The installed ones, and each `.py` file or package in the plugins folder, which wins over one of its id."""
    found = [_installed(point) for point in entry_points(group=ENTRY_POINTS)]
    try:
        paths = [path for path in sorted(folder.iterdir()) if not is_clutter(path.name)]
    except OSError:
        paths = []
    found += [_in_folder(path) for path in paths if path.suffix == ".py" or (path / "__init__.py").is_file()]
    return sorted({mod.id: mod for mod in found}.values(), key=lambda mod: mod.id)


def register(mod: str, function: Callable[[ModApi], object], extensions: Extensions) -> Extensions:
    function(api := ModApi(mod, extensions, _RESERVED))
    return api.extensions


def load_code_mods(extensions: Extensions, mods: Sequence[CodeMod], enabled: Collection[str]) -> Extensions:
    """Never raises: a mod that does is left out whole, with its `failure`."""
    for mod in (mod for mod in mods if mod.id in enabled):
        try:
            fetched = mod.fetch()
            extensions = register(mod.id, fetched if callable(fetched) else fetched.register, extensions)
        except (Exception, SystemExit) as error:
            mod.failure = _describe(error, mod)
        else:
            mod.loaded = True
    return extensions


def loaded_ids(mods: Sequence[CodeMod]) -> tuple[str, ...]:
    return tuple(mod.id for mod in mods if mod.loaded)


@contextmanager
def blaming(mods: Sequence[CodeMod]) -> Iterator[None]:
    """An error that passed through a code mod becomes a `CodeModError` that names the last such mod."""
    try:
        yield
    except CodeModError:
        raise
    except (Exception, SystemExit) as error:
        for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
            for mod in (mod for mod in mods if mod.loaded and _is_within(frame.f_globals.get("__name__"), mod)):
                raise CodeModError(mod.id, _describe(error, mod)) from error
        raise


def _is_within(module: object, mod: CodeMod) -> bool:
    return f"{module}.".startswith(f"{mod.package}.")


def _describe(error: BaseException, mod: CodeMod) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if _is_within(frame.f_globals.get("__name__"), mod)]
    place = f" ({Path(own[-1][0].f_code.co_filename).name}, line {own[-1][1]})" if own else ""
    return plain(f"{type(error).__name__}: {error}{place}")


def _installed(point: EntryPoint) -> CodeMod:
    mod = CodeMod(mod_id(point.name), point.value.replace(":", ".").partition(".")[0].strip(), point.value, point.load)
    if point.dist:
        mod.version, mod.description = point.dist.version, plain(str(point.dist.metadata.json.get("summary", "")))
    return mod


def _in_folder(path: Path) -> CodeMod:
    identity = mod_id(path.name.removesuffix(".py"))
    package = "spiritboard_plugin_" + identity.replace(".", "_")
    return CodeMod(identity, package, str(path), partial(_import_afresh, package, path))


def _import_afresh(package: str, path: Path) -> Any:
    """So that reloading the mods reads what has been edited."""
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[name]
    importlib.invalidate_caches()
    spec = importlib.util.spec_from_file_location(package, path / "__init__.py" if path.is_dir() else path)
    assert spec and spec.loader
    sys.modules[package] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
