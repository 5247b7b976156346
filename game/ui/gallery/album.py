"""The folder of pictures, and what is known of them."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import Image


class Album:
    def __init__(self, folder: Path, parts: Iterable[str]) -> None:
        """Raises `OSError` at once if they cannot be written."""
        self.folder = folder
        self.files: list[Path] = []
        self.screens_shown: set[type] = set()
        self.warnings: list[str] = []
        for each in (folder, *(folder / part for part in parts)):
            each.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=each).close()

    def add(self, part: str, name: str, picture: Image.Image) -> None:
        """A name may hold a mod's id, so it is made safe for any file system, and kept apart from its like."""
        stem = re.sub(r"[^a-z0-9_]+", "-", name.lower())[:100]
        while (path := self.folder / part / f"{stem}.png") in self.files:
            stem += "_"
        picture.save(path, compress_level=1)  # the default takes four times as long, to save a tenth
        self.files.append(path)
