"""Processes that think, so that the event loop never does."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from gamenight.analysis.processes import follow_parent
from gamenight.core.coach import Solver

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """A pool that starts when first needed, and is replaced if one of its processes dies."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `BrokenProcessPool` only if the job also brings down a fresh pool."""
        try:
            return await self._attempt(job, *args, **kwargs)
        except BrokenProcessPool:
            return await self._attempt(job, *args, **kwargs)

    async def _attempt(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._pool is None:
            # Forking would copy the server's threads, sockets and lock on the data folder.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, context, _settle_in)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job, *args, **kwargs))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _settle_in() -> None:
    follow_parent()
    Solver.on_demand = False
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come first.
