"""The licence of everything in the bundle that is not our own."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from tools.bundle import ROOT

_LICENCE_FILE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)


def write_licences(folder: Path, modules: Iterable[str], libraries: Iterable[Path]) -> None:
    """For what went into the bundle. A package with no licence to be found stops the build."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for path in (ROOT / "assets/CREDITS.md", *(ROOT / "assets/fonts").glob("LICENSE*")):
        shutil.copy(path, folder)
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    texts = {name: _of_package(distribution(name)) for name in (names | {"pyinstaller"}) - {"spiritboard"}}
    for name, text in {"python": _of_python(), **texts, **dict(_of_system_libraries(libraries))}.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def _of_package(package: Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    text = "\n\n".join(file.read_text(encoding="utf-8") for file in files) or package.metadata.get("License", "")
    if len(text) < 200:
        sys.exit(f"The package {package.name} would be bundled, but the text of its licence was not found.")
    return f"{package.name} {package.version}\n\n{text}"


def _of_python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").is_file():
            return path.read_text(encoding="utf-8")
    sys.exit("Python's LICENSE.txt was not found.")


def _of_system_libraries(libraries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """On Linux, Python takes zlib and the like from the system. Elsewhere its own licence covers them."""
    for library in (
        path for path in libraries if path.parts[1] in ("lib", "lib64", "usr") and "python" not in str(path)
    ):
        if not shutil.which("dpkg-query"):
            print(f"warning: add the licence of {library} by hand", file=sys.stderr)
            continue
        found = subprocess.run(["dpkg-query", "-S", f"*/{library.name}"], capture_output=True, text=True, check=True)
        package = found.stdout.partition(":")[0]
        yield package, Path(f"/usr/share/doc/{package}/copyright").read_text(encoding="utf-8")
