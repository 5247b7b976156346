import importlib
import shutil
import subprocess
import sys

import pytest

from tests.cli.conftest import spiritboard  # noqa: F401
from tests.docs.pages import DOCS


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder into which pip has installed the example code mod, with no network."""
    source = shutil.copytree(DOCS / "examples/dice_duel", tmp_path_factory.mktemp("source") / "dice_duel")
    target = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, "--target", target, source], check=True)
    return target


@pytest.fixture
def dice_duel(site, monkeypatch):
    """Installed, and neither turned on nor imported."""
    monkeypatch.syspath_prepend(site)
    importlib.invalidate_caches()
    yield site
    for module in [name for name in sys.modules if name.partition(".")[0] == "dice_duel"]:
        del sys.modules[module]
