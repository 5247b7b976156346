"""A card's own picture and sound."""

import io
import warnings
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from components.definitions import Media
from game.mods.fields import Field, did_you_mean
from game.mods.files import FolderFiles, ModFiles, ZipFiles, leaves_the_mod
from game.mods.limits import LARGEST_PICTURE_SIDE
from game.mods.problems import ContentError

if TYPE_CHECKING:
    from PIL.Image import Image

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


def _check_sound(raw: bytes) -> None:
    if not raw.startswith(_SOUND_SIGNATURES):
        raise MediaError("is not a WAV, Ogg Vorbis, FLAC or MP3 sound")


def read_picture(field: Field) -> Media | None:
    return _read(field, open_image, "the card gets a generated picture")


def read_sound(field: Field) -> Media | None:
    return _read(field, _check_sound, "the card is silent")


def _read(field: Field, check: Callable[[bytes], object], instead: str) -> Media | None:
    """A path that leaves the mod is an error. A file that is missing or bad costs the card only that file."""
    name, files = field.text().strip(), field.document.namespace and field.document.namespace.files
    if leaves_the_mod(name):
        raise field.error(f"the path '{name}' leaves the mod")
    if not isinstance(files, FolderFiles | ZipFiles):
        field.warn(f"a lone file cannot bring '{name}', so {instead}; put both in a folder", topic="lone file")
    elif (member := _find(files, field, name)) is None:
        field.warn(f"'{name}' is not in the mod, so {instead}{did_you_mean(name, files.members)}", topic="missing file")
    else:
        try:
            check(files.read(member))
            return Media(str(files.path.absolute()), member)
        except MediaError as error:
            field.warn(f"'{name}' {error}, so {instead}")
        except ContentError as error:
            field.warn(f"'{name}' {error.problems[0].message}, so {instead}")
    return None


def _find(files: ModFiles, field: Field, name: str) -> str | None:
    """From the top of the mod, or else from beside the file that names it."""
    beside = field.document.name.replace("\\", "/").removeprefix(files.shown("").replace("\\", "/")).lstrip("/")
    return files.find(name) or files.find(str(PurePosixPath(beside).parent / name))
