"""What goes into the bundle, beyond what PyInstaller finds by following imports."""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from tools.bundle import ROOT, WORK

Entry = tuple[str, str, str]
"""PyInstaller's: the name in the bundle, the source, and the kind."""

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
LEFT_OUT = (
    *("numpy", "scipy", "cv2", "matplotlib", "fontTools", "mypy", "pytest", "hypothesis", "setuptools", "yaml"),
    *("tkinter", "readline", "curses", "ssl", "sqlite3", "tools", "tests", "arcade.examples", "PIL._avif"),
)
_UNUSED_DATA = re.compile(
    r"arcade/resources/system/(fonts|gui_basic_assets)/|NotoSansJP|budoux/models/(th|zh)"
    r"|spiritboard-.*dist-info/(?!METADATA)"  # the rest names folders of the machine that built the bundle
)
_THE_SYSTEMS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|mvec|bsd|md|X11|Xau|Xdmcp|xcb|GL|EGL|fontconfig|freetype|asound|pulse|openal)\w*\.so"
)
"""The player's graphics and sound drivers may need newer ones than those of the machine that built the bundle."""
_ICON = "assets/pictures/figures/hannya/portrait.webp"


def own_modules() -> list[str]:
    """All of them, since a core names its screen in a string, and a code mod may import any of the API."""
    return [name for package in PACKAGES for name in modules_of(package) if "__main__" not in name]


def modules_of(package: str) -> list[str]:
    """Listed from its files, since importing those of pyglet needs a display, or another system."""
    folder = Path(find_spec(package).origin).parent
    names = (".".join(path.relative_to(folder.parent).with_suffix("").parts) for path in folder.rglob("*.py"))
    return sorted(name.removesuffix(".__init__") for name in names)


def own_data() -> Iterator[tuple[str, str]]:
    """Every file of the wheel's packages that is not code."""
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*"):
            if path.is_file() and path.suffix not in (".py", ".pyc"):
                yield str(path), str(path.parent.relative_to(ROOT))


def needed_data(entries: Iterable[Entry]) -> Iterator[Entry]:
    for name, source, kind in entries:
        if Path(name).as_posix() == "arcade/VERSION/VERSION":  # arcade's hook takes the file for a folder
            yield str(Path(name).parent), source, kind
        elif not _UNUSED_DATA.search(Path(name).as_posix()):
            yield name, source, kind


def needed_libraries(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if sys.platform != "linux" or not _THE_SYSTEMS_OWN.match(entry[0])]


def icon() -> str:
    with Image.open(ROOT / _ICON) as portrait:
        side = min(portrait.size)
        left = (portrait.width - side) // 2
        portrait.convert("RGBA").crop((left, 0, left + side, side)).resize((256, 256)).save(WORK / "icon.png")
    return str(WORK / "icon.png")
