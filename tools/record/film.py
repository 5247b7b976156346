"""ffmpeg's part: filming the desktop, and making the mp4 and its contact sheet."""

import io
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from PIL import Image

from game.ui.gallery import sheets
from game.ui.geometry import HEIGHT, WIDTH
from tools.record.desktop import Desktop, RecordingError, running, wait_until

RATE = 30
STILLS = 30
_FFMPEG = ("ffmpeg", "-v", "error", "-nostdin", "-y")


@contextmanager
def filming(desktop: Desktop, reel: Path) -> Iterator[None]:
    """Without loss, so that a repeated frame can be told from a new one. Frames bear the time of day."""
    source = ("-f", "x11grab", "-framerate", RATE, "-video_size", f"{WIDTH}x{HEIGHT}", "-i", desktop.display)
    codec = ("-c:v", "libx264rgb", "-preset", "ultrafast", "-qp", 0, "-threads", 1)
    with running([*_FFMPEG, "-probesize", 32, "-copyts", *source, *codec, reel]) as ffmpeg:
        wait_until(lambda: reel.exists() or ffmpeg.poll() is not None, "ffmpeg has started")
        if ffmpeg.poll() is not None:
            raise RecordingError("this ffmpeg cannot film: it needs x11grab and libx264")
        yield


def began_at(reel: Path) -> float:
    """As `time.time` tells it."""
    return float(_run("ffprobe", "-v", "error", "-show_entries", "format=start_time", "-of", "csv=p=0", reel))


def new_frames(reel: Path) -> list[float]:
    """The seconds at which the picture changed, if only by a move of the pointer."""
    lines = _run(*_FFMPEG, "-i", reel, "-r", RATE, "-f", "framecrc", "-").decode().splitlines()
    frames = [line.split(",") for line in lines if not line.startswith("#")]
    return [int(next(alike)[2]) / RATE for _, alike in groupby(frames, key=lambda frame: frame[-1])]


def print_film(reel: Path, sound: tuple[Path, float] | None, seconds: float, out: Path) -> None:
    """`sound` is a wave file, and the second of the film at which it begins."""
    track = ("-i", sound[0], "-af", f"adelay={max(0, round(sound[1] * 1000))}:all=1", "-c:a", "aac") if sound else ()
    picture = ("-c:v", "libx264", "-preset", "veryfast", "-crf", 20, "-pix_fmt", "yuv420p", "-r", RATE)
    _run(*_FFMPEG, "-i", reel, *track, *picture, "-t", seconds, "-movflags", "+faststart", "-f", "mp4", out)


def contact_sheet(film: Path, seconds: float) -> Image.Image:
    step, cells = seconds / STILLS, []
    stills = io.BytesIO(_run(*_FFMPEG, "-i", film, "-vf", f"fps=1/{step}", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"))
    while len(cells) < STILLS and (pixels := stills.read(WIDTH * HEIGHT * 3)):
        cells.append(
            sheets.thumbnail(Image.frombytes("RGB", (WIDTH, HEIGHT), pixels), f"{(len(cells) + 0.5) * step:.1f} s")
        )
    return sheets.tiled(cells, sheets.COLUMNS)


def _run(*command: object) -> bytes:
    done = subprocess.run(list(map(str, command)), capture_output=True, check=False)
    if done.returncode:
        raise RecordingError(f"{command[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
