import pyglet
import pytest

import game.ui  # noqa: F401 - it keeps pyglet from opening a hidden window

pyglet.options.audio = ("silent",)


class Heard:
    def __init__(self, read, volume, pitch):
        self.read, self.volume, self.pitch, self.stopped = read, volume, pitch, False

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.stopped = True


class Ear:
    """Stands in for the speaker."""

    def __init__(self):
        self.heard = []

    def start(self, read, volume, pitch=1):
        self.heard.append(Heard(read, volume, pitch))
        return self.heard[-1]

    @property
    def sounding(self):
        return [sound for sound in self.heard if not sound.stopped]


@pytest.fixture
def ear():
    return Ear()
