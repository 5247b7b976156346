"""One looping piece at a time, and the cross-fade from the last."""

import logging
import math
from dataclasses import dataclass
from pathlib import Path

from game.ui.audio.decoding import Loop
from game.ui.audio.speaker import Playing, Speaker

RISE_SECONDS, FALL_SECONDS = 0.6, 1.5
"""A piece comes in quickly, so that its opening stroke is heard."""

log = logging.getLogger(__name__)


@dataclass
class _Piece:
    playing: Playing
    presence: float = 0


class Music:
    def __init__(self, speaker: Speaker, folder: Path) -> None:
        self._speaker, self._folder = speaker, folder
        self._volume = 1.0
        self._wanted: str | None = None
        self._pieces: dict[str, _Piece] = {}
        self._bad: set[str] = set()

    def play(self, name: str | None) -> None:
        """A piece that is still fading out comes back from where it is."""
        self._wanted = name
        if name is None or name in self._pieces or name in self._bad:
            return
        path = self._folder / f"{name}.ogg"
        try:
            loop = Loop(path.name, path.read_bytes())
        except Exception as error:  # the decoder fails in several ways
            log.warning("the sound %s cannot be played: %s", path.name, error)
            self._bad.add(name)
            return
        if playing := self._speaker.start(loop.read, volume=0):
            self._pieces[name] = _Piece(playing)
        else:
            self._bad.add(name)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for piece in self._pieces.values():
            self._level(piece)

    def update(self, seconds: float) -> None:
        for name, piece in list(self._pieces.items()):
            if name != self._wanted:
                piece.presence -= seconds / FALL_SECONDS
                if piece.presence > 0:
                    self._level(piece)
                else:
                    self._pieces.pop(name).playing.stop()
            elif piece.presence < 1:
                piece.presence = min(1, piece.presence + seconds / RISE_SECONDS)
                self._level(piece)

    def _level(self, piece: _Piece) -> None:
        """Along a quarter of a sine, since straight lines sag where they cross."""
        piece.playing.set_volume(self._volume * math.sin(piece.presence * math.pi / 2))
