"""Pictures of sounds: pitch from 40 Hz to 16 kHz on a musical scale, over the outline of the wave."""

import numpy as np
from PIL import Image, ImageDraw

from tools.sound.dsp import RATE, Arr

WIDTH, HEIGHT, WAVE = 1890, 230, 36
RANGE = 75
"""In dB below the sound's strongest point."""
_COLOURS = ((0, 0, 6), (50, 14, 100), (175, 50, 95), (248, 140, 30), (255, 255, 200))


def spectrogram(stereo: Arr, width: int, height: int = HEIGHT) -> Image.Image:
    mono = stereo.mean(0)
    window = 4096 if mono.size > 8 * RATE else 1024
    starts = np.linspace(0, mono.size - 1, width).astype(int)
    slices = np.pad(mono, window // 2)[starts[:, None] + np.arange(window)]
    spectrum = np.abs(np.fft.rfft(slices * np.hanning(window), 8192))
    rows = (np.geomspace(40, 16_000, height) * 8192 / RATE).astype(int)
    strength = np.maximum.reduceat(spectrum, rows, axis=1).T[::-1]
    shade = 1 + 20 * np.log10(strength / strength.max() + 1e-9) / RANGE
    colours = np.dstack([np.interp(shade, np.linspace(0, 1, 5), channel) for channel in zip(*_COLOURS, strict=True)])
    outline = np.arange(WAVE)[::-1, None] < np.maximum.reduceat(np.abs(mono), starts) * WAVE * 1.5
    return Image.fromarray(np.vstack([colours, outline[..., None] * np.array((130, 190, 200))]).astype(np.uint8))


def sheet(sounds: dict[str, Arr], columns: int) -> Image.Image:
    width, height = WIDTH // columns, HEIGHT + WAVE + 4
    picture = Image.new("RGB", (WIDTH, height * -(-len(sounds) // columns)), "grey")
    for index, (name, stereo) in enumerate(sounds.items()):
        x, y = index % columns * width, index // columns * height
        picture.paste(spectrogram(stereo, width - 4), (x, y))
        ImageDraw.Draw(picture).text((x + 4, y + 2), f"{name} {stereo.shape[1] / RATE:.1f} s", font_size=14)
    return picture
