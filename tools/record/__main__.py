"""Films start-up and play, from the title to a clash: `python -m tools.record OUT.mp4`.

The game runs as a process on an X server of its own, and is played with the mouse. A contact sheet is saved beside the
film. Under ten frames a second the game slows down, and the film is that much longer.
"""

import argparse
import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import pyglet

from game.cli.play import LANGUAGES
from game.mods.loader import load_catalog
from game.saves.files import PlayerFiles
from game.saves.settings import Settings
from tools.record import film, plan
from tools.record.desktop import RecordingError, came_true, private_desktop, running, wait_until

PROGRAMS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "ffmpeg": "ffmpeg", "ffprobe": "ffmpeg"}
"""With the Debian package of each."""
SHORTEST_PLAY, LAST_LOOK = 20, 0.3
ROOT = Path(__file__).parents[2]
_OPENAL = "[general]\ndrivers = wave\nchannels = stereo\nsample-type = int16\n[wave]\nfile = {}\n"


class Take(NamedTuple):
    reel: Path
    wave: Path
    moments: dict[str, float]
    """Times of day."""
    mishaps: list[str]
    """What cut the play short. The film is made all the same, to show it."""


def shoot(scratch: Path, settings: Settings) -> Take:
    os.environ["SPIRITBOARD_HOME"] = str(scratch / "home")
    PlayerFiles().settings.write(settings)
    catalog, take = load_catalog()[0], Take(scratch / "reel.mkv", scratch / "mix.wav", {}, [])
    game_command = [sys.executable, "-m", "game", "--seed", plan.quickest_seed(catalog)]
    (scratch / "alsoft.conf").write_text(_OPENAL.format(take.wave))

    def note(moment: str) -> None:
        take.moments.setdefault(moment, time.time())

    with private_desktop(scratch) as desktop:
        os.environ["DISPLAY"], pyglet.options.audio = desktop.display, ("silent",)
        from tools.record.player import Player  # it imports arcade, which reads both

        player = Player(catalog, desktop)
        sound = {"ALSOFT_CONF": str(scratch / "alsoft.conf"), "ALSOFT_DRIVERS": "wave", "PYGLET_AUDIO": "openal,silent"}
        with film.filming(desktop, take.reel), running(game_command, env=desktop.environment | sound, cwd=ROOT) as game:
            note("start")

            def has_opened() -> bool:
                if game.poll() is not None:
                    raise RecordingError(f"the game stopped with status {game.returncode}")
                if take.wave.exists():
                    note("sound")
                return desktop.has_window("Spiritboard")

            wait_until(has_opened, "the game has opened its window")
            try:
                player.play_to_a_clash(note)
                time.sleep(max(LAST_LOOK, take.moments["title"] + SHORTEST_PLAY - time.time()))
            except RecordingError as error:
                take.mishaps.append(str(error))
            note("end")
            desktop.close_window()
            came_true(lambda: game.poll() is not None, 10)  # the wave file is whole once the game has closed it
    return take


def develop(take: Take, out: Path) -> None:
    zero = film.began_at(take.reel)
    at = {moment: when - zero for moment, when in take.moments.items()}
    sound = (take.wave, at.pop("sound")) if "sound" in at else None
    film.print_film(take.reel, sound, at["end"], out)
    film.contact_sheet(out, at["end"]).save(sheet := out.with_suffix(".png"))
    changes, played = film.new_frames(take.reel), at["end"] - at["title"]
    rate = sum(at["title"] <= second < at["end"] for second in changes) / played
    print(f"{out} and {sheet}: {played:.1f} s of play, {'with' if sound else 'without'} sound")
    print(", ".join(f"{moment} at {second:.1f} s" for moment, second in at.items()))
    print(f"{rate:.1f} new frames a second, of the {film.RATE} that are filmed")
    if take.mishaps:
        raise RecordingError(*take.mishaps)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.record", description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT.mp4")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--low-effects", action="store_true", help="the game's setting for software GL")
    arguments = parser.parse_args()
    out = arguments.out.absolute()
    if out.suffix.lower() != ".mp4":
        parser.error(f"expected a name that ends in .mp4, found '{arguments.out}'")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        packages = " ".join(dict.fromkeys(PROGRAMS[program] for program in missing))
        print(f"{', '.join(missing)} not found: on Debian or Ubuntu, install {packages}", file=sys.stderr)
        return 1
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its processes are ended then too
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out.parent).close()
        with tempfile.TemporaryDirectory() as scratch:
            develop(shoot(Path(scratch), Settings(language=arguments.lang, low_effects=arguments.low_effects)), out)
    except (RecordingError, OSError) as error:
        print(f"the recording failed: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
