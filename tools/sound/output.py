"""Writes and reads the Ogg Vorbis files under assets/sounds."""

import io
from pathlib import Path

import miniaudio
import numpy as np
import soundfile

from tools.sound.dsp import RATE, Arr

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
COMPRESSION = 0.72


def decoded(raw: bytes) -> Arr:
    """By the game's own decoder, but not clipped to 16 bits."""
    chunks = miniaudio.stream_memory(raw, miniaudio.SampleFormat.FLOAT32, 2, RATE, frames_to_read=16_384)
    return np.concatenate([np.asarray(chunk) for chunk in chunks]).reshape(-1, 2).T.astype(float)


def save(path: Path, stereo: Arr) -> bool:
    """Whether it changed. Samples are compared, since the encoder gives every file a random serial number."""
    if not np.isfinite(stereo).all():  # the encoder would write silence
        raise ValueError(f"{path.name} has samples that are not numbers")
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 2, "VORBIS", format="OGG", compression_level=COMPRESSION) as file:
        for start in range(0, stereo.shape[1], RATE):  # libsndfile overflows its stack on a long write
            file.write(stereo[:, start : start + RATE].T)
    if _holds(path, decoded(buffer.getvalue())):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(buffer.getvalue())
    return True


def _holds(path: Path, samples: Arr) -> bool:
    try:
        return np.array_equal(decoded(path.read_bytes()), samples)
    except (OSError, ValueError, miniaudio.MiniaudioError):
        return False
