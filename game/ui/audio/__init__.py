"""Decoding and playback. The rest of the game reaches it through `game.ui.sounds`."""

from pathlib import Path

import assets

SOUNDS = Path(assets.__file__).parent / "sounds"
