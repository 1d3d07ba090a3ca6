"""Which rules share a solution, and where it is kept. A server needs this and not NumPy."""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import replace

from gamenight.games.farkle.options import FarkleRules

MOST_TARGET = 20_000
_MOST_TO_STOP = 10_000
# The work grows with the biggest keep, and six 1s can be eight times three.
_MOST_COMBINATION, _MOST_THREE_ONES = 20_000, 5000
_VERSION = b"3"


@lru_cache(maxsize=64)
def nearest_solvable(rules: FarkleRules) -> FarkleRules:
    """The rules that stand in for these. Options that do not affect play are reset."""
    return replace(
        rules,
        target=min(rules.target, MOST_TARGET),
        entry=min(rules.entry, _MOST_TO_STOP),
        min_bank=min(rules.min_bank, _MOST_TO_STOP),
        three_ones=min(rules.three_ones, _MOST_THREE_ONES),
        straight=min(rules.straight, _MOST_COMBINATION),
        short_straight=min(rules.short_straight, _MOST_COMBINATION),
        three_pairs=min(rules.three_pairs, _MOST_COMBINATION),
        two_triplets=min(rules.two_triplets, _MOST_COMBINATION),
        four_and_pair=min(rules.four_and_pair, _MOST_COMBINATION),
        full_house=min(rules.full_house, _MOST_COMBINATION),
        no_score=min(rules.no_score, _MOST_COMBINATION),
        piggyback=False,
        three_farkles_penalty=0,
        ante=0,
        first_by="lot",
    )


def is_solvable(rules: FarkleRules) -> bool:
    return replace(rules, ante=0, first_by="lot") == nearest_solvable(rules)


def key_for(rules: FarkleRules) -> str:
    return hashlib.sha256(_VERSION + msgspec.json.encode(nearest_solvable(rules))).hexdigest()[:24]


def progress_of(rules: FarkleRules) -> float:
    with suppress(OSError, ValueError):
        done = float(path_for(rules, "progress").read_bytes())
        if 0 <= done <= 1:
            return done
    return 0.0


class ProgressNote:
    """Leaves the share done in a file, for a server to show while its worker solves."""

    def __init__(self, rules: FarkleRules) -> None:
        self._path, self._noted = path_for(rules, "progress"), 0.0

    def __call__(self, done: float) -> None:
        with suppress(OSError):
            if done == 1:
                self._path.unlink()
            elif done >= self._noted + 0.05:
                self._noted = done
                write_whole(self._path, b"%.2f" % done)


def path_for(rules: FarkleRules, ending: str) -> Path:
    folder = os.environ.get("GAMENIGHT_CACHE") or platformdirs.user_cache_dir("gamenight", False)
    return Path(folder) / f"farkle-{key_for(rules)}.{ending}"


def write_whole(path: Path, data: bytes) -> None:
    """Whole or not at all, as another process may be reading."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)  # Windows refuses while another process has `path` open.
    finally:
        draft.unlink(missing_ok=True)
