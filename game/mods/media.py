"""A card's own picture and sound."""

import functools
import io
import struct
import warnings
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

import assets
from components.definitions import Media
from game.mods.fields import Field
from game.mods.files import FolderFiles, ModFiles, ZipFiles, leaves_the_mod
from game.mods.limits import LARGEST_PICTURE_SIDE, LONGEST_NAME
from game.mods.problems import ContentError
from game.mods.suggestions import did_you_mean

if TYPE_CHECKING:
    from PIL.Image import Image

MUSIC = ("title", "map", "battle", "general", "police", "victory", "defeat")
PICTURE_FORMATS = ("PNG", "JPEG", "WEBP")
_SOUND_SIGNATURES = (b"RIFF", b"OggS", b"fLaC", b"ID3", b"\xff\xfb", b"\xff\xf3", b"\xff\xf2")


class MediaError(Exception):
    pass


def open_image(raw: bytes) -> "Image":
    """Reads only its header, so that a huge one is refused before it takes any memory."""
    from PIL import Image  # most commands never need it

    too_large = MediaError(f"is more than {LARGEST_PICTURE_SIDE} pixels on a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(raw), formats=PICTURE_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise MediaError("is not a PNG, JPEG or WebP picture") from None
    if max(image.size) > LARGEST_PICTURE_SIDE:
        raise too_large
    return image


def _check_picture(raw: bytes) -> None:
    try:
        open_image(raw).verify()
    except (OSError, ValueError, SyntaxError, IndexError, struct.error):
        raise MediaError("is damaged or cut short") from None


def _check_sound(raw: bytes) -> None:
    if not raw.startswith(_SOUND_SIGNATURES):
        raise MediaError("is not a WAV, Ogg Vorbis, FLAC or MP3 sound")


@functools.cache
def _shipped(pattern: str, *, by_folder: bool) -> tuple[str, ...]:
    paths = (Path(assets.__file__).parent / "pictures").glob(pattern)
    return tuple(sorted(path.parent.name if by_folder else path.stem for path in paths))


def _one_of_ours(field: Field, known: tuple[str, ...], what: str) -> str:
    name = field.text(LONGEST_NAME).strip()
    if name and name not in known:
        field.warn(f"'{name}' is not one of the game's {what}, so a stand-in is shown{did_you_mean(name, known)}")
    return name


def read_figure(field: Field, *, on_card: bool = True) -> str:
    """A card may also bear the picture of an item, a spell or a charm. Someone beside the board may not."""
    icons = _shipped("cards/*.webp", by_folder=False) if on_card else ()
    return _one_of_ours(field, _shipped("figures/*/rig.json", by_folder=True) + icons, "figures")


def read_backdrop(field: Field) -> str:
    return _one_of_ours(field, _shipped("backdrops/*/scene.json", by_folder=True), "backdrops")


def read_icon(field: Field, folder: str) -> str:
    return _one_of_ours(field, _shipped(f"{folder}/*.png", by_folder=False), f"icons for {folder}")


def read_music(field: Field) -> str:
    if (name := field.text(LONGEST_NAME).strip()) not in MUSIC:
        field.warn(f"'{name}' is not one of the game's pieces, so it is silent{did_you_mean(name, MUSIC)}")
    return name if name in MUSIC else "none"


def read_picture(field: Field) -> Media | None:
    return _read(field, _check_picture, "the card gets a generated picture")


def read_sound(field: Field) -> Media | None:
    return _read(field, _check_sound, "the card is silent")


def _read(field: Field, check: Callable[[bytes], object], instead: str) -> Media | None:
    """A path that leaves the mod is an error. A file that is missing or bad costs the card only that file."""
    name, namespace = field.text().strip(), field.document.namespace
    if leaves_the_mod(name):
        raise field.error(f"the path '{name}' leaves the mod; write it from the mod's top folder, with no '..'")
    if not name:
        return None
    if namespace is None or not isinstance(files := namespace.files, FolderFiles | ZipFiles):
        field.warn(f"a lone file cannot bring '{name}', so {instead}; put both in a folder", topic="lone file")
        return None
    if (member := _find(files, field, name)) is None:
        hint = namespace.suggester.did_you_mean("file", name, lambda: files.members)
        field.warn(f"'{name}' is not in the mod, so {instead}{hint}", topic="missing file")
        return None
    if (check, member) not in namespace.media_faults:
        namespace.media_faults[check, member] = _fault(files, member, check)
    if fault := namespace.media_faults[check, member]:
        field.warn(f"'{name}' {fault}, so {instead}", topic=fault)
        return None
    return Media(str(files.path.absolute()), member)


def _fault(files: ModFiles, member: str, check: Callable[[bytes], object]) -> str:
    try:
        check(files.read(member))
    except MediaError as error:
        return str(error)
    except ContentError as error:
        return error.problems[0].message
    return ""


def _find(files: ModFiles, field: Field, name: str) -> str | None:
    """From the top of the mod, or else from beside the file that names it."""
    beside = field.document.name.replace("\\", "/").removeprefix(files.shown("").replace("\\", "/")).lstrip("/")
    return files.find(name) or files.find(str(PurePosixPath(beside).parent / name))
