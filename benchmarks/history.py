"""How long History's queries take in a store of 10,000 games: `python -m benchmarks.history`."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import cycle, pairwise
from pathlib import Path

from gamenight.family import amending, history
from gamenight.tables import lobby, store
from gamenight.tables.database import Database, Statement
from gamenight.tables.hall import Hall
from gamenight.tables.setup import Settings

GAMES = 10_000
RUNS = 7


def finished_games() -> list[Statement]:
    plans = [lobby.SeatPlan(name=name) for name in ("Ann", "Bo", "Cy", "Di")]
    setup = lobby.start(lobby.arrange("farkle", "pad", None, plans, Settings(), "key"))
    log = setup.new_log()
    list(log.replay((None, move) for move in ["first 0", "turn 10000", *["turn 0"] * 3]))
    return [
        statement
        for code in (f"{number:05}" for number in range(GAMES))
        for statement in (
            store.insert_table(code, setup),
            store.insert_entry(code, 1, log.events, None, None),
            store.update_table(code, 1, setup, "over"),
            *store.replace_results(code, setup, log.game, log.state),
        )
    ]


async def _measure(hall: Hall) -> None:
    await hall.database.write(finished_games())
    read, names = hall.database.read, pairwise(cycle(["Bo", "Beau"]))
    jobs: dict[str, Callable[[], Awaitable[object]]] = {
        "A page of games": lambda: read(lambda db: history.games(db, "", "")),
        "Everyone's totals": lambda: read(history.people),
        "One person's figures": lambda: read(lambda db: history.career(db, "Ann")),
        "A name corrected in every game": lambda: amending.rename(hall, *next(names), merge=False),
    }
    for title, job in jobs.items():
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            await job()
            times.append(1000 * (time.perf_counter() - start))
        print(f"{title}: {statistics.median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(Path(folder))) as database,
        closing(Hall(database)) as opened,
    ):
        asyncio.run(_measure(opened))
