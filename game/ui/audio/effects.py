"""The short sounds that are playing. However fast they are asked for, only a few sound at once."""

import io
import random
from dataclasses import dataclass

from game.ui.audio.clips import Clip, Clips
from game.ui.audio.decoding import BYTES_A_SECOND
from game.ui.audio.speaker import Playing, Speaker

SHORTEST_GAP = 0.07
MOST_AT_ONCE, MOST_ALIKE = 10, 3
PITCH_SPREAD, LEVEL_SPREAD = 0.02, 0.15
CROWDING = 0.85
"""Each sound that began in the last moment makes a new one this much softer, which keeps their sum from clipping."""
_MOMENT = 0.2
_GIVE_WAY_SECONDS = 0.05
_LATENCY = 0.25


@dataclass
class _Sound:
    clip: Clip
    playing: Playing
    level: float
    seconds_left: float
    age: float = 0
    giving_way: bool = False


class Effects:
    def __init__(self, speaker: Speaker, clips: Clips) -> None:
        self._speaker, self._clips = speaker, clips
        self._volume = 1.0
        self._sounds: list[_Sound] = []
        self._dice = random.Random()

    def play(self, clip: Clip, pitch: float = 1) -> None:
        heard = [sound for sound in self._sounds if not sound.giving_way]
        alike = [sound for sound in heard if sound.clip == clip]
        too_soon = alike and alike[-1].age < SHORTEST_GAP
        if too_soon or not self._volume or len(self._sounds) >= 2 * MOST_AT_ONCE:
            return
        if not (samples := self._clips.samples(clip)):
            return
        if len(alike) >= MOST_ALIKE or len(heard) >= MOST_AT_ONCE:
            oldest = alike[0] if len(alike) >= MOST_ALIKE else heard[0]
            oldest.giving_way, oldest.seconds_left = True, _GIVE_WAY_SECONDS
        pitch *= 1 + self._dice.uniform(-PITCH_SPREAD, PITCH_SPREAD)
        level = (1 - self._dice.uniform(0, LEVEL_SPREAD)) * CROWDING ** sum(sound.age < _MOMENT for sound in heard)
        if playing := self._speaker.start(io.BytesIO(samples).read, self._volume * level, pitch):
            self._sounds.append(_Sound(clip, playing, level, len(samples) / BYTES_A_SECOND / pitch + _LATENCY))

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for sound in self._sounds:
            if not sound.giving_way:
                sound.playing.set_volume(volume * sound.level)

    def update(self, seconds: float) -> None:
        for sound in self._sounds:
            sound.age += seconds
            sound.seconds_left -= seconds
            if sound.seconds_left <= 0:
                sound.playing.stop()
            elif sound.giving_way:
                sound.playing.set_volume(self._volume * sound.level * sound.seconds_left / _GIVE_WAY_SECONDS)
        self._sounds = [sound for sound in self._sounds if sound.seconds_left > 0]
