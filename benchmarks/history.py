"""How long History's queries take in a store of 10,000 games: `python -m benchmarks.history`."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from gamenight.family import amending, history
from gamenight.family.household import Household
from gamenight.storage.database import Database
from gamenight.tables import lobby, members
from gamenight.tables.change import Change
from gamenight.tables.folder import DataFolder
from gamenight.tables.members import Arrival
from gamenight.tables.registry import Registry
from gamenight.tables.setup import Settings
from gamenight.tables.table import Table

GAMES = 10_000
RUNS = 7

_EVENTS = [(None, move) for move in ["first 0", "turn 10000", *["turn 0"] * 3]]


def _finished_pad(change: Change) -> None:
    """The most people that so many games can make: four new ones each time, joined by name."""
    members.found_room(change, Arrival(("key",)), None)
    setup = lobby.arrange("farkle", "pad", None, 4, Settings())
    for name in ("Ann", "Bo", "Cy", "Di"):
        setup = lobby.sit(setup, members.add_name(change, name))
    Table.create(change, setup).rewrite(change, replace(setup, started=True), _EVENTS)


@asynccontextmanager
async def stored_games(folder: Path) -> AsyncIterator[Household]:
    with (
        closing(Database(folder)) as database,
        closing(Registry(await DataFolder.open(database))) as registry,
    ):
        for _ in range(GAMES):
            await registry.new_room(_finished_pad)
        registry.put_away(time.monotonic())
        yield Household(registry, "")


async def _measure(household: Household) -> None:
    read, persons = household.folder.database.read, household.folder.persons
    ann, bo, *_ = (each.id for each in await read(lambda db: history.people(db, persons)))
    names = cycle(["Beau", "Bo"])
    jobs: dict[str, Callable[[], Awaitable[object]]] = {
        "A page of games": lambda: read(lambda db: history.games(db, persons, "", "")),
        "Everyone's totals": lambda: read(lambda db: history.people(db, persons)),
        "One person's figures": lambda: read(lambda db: history.career(db, persons, ann)),
        "A name corrected in every game": lambda: amending.rename(household, bo, next(names)),
    }
    for title, job in jobs.items():
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            await job()
            times.append(1000 * (time.perf_counter() - start))
        print(f"{title}: {statistics.median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with stored_games(Path(folder)) as household:
            await _measure(household)


if __name__ == "__main__":
    asyncio.run(main())
