"""Records the game's real mix through OpenAL Soft's wave driver and examines it: python -m tools.sound.record

It plays one piece past its end, cross-fades to another, and then asks for effects far too fast. It takes 90 seconds.
"""

import itertools
import multiprocessing
import os
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import correlate

from tools.sound.dsp import RATE, Arr, frames
from tools.sound.levels import in_decibels, loudest_moment, true_peak
from tools.sound.output import SOUNDS, decoded

FIRST, SECOND = "victory", "battle"
STORM = ("slash", "blow_heavy", "king_hit", "layer_break", "fall", "blow_light", "candle_out", "card_place")
PAST_THE_END, FADING, STORMING = 4, 4, 6
_CONFIGURATION = f"""
[general]
drivers = wave
channels = stereo
sample-type = float32
frequency = {RATE}
output-limiter = false
[wave]
file = {{}}
"""


def perform(first_seconds: float) -> None:
    """In a process of its own, since the recording is complete only when the driver closes."""
    from pyglet.media import get_audio_driver

    from game.ui.sounds import Sounds

    sounds, names = Sounds(), itertools.cycle(STORM)

    def run(piece: str, seconds: float, storm: bool = False) -> None:
        began = last = time.perf_counter()
        costs = []
        while last - began < seconds:
            time.sleep(1 / 60)
            now, spent = time.perf_counter(), time.thread_time()
            sounds.music(piece)
            if storm:
                sounds.effect(next(names))
            sounds.update(now - last)
            costs.append((time.thread_time() - spent) * 1000)
            last = now
        median, most = np.median(costs), max(costs)
        print(f"{piece}{' and effects' * storm}: {median:.2f} ms of processor time a frame, at most {most:.2f}")

    print(f"driver: {type(get_audio_driver()).__name__}")
    run(FIRST, first_seconds)
    run(SECOND, FADING)
    run(SECOND, STORMING, storm=True)


def record(first_seconds: float) -> Arr:
    with tempfile.TemporaryDirectory() as folder:
        configuration, wave = Path(folder, "alsoft.conf"), Path(folder, "mix.wav")
        configuration.write_text(_CONFIGURATION.format(wave))
        os.environ.update(ALSOFT_CONF=str(configuration), PYGLET_AUDIO="openal", PYGLET_SHADOW_WINDOW="0")
        process = multiprocessing.get_context("spawn").Process(target=perform, args=(first_seconds,))
        process.start()
        process.join()
        return soundfile.read(wave)[0].T


def aligned(mix: Arr, piece: Arr, near: float) -> tuple[int, Arr]:
    """Where the piece begins in the mix, and the mix as it would be with that piece alone, looping perfectly."""
    skip, since = frames(2), max(0, frames(near - 1))
    match = correlate(mix[0, since : since + frames(7)], piece[0, skip : 2 * skip], "valid")
    start = since + int(np.argmax(match)) - skip
    return start, piece[:, (np.arange(mix.shape[1]) - start) % piece.shape[1]]


def main() -> None:
    first, second = (decoded((SOUNDS / "music" / f"{name}.ogg").read_bytes()) for name in (FIRST, SECOND))
    first_seconds = first.shape[1] / RATE + PAST_THE_END
    mix = record(first_seconds)
    start, looped = aligned(mix, first, 0)
    change, following = aligned(mix, second, first_seconds)

    steady = slice(start + frames(2), change - frames(0.2))
    routing = np.linalg.lstsq(looped[:, steady].T, mix[:, steady].T)[0].T
    looped, following = routing @ looped, routing @ following
    error = np.abs(mix - looped)[:, steady].max()
    print(f"largest difference from a perfect loop, through the seam: {in_decibels(error):.0f} dB")

    print(f"seconds after the change, and the gains of {FIRST} and {SECOND}:")
    for seconds in (-0.3, 0.1, 0.3, 0.6, 0.9, 1.2, 1.6, 2):
        window = slice(change + frames(seconds), change + frames(seconds + 0.05))
        old, new = np.linalg.lstsq(np.array([looped[0, window], following[0, window]]).T, mix[0, window])[0]
        print(f"{seconds:6.1f}{old:7.2f}{new:7.2f}")

    storm = mix[:, change + frames(FADING) :]
    print(f"60 effects a second over the music: {loudest_moment(storm):.1f} LUFS at most, {true_peak(storm):.1f} dBTP")


if __name__ == "__main__":
    main()
