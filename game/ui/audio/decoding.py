"""Turns a sound file into 16-bit stereo samples: a short one whole, a piece of music as it is needed."""

import logging
from collections.abc import Iterator
from itertools import islice

import miniaudio

RATE, CHANNELS, SAMPLE_BYTES = 44_100, 2, 2
BYTES_A_SECOND = RATE * CHANNELS * SAMPLE_BYTES
LONGEST_SECONDS = 10
_CHUNKS_A_SECOND = 10
_OGG_PAGE, _LAST_PAGE = b"OggS", 4

log = logging.getLogger(__name__)


def _chunks(raw: bytes) -> Iterator[bytes]:
    stream = miniaudio.stream_memory(raw, nchannels=CHANNELS, sample_rate=RATE, frames_to_read=RATE // _CHUNKS_A_SECOND)
    return (samples.tobytes() for samples in stream)


def decode(raw: bytes) -> bytes:
    """Only its beginning, so that a small file cannot unpack into a huge one."""
    if samples := b"".join(islice(_chunks(raw), LONGEST_SECONDS * _CHUNKS_A_SECOND)):
        return samples
    raise ValueError("it is empty")


class Loop:
    """A file without end: its first sample follows its last. pyglet's own looping leaves a gap."""

    def __init__(self, name: str, raw: bytes) -> None:
        self._name, self._raw = name, raw
        self._chunks = _chunks(raw)
        if raw.startswith(_OGG_PAGE) and not raw[raw.rfind(_OGG_PAGE) + 5] & _LAST_PAGE:
            raise ValueError("its end is missing")
        self._ready = bytearray()
        self._broken = False

    def read(self, size: int) -> bytes:
        """Called on pyglet's thread, which an exception would end."""
        try:
            while len(self._ready) < size and not self._broken:
                self._ready += next(self._chunks, b"") or self._start_again()
        except (miniaudio.MiniaudioError, ValueError) as error:
            log.warning("the sound %s cannot be played: %s", self._name, error)
            self._broken = True
        samples = bytes(self._ready[:size])
        del self._ready[:size]
        return samples

    def _start_again(self) -> bytes:
        self._chunks = _chunks(self._raw)
        if first := next(self._chunks, b""):
            return first
        raise ValueError("it is empty")
