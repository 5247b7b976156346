"""Runs the game, the tests or the linters from a checkout, with nothing installed but Python.

    python3 tools/start.py play [ARGUMENTS OF spiritboard]
    python3 tools/start.py test [ARGUMENTS OF pytest]
    python3 tools/start.py lint

The first use makes `.venv` and fills it with the versions in `requirements.lock`.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)

TEST_PROGRAMS = ("Xvfb", "xdotool", "openbox", "git")
TEST_LIBRARIES = ("GL", "EGL", "GLX_mesa", "fontconfig", "freetype")
DEBIAN_PACKAGES = (
    "xvfb xauth xdotool openbox git libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri libfontconfig1 libfreetype6"
)
ON_SEVERAL_CORES = ("--numprocesses", "auto", "--maxprocesses", "4")  # each opens a display of its own
LINTERS = (("ruff", "check", "."), ("ruff", "format", "--check", "."), ("mypy",), ("lint-imports",))


def must(*command: str | Path, complaint: str) -> None:
    if subprocess.call(command, cwd=ROOT, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
        sys.exit(complaint)


def install(extras: str) -> None:
    """Only when the lock or the project's description has changed since the last time."""
    described = b"".join((ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    wanted = hashlib.sha256(described + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Installing into .venv; this takes a minute, once.", file=sys.stderr)
    if not shutil.which("pip", path=str(PROGRAMS)):
        must(sys.executable, "-m", "venv", VENV, complaint="Cannot make .venv. On Debian, install python3-venv.")
    pip = (PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    must(*pip, "-c", "requirements.lock", "-e", f".{extras}", complaint="The install failed: see above.")
    stamp.write_text(wanted)


def provide_display_packages() -> None:
    """Installs them where it may, as root on Debian. Elsewhere it names them."""
    if sys.platform != "linux":
        return
    missing = [program for program in TEST_PROGRAMS if not shutil.which(program)]
    missing += [f"lib{library}" for library in TEST_LIBRARIES if not ctypes.util.find_library(library)]
    if not missing:
        return
    advice = f"The tests need {', '.join(missing)}. On Debian or Ubuntu:\n  sudo apt-get install {DEBIAN_PACKAGES}"
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(advice)
    must("apt-get", "update", "-qq", complaint=advice)
    must("apt-get", "install", "-y", "-qq", "--no-install-recommends", *DEBIAN_PACKAGES.split(), complaint=advice)


def main(task: str = "", *arguments: str) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Spiritboard needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    if task == "play":
        install("")
        return subprocess.call([PROGRAMS / "spiritboard", *arguments])
    if task == "test":
        provide_display_packages()
        install("[dev]")
        return subprocess.call([PROGRAMS / "python", "-m", "pytest", *(arguments or ON_SEVERAL_CORES)], cwd=ROOT)
    if task == "lint":
        install("[dev]")
        return max(subprocess.call([PROGRAMS / program, *flags], cwd=ROOT) for program, *flags in LINTERS)
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
