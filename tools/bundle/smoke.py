"""Tries a packed bundle as a player would have it: unpacked somewhere else, with no Python to be found."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab, ImageStat

from tools.bundle import DIST, FOLDER, ROOT, command_in

PATIENCE = 180
_MOD, _CARD = "tofu_boy.json", "tofu_boy:tofu_kozo"
_KEPT_VARIABLES = ("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "LP_NUM_THREADS")
_SIM = ("sim", "run", "--count", "2", "--seed", "1", "--agent", "random", "--json")


class SmokeError(Exception):
    pass


def _expect(holds: object, complaint: str) -> None:
    if not holds:
        raise SmokeError(complaint)


class Unpacked:
    def __init__(self, archive: Path, scratch: Path) -> None:
        _expect(archive.is_file(), f"{archive} has not been built")
        shutil.unpack_archive(archive, scratch / "霊 games")
        self.folder, self.home = scratch / "霊 games" / FOLDER, scratch / "home"
        (self.home / "mods").mkdir(parents=True)
        self.environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        self.environment |= {"PATH": str(scratch / "nothing"), "HOME": str(scratch), "SPIRITBOARD_HOME": str(self.home)}

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        command, pipes = [command_in(self.folder), *arguments], {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=self.environment, cwd=self.home, **pipes)

    def finish(self, program: subprocess.Popen[bytes]) -> str:
        try:
            said, complained = (text.decode(errors="replace") for text in program.communicate(timeout=PATIENCE))
        finally:
            program.kill()
        _expect(
            not program.returncode and not complained, f"{program.args[1:]} gave {program.returncode}: {complained}"
        )
        return said

    def ask(self, *arguments: str) -> dict:
        return json.loads(self.finish(self.start(*arguments)))


def smoke_test(archive: Path, *, window: bool) -> Iterator[str]:
    """Yields what has passed, and raises `SmokeError` at the first thing that does not."""
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Unpacked(archive, Path(scratch))
        yield from _commands(bundle)
        if window:
            yield from _under_xvfb(bundle)


def _commands(bundle: Unpacked) -> Iterator[str]:
    base = bundle.ask("check", "--json")
    _expect(base["cards"] and not base["errors"], f"check says {base}")
    yield f"check: {base['cards']} cards"

    shutil.copy(bundle.folder / "docs/examples" / _MOD, bundle.home / "mods")
    _expect(_CARD in [card["id"] for card in bundle.ask("content", "--json")["spirits"]], "the JSON mod is not loaded")
    yield "a JSON mod is loaded"

    source = subprocess.run(
        [sys.executable, "-m", "game", *_SIM],
        env=os.environ | {"SPIRITBOARD_HOME": str(bundle.home)},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    runs = bundle.ask(*_SIM, "--jobs", "2")["runs"]
    _expect(runs == json.loads(source.stdout)["runs"], f"sim gives other runs than the source does: {runs}")
    yield "sim --jobs 2 ends in the same states as the source"

    bundle.ask("sim", "battle", "--count", "1", "--agent", "adept", "--versus", "random", "--json")
    yield "a searching opponent finds its weights and plays a battle"

    shutil.copytree(bundle.folder / "docs/examples/dice_duel/dice_duel", bundle.home / "plugins/dice_duel")
    bundle.finish(bundle.start("mod", "enable", "dice_duel", "--trust"))
    bundle.ask("sim", "encounter", "village:wolf", "--core", "dice", "--count", "1", "--json")
    yield "a code mod's battle core is played"


def _under_xvfb(bundle: Unpacked) -> Iterator[str]:
    _expect(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool are needed, or else --no-window")
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server, os.fdopen(reader) as told:
        os.close(writer)
        try:
            bundle.environment["DISPLAY"] = f":{told.readline().strip()}"
            yield _play(bundle, "title", ("--lang", "ja"), "Return", lambda: (bundle.home / "run.json").exists())
            yield _play(bundle, "battle", ("try", _CARD), "f", lambda: _speed_of(bundle) > 1)
        finally:
            server.terminate()


def _speed_of(bundle: Unpacked) -> int:
    path = bundle.home / "settings.json"
    return json.loads(path.read_bytes()).get("speed", 1) if path.exists() else 1


def _play(bundle: Unpacked, name: str, arguments: tuple[str, ...], key: str, answered: Callable[[], bool]) -> str:
    """Waits for a moving picture, keeps it, and presses a key until it has had its effect."""
    display, program = bundle.environment["DISPLAY"], bundle.start(*arguments, "--quit-after", "20")

    def wait_until(condition: Callable[[], object], what: str) -> None:
        while not condition():
            if program.poll() is not None:
                bundle.finish(program)
                raise SmokeError(f"the {name} closed before {what}")
            time.sleep(1)

    def picture() -> Image.Image:
        return ImageGrab.grab(xdisplay=display)

    def press() -> bool:
        subprocess.run(
            ["xdotool", "mousemove", "640", "5", "key", key], env=os.environ | {"DISPLAY": display}, check=True
        )
        return answered()

    try:
        wait_until(lambda: ImageStat.Stat(picture().convert("L")).stddev[0] > 15, "it drew anything")
        first = picture()
        wait_until(lambda: ImageChops.difference(first, picture()).getbbox(), "it moved")
        time.sleep(2)
        picture().save(DIST / f"smoke-{name}.png")
        mapped = Path(f"/proc/{program.pid}/maps").read_text(encoding="utf-8").splitlines()
        strangers = {line.split(maxsplit=5)[-1] for line in mapped if "python" in line and FOLDER not in line}
        _expect(not strangers, f"it uses a Python outside the bundle: {strangers}")
        wait_until(press, f"it answered the key {key}")
        bundle.finish(program)
    finally:
        program.kill()
    return f"the {name} is drawn and answers a key (dist/smoke-{name}.png)"
