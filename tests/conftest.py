"""What the whole run shares."""

import gc
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# Keeps the tests, and the servers that they start, out of the user's own cache folder.
os.environ["GAMENIGHT_CACHE"] = str(ROOT / ".pytest_cache" / "gamenight")
# numpy's spare threads spin as they start, which is a third of the cost of each program started.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Every worker holds the whole suite in memory, so frequent searches for garbage are slow.
gc.set_threshold(20_000, 10, 50)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker is left to finish it alone."""
    items.sort(key=lambda item: item.path.name != "test_night_of_nine.py")


@pytest.fixture(scope="session")
def client_folder(tmp_path_factory):
    """The client in GAMENIGHT_CLIENT, or else a fresh build, so that no stale one is tested."""
    if built := os.environ.get("GAMENIGHT_CLIENT"):
        return built
    folder = str(tmp_path_factory.mktemp("client"))
    env = os.environ | {"GAMENIGHT_CLIENT": folder}
    subprocess.run(
        [shutil.which("npm") or "npm", "run", "build"], cwd=ROOT / "web", env=env, check=True
    )
    return folder
