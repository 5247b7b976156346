import pytest

from tests.mods.modding import Loaded, write, write_folder


@pytest.fixture
def lone(tmp_path):
    """Loads one file as the mod `m`."""
    return lambda value: Loaded(write(tmp_path / "m.json", value))


@pytest.fixture
def several(tmp_path):
    """Loads a lone file for each keyword argument."""
    return lambda disabled=(), **mods: Loaded(
        *(write(tmp_path / f"{name}.json", value) for name, value in mods.items()), disabled=disabled
    )


@pytest.fixture
def packed(tmp_path):
    """Loads a folder of files as the mod `m`."""
    return lambda files: Loaded(write_folder(tmp_path / "m", files))
