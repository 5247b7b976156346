"""Full-screen pictures. Each is a module with a function of its own name, in a folder for its kind."""

import importlib
from collections.abc import Iterable
from pathlib import Path

_MODULES = {
    path.stem: f"{__name__}.{path.parent.name}.{path.stem}" for path in sorted(Path(__file__).parent.glob("*/[!_]*.py"))
}
NAMES = tuple(_MODULES)


def bake(names: Iterable[str] = NAMES) -> None:
    for name in names:
        getattr(importlib.import_module(_MODULES[name]), name)().save(name)
