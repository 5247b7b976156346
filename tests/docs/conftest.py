import pytest

from tests.cli.conftest import spiritboard  # noqa: F401


@pytest.fixture
def mods(home):
    (home / "mods").mkdir(parents=True)
    return home / "mods"
