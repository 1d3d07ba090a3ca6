"""The loads that a server is put under. Each stops by itself."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from random import Random
from typing import NamedTuple

from benchmarks.server_processes import Server
from benchmarks.server_tables import Table
from benchmarks.server_wire import Http


class Burst(NamedTuple):
    moves_a_second: float
    cpu_microseconds: float
    """The server's, for each move."""


async def flat_out(server: Server, tables: Sequence[Table], moves_each: int) -> Burst:
    """Every table moves again as soon as its last seat has heard."""

    async def play(table: Table) -> None:
        for _ in range(moves_each):
            await table.move()

    cpu, start = server.cpu_seconds(), time.perf_counter()
    await asyncio.gather(*map(play, tables))
    seconds, moves = time.perf_counter() - start, moves_each * len(tables)
    return Burst(moves / seconds, 1e6 * (server.cpu_seconds() - cpu) / moves)


class Steady(NamedTuple):
    delays: list[list[float]]
    """For each second, the milliseconds from each move to its last seat."""
    megabytes: float


async def steady(server: Server, tables: Sequence[Table], seconds: int) -> Steady:
    """A move a second at each table, timed from when it was due, so that a stall hides nothing."""
    delays: list[list[float]] = [[] for _ in range(seconds)]
    start, random = time.perf_counter() + 0.2, Random(0)

    async def play(table: Table, first: float) -> None:
        for second in range(seconds):
            await asyncio.sleep(first + second - time.perf_counter())
            due = min(first + second, time.perf_counter())
            await table.move()
            delays[second].append(1000 * (time.perf_counter() - due))

    playing = asyncio.gather(*(play(table, start + random.random()) for table in tables))
    megabytes = 0.0
    while not playing.done():
        await asyncio.wait([playing], timeout=2)
        megabytes = max(megabytes, await asyncio.to_thread(server.megabytes))
    await playing
    return Steady(delays, megabytes)


@asynccontextmanager
async def bots_thinking(server: Server, tables: int) -> AsyncIterator[list[int]]:
    """Rubbers between expert bots, who never pause. Gives each table's count of moves so far."""
    moves = [0] * tables

    async def keep_playing(number: int) -> None:
        http = Http(lambda fault: None)
        await http.open(server.port)
        plan = {"game": "bridge", "seats": [{"bot": "expert"}] * 4}
        with closing(http):
            while True:
                made = await http.call("POST", "/api/tables", plan)
                path = f"/api/tables/{made['code']}"
                seen = await http.call("POST", f"{path}/start", {}, made["host_token"])
                while seen["status"] != "over":
                    await asyncio.sleep(1)
                    before, seen = seen, await http.call("GET", path)
                    moves[number] += seen["seq"] - before["seq"]

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(keep_playing(number)) for number in range(tables)]
        yield moves
        for task in tasks:
            task.cancel()
