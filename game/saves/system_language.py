"""The language that the player's system is set to, if the game speaks it."""

import ctypes
import os
import plistlib
import sys
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_WINDOWS_JAPANESE, _WINDOWS_PRIMARY = 0x11, 0x3FF
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_language() -> str:
    """The first of the player's preferred languages that is English or Japanese, and else English."""
    return next((tag[:2] for tag in _preferred() if tag[:2] in ("en", "ja") and not tag[2:3].isalpha()), "en")


def _preferred() -> list[str]:
    if named := next(filter(None, map(os.environ.get, _VARIABLES)), ""):
        return named.lower().split(":")
    if sys.platform == "win32":
        japanese = ctypes.windll.kernel32.GetUserDefaultUILanguage() & _WINDOWS_PRIMARY == _WINDOWS_JAPANESE
        return ["ja" if japanese else "en"]
    return _on_a_mac() if sys.platform == "darwin" else []


def _on_a_mac() -> list[str]:
    """An app that the Finder starts has no LANG."""
    try:
        preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
    except (OSError, ValueError):
        return []
    return [str(tag) for tag in preferences.get("AppleLanguages", ())]
