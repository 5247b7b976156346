"""The sounds that mods give their cards. One that cannot be played is logged and left out."""

import io
import logging
import wave

import miniaudio
import pyglet

from components.definitions import Media
from game.mods.files import read_media

RATE, CHANNELS, SAMPLE_BYTES = 44_100, 2, 2
LONGEST_SECONDS = 10
_CHUNK_FRAMES = RATE // 10

log = logging.getLogger(__name__)


class Sounds:
    def __init__(self) -> None:
        self._sources: dict[Media, pyglet.media.Source | None] = {}

    def play(self, sound: Media | None) -> None:
        if sound is None:
            return
        try:
            if sound not in self._sources:
                self._sources[sound] = None  # a bad file is tried only once
                self._sources[sound] = decode(read_media(sound))
            if source := self._sources[sound]:
                source.play()
        except Exception as error:  # each decoder and each sound driver fails in its own way
            log.warning("the sound %s cannot be played: %s", sound.member, error)


def decode(raw: bytes) -> pyglet.media.Source:
    """Only its beginning, so that a small file cannot unpack into a huge one."""
    chunks = miniaudio.stream_memory(raw, nchannels=CHANNELS, sample_rate=RATE, frames_to_read=_CHUNK_FRAMES)
    with wave.open(buffer := io.BytesIO(), "wb") as plain:
        plain.setparams((CHANNELS, SAMPLE_BYTES, RATE, 0, "NONE", ""))
        for _, samples in zip(range(LONGEST_SECONDS * RATE // _CHUNK_FRAMES), chunks, strict=False):
            plain.writeframes(samples.tobytes())
    return pyglet.media.load("sound.wav", io.BytesIO(buffer.getvalue()), streaming=False)
