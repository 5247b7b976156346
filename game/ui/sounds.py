"""Music, effects and voices. Whatever cannot be played is logged once and left out."""

from collections.abc import Callable
from pathlib import Path

from components.definitions import CardDef, Media
from game.ui.audio import SOUNDS
from game.ui.audio.clips import Clips
from game.ui.audio.effects import Effects
from game.ui.audio.music import Music
from game.ui.audio.speaker import Speaker
from game.ui.audio.voices import read_voices

SETTLE_SECONDS = 0.5
"""Decoding ahead waits this long, to leave start-up alone."""


class Sounds:
    def __init__(self, folder: Path = SOUNDS, speaker: Speaker | None = None) -> None:
        speaker = speaker or Speaker()
        self._folder = folder
        self._voices = read_voices(folder / "voices.json")
        self._clips = Clips()
        self._music = Music(speaker, folder / "music")
        self._effects = Effects(speaker, self._clips)
        self._age = 0.0
        self.on_effect: Callable[[str], object] = str
        """Told the name of each, whatever the volume."""

    def play(self, sound: Media | None) -> None:
        """A mod's own sound."""
        if sound is not None:
            self._effects.play(sound)

    def effect(self, name: str) -> None:
        self.on_effect(name)
        self._effects.play(self._folder / "effects" / f"{name}.ogg")

    def voice(self, card: CardDef) -> None:
        """The card's own sound, else a spirit's voice. Any other card is silent."""
        if card.sound:
            self.play(card.sound)
        elif voice := self._voices.of(card):
            self._effects.play(self._folder / "voices" / f"{voice.name}.ogg", voice.pitch)

    def music(self, name: str | None) -> None:
        """Cross-fades to a piece, or to silence. It may be called every frame."""
        self._music.play(name)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._music.set_volume(_gain(music))
        self._effects.set_volume(_gain(effects))

    def forget_mods(self) -> None:
        """Their files may have changed."""
        self._clips.forget_mods()

    def update(self, seconds: float) -> None:
        if self._age < SETTLE_SECONDS <= self._age + seconds:
            self._clips.prepare([*self._folder.glob("effects/*.ogg"), *self._folder.glob("voices/*.ogg")])
        self._age += seconds
        self._music.update(seconds)
        self._effects.update(seconds)


def _gain(setting: float) -> float:
    """Curved, so that half the slider sounds about half as loud."""
    return float(min(1, max(0, setting)) ** 1.5)
