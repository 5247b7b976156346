"""The only place that touches pyglet's sound driver."""

import atexit
import logging
import sys
from collections.abc import Callable
from typing import Protocol

from pyglet.media import Player, Source, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat

from game.ui.audio.decoding import CHANNELS, RATE, SAMPLE_BYTES

Read = Callable[[int], bytes]
"""Gives as many bytes of samples as it is asked for, and fewer only at the end."""

log = logging.getLogger(__name__)


class Playing(Protocol):
    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


_sounding: set[Playing] = set()
"""Kept from the garbage collector, which might free a player on pyglet's own thread and deadlock it."""


@atexit.register
def _stop_all() -> None:
    for playing in list(_sounding):
        playing.stop()


class Speaker:
    """There is one at a time: a new one silences the last."""

    def __init__(self) -> None:
        _stop_all()
        self._broken = False
        if type(get_audio_driver()).__name__ == "SilentDriver":  # type: ignore[no-untyped-call]
            log.info("there is no sound device, so the game is silent")

    def start(self, read: Read, volume: float, pitch: float = 1) -> Playing | None:
        if self._broken:
            return None
        try:
            return _Channel(read, volume, pitch)
        except Exception as error:  # each sound driver fails in its own way
            log.warning("the sound device has failed, so the game is silent: %s", error)
            self._broken = True
            return None


class _Samples(Source):
    def __init__(self, read: Read) -> None:
        self.audio_format = AudioFormat(CHANNELS, SAMPLE_BYTES * 8, RATE)  # type: ignore[assignment]
        self._read = read

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        samples = self._read(num_bytes)
        return AudioData(samples, len(samples)) if samples else None


class _Channel(Player):
    def __init__(self, read: Read, volume: float, pitch: float) -> None:
        super().__init__()
        self.volume, self.pitch = volume, pitch
        self.queue(_Samples(read))
        self.play()
        _sounding.add(self)

    def set_volume(self, volume: float) -> None:
        self.volume = volume

    def stop(self) -> None:
        self.pause()
        if driver := self._audio_player:
            driver.clear()  # or pyglet's OpenAL driver leaks the buffers that were still queued
        self.delete()
        _sounding.discard(self)

    def on_eos(self) -> None:
        """Its owner stops it."""

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        # pyglet drops and repeats samples to keep time with a video's clock. That clicks, above all at another pitch.
        if driver := self._audio_player:
            driver.desync_bytes_minor = driver.desync_bytes_critical = sys.maxsize
