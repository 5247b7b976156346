import pytest

from game.mods.loader import load_catalog

pytest.register_assert_rewrite("tests.cards", "tests.duel", "tests.scene", "tests.journey", "tests.mods.modding")
pytest.register_assert_rewrite("tests.fray", "tests.stories")


@pytest.fixture(scope="session")
def catalog():
    """The base game."""
    return load_catalog()[0]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the player's own saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPIRITBOARD_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")  # or a first start would follow the machine
    return folder
