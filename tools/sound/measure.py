"""Measures the committed sounds as the game decodes them: python -m tools.sound.measure [--spectrograms FOLDER]"""

import argparse
import sys
from pathlib import Path

import numpy as np
import soundfile

from tools.sound.dsp import RATE, Arr, frames, highpass
from tools.sound.levels import in_decibels, loudest_moment, loudness, true_peak
from tools.sound.output import SOUNDS, decoded
from tools.sound.spectrogram import sheet

HIGHEST_PEAK, MOST_DC, LOUDEST_SEAM = -1, -55, -55


def seam(stereo: Arr) -> tuple[float, float]:
    """The peak above 6 kHz, in dB, where the end meets the beginning and in the 40 ms before."""
    half, near = frames(0.1), frames(0.001)
    treble = np.abs(highpass(np.concatenate([stereo[:, -half:], stereo[:, :half]], 1), 6000, 4))
    at_seam, before = treble[:, half - near : half + near], treble[:, half - 40 * near : half - near]
    return in_decibels(at_seam.max()), in_decibels(before.max())


def report(path: Path, stereo: Arr) -> bool:
    """Prints one row, and says whether the sound is within bounds."""
    loops = path.parent.name == "music"
    lufs = loudness(stereo) if loops else loudest_moment(stereo)
    peak, clipped = true_peak(stereo), int(np.sum(np.abs(stereo) >= 1))
    offset = in_decibels(np.abs(stereo.mean(1)).max())
    name, seconds = f"{path.parent.name}/{path.stem}", stereo.shape[1] / RATE
    row = f"{name:24}{seconds:8.2f}{lufs:7.1f}{peak:7.1f}{clipped:8}{offset:6.0f}"
    good = peak <= HIGHEST_PEAK and offset <= MOST_DC
    if loops:
        click, before = seam(stereo)
        extra = stereo.shape[1] - soundfile.info(path).frames
        row += f"{click:7.0f}{before:7.0f}{extra:7}"
        good = good and click <= LOUDEST_SEAM and not extra
    print(row if good else f"{row}  OUT OF BOUNDS")
    return good


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound.measure", description="Measure assets/sounds/.")
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER", help="also draw a sheet for each group")
    folder = parser.parse_args().spectrograms
    print(f"{'':24}{'seconds':>8}{'LUFS':>7}{'dBTP':>7}{'clipped':>8}{'DC':>6}{'seam':>7}{'before':>7}{'extra':>7}")
    verdicts = []
    for group, columns in (("music", 1), ("effects", 7), ("voices", 7)):
        sounds = {path: decoded(path.read_bytes()) for path in sorted(SOUNDS.glob(f"{group}/*.ogg"))}
        verdicts += [report(path, stereo) for path, stereo in sounds.items()]
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            sheet({path.stem: stereo for path, stereo in sounds.items()}, columns).save(folder / f"{group}.png")
    print(f"{len(verdicts)} files, {sum(path.stat().st_size for path in SOUNDS.rglob('*.ogg')) / 1e6:.2f} MB")
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
