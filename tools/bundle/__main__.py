"""`python -m tools.bundle` builds the bundle for this system into `dist/`, packs it, and tries the packed copy."""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from tools.bundle import DIST, FOLDER, ROOT, WORK
from tools.bundle.smoke import SmokeError, smoke_test

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_FORMAT, _SUFFIX = ("zip", "zip") if sys.platform == "win32" else ("gztar", "tar.gz")
"""A tar keeps links and the right to execute."""


def build() -> None:
    if not find_spec("PyInstaller"):
        sys.exit("PyInstaller is not installed: pip install -c requirements.lock -e '.[bundle]'")
    WORK.mkdir(exist_ok=True)
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, "tools/bundle/spiritboard.spec"], cwd=ROOT, check=True
    )
    folder = DIST / FOLDER
    if sys.platform == "darwin":  # the app holds a copy of all that the folder does
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / f"{FOLDER}.app", folder)
    shutil.copytree(WORK / "licences", folder / "licences")
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("__pycache__"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("--no-window", action="store_true", help="try only the commands; the window needs Xvfb")
    parser.add_argument("--no-build", action="store_true", help="try the archive that is already there")
    arguments = parser.parse_args()
    stem = DIST / f"spiritboard-{version('spiritboard')}-{_SYSTEM}-{platform.machine().lower()}"
    if not arguments.no_build:
        build()
        shutil.make_archive(str(stem), _FORMAT, DIST, FOLDER)
    archive = Path(f"{stem}.{_SUFFIX}")
    try:
        for passed in smoke_test(archive, window=sys.platform == "linux" and not arguments.no_window):
            print(f"ok: {passed}", flush=True)
    except SmokeError as error:
        print(f"The bundle fails: {error}", file=sys.stderr)
        return 1
    print(f"{archive.relative_to(ROOT)}, {archive.stat().st_size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
