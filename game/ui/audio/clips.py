"""Short sounds, each decoded once. One that cannot be is logged once and stays silent."""

import logging
import threading
from pathlib import Path

from components.definitions import Media
from game.mods.files import read_media
from game.ui.audio.decoding import decode

Clip = Path | Media

log = logging.getLogger(__name__)


class Clips:
    def __init__(self) -> None:
        self._samples: dict[Clip, bytes] = {}
        self._decoding = threading.Lock()

    def samples(self, clip: Clip) -> bytes:
        if clip not in self._samples:
            with self._decoding:
                if clip not in self._samples:
                    self._samples[clip] = _load(clip)
        return self._samples[clip]

    def prepare(self, paths: list[Path]) -> None:
        """Decodes them in the background, so that no frame has to."""
        threading.Thread(target=lambda: list(map(self.samples, paths)), name="decoder", daemon=True).start()

    def forget_mods(self) -> None:
        with self._decoding:
            self._samples = {clip: samples for clip, samples in self._samples.items() if isinstance(clip, Path)}


def _load(clip: Clip) -> bytes:
    try:
        return decode(clip.read_bytes() if isinstance(clip, Path) else read_media(clip))
    except Exception as error:  # each decoder fails in its own way
        log.warning("the sound %s cannot be played: %s", clip.name if isinstance(clip, Path) else clip.member, error)
        return b""
