"""Keeps the tests, and the servers that they start, out of the user's own cache folder."""

import os
from pathlib import Path

os.environ["GAMENIGHT_CACHE"] = str(Path(__file__).parents[1] / ".pytest_cache" / "gamenight")
