"""The moves that a table makes by itself, for its bots."""

import asyncio
import logging
import time

from gamenight._library import bot
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Level, View
from gamenight.core.log import Log
from gamenight.tables.refusals import NotSaved
from gamenight.tables.setup import Pace
from gamenight.tables.table import Table
from gamenight.tables.workers import Workers

logger = logging.getLogger(__name__)

_SECONDS_A_BEAT: dict[Pace, float] = {"relaxed": 1.4, "normal": 0.85, "quick": 0.4, "instant": 0}
# A table that has just lost its last watcher keeps its pace: that is usually a reload.
_SECONDS_STILL_WATCHED = 120
_SECONDS_BETWEEN_SAVES = 1.0
_FALLBACKS: dict[Level, tuple[Level, ...]] = {
    "expert": ("expert", "casual"),
    "casual": ("casual",),
    "random": ("random",),
}


def _think(level: Level, view: View) -> str:
    return bot(view.game, level).choose(view)


class Autoplay:
    def __init__(self, table: Table, workers: Workers) -> None:
        self._table = table
        self._workers = workers
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def nudge(self) -> None:
        """Call after any change to the table."""
        if not self.busy and self._next_bot() is not None:
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    def _next_bot(self) -> tuple[int, Level] | None:
        table = self._table
        for seat in table.log.to_act() if table.log else ():
            if level := table.setup.seats[seat].bot:
                return seat, level
        return None

    async def _run(self) -> None:
        while (turn := self._next_bot()) is not None:
            seat, level = turn
            log = self._table.started_log()
            state, view = log.state, log.view(seat)
            moves = log.game.moves(view)
            move = moves[0] if len(moves) == 1 else await self._choose(level, view, moves[0])
            await asyncio.sleep(self._seconds_to_wait(log))
            try:
                await self._play(state, seat, move, moves[0])
            except NotSaved:
                await asyncio.sleep(_SECONDS_BETWEEN_SAVES)

    async def _choose(self, level: Level, view: View, last_resort: str) -> str:
        """A bot's fault must not strand the people at its table."""
        for attempt in _FALLBACKS[level]:
            try:
                return await self._workers.run(_think, attempt, view)
            except Exception:
                logger.exception("The %s bot at table %s failed.", attempt, self._table.code)
        return last_resort

    async def _play(self, state: object, seat: int, move: str, last_resort: str) -> None:
        try:
            await self._table.move_if_unchanged(state, seat, move)
        except IllegalMove:
            logger.error("A bot at table %s chose an illegal move.", self._table.code)
            await self._table.move_if_unchanged(state, seat, last_resort)

    def _seconds_to_wait(self, log: Log) -> float:
        """Long enough for people to follow. With nobody watching live, there is no need."""
        table, now = self._table, time.monotonic()
        just_left = table.watched_at is not None and now - table.watched_at < _SECONDS_STILL_WATCHED
        if not (table.watchers or just_left):
            return 0
        pause = _SECONDS_A_BEAT[table.setup.settings.pace] * log.game.beats(log.state)
        return max(0, table.told_at + pause - now)
