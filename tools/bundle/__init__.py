"""The desktop bundle: the game with its own Python."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST, WORK = ROOT / "dist", ROOT / "build"
FOLDER = "Spiritboard"
COMMAND = "spiritboard" if sys.platform == "linux" else "spiritboard-cli"
"""Elsewhere the program that is double-clicked has no console, so the commands get a second one."""


def command_in(folder: Path) -> Path:
    """`folder` is what the archive unpacks to."""
    if sys.platform == "darwin":
        return folder / f"{FOLDER}.app/Contents/MacOS" / COMMAND
    return folder / (f"{COMMAND}.exe" if sys.platform == "win32" else COMMAND)
