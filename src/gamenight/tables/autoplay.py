"""The moves that a table makes by itself: its bots', and the passes of those who do not answer."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NamedTuple

from gamenight.analysis.solver_queue import SolverQueue
from gamenight.analysis.workers import Workers
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Level, View
from gamenight.core.log import Log
from gamenight.engine import bot
from gamenight.refusals import NotFound, NotSaved, TooMany
from gamenight.tables import undo
from gamenight.tables.authors import Author
from gamenight.tables.change import Change
from gamenight.tables.setup import Pace
from gamenight.tables.table import Table

logger = logging.getLogger(__name__)

MOST_EVENTS_OF_BOTS_ALONE = 50_000
"""Under some rules a game never ends, and bots alone would play until the disk was full."""

_SECONDS_A_BEAT: dict[Pace, float] = {"relaxed": 1.4, "normal": 0.85, "quick": 0.4, "instant": 0}
# A table that has just lost its last watcher keeps its pace: that is usually a reload.
_SECONDS_STILL_WATCHED = 120
_SECONDS_BETWEEN_SAVES = 1.0
_FALLBACKS: dict[Level, tuple[Level, ...]] = {
    "expert": ("expert", "casual"),
    "casual": ("casual",),
    "random": ("random",),
}


class _Duty(NamedTuple):
    """A move that the table owes: a bot's of some level, or else a set move."""

    due: float
    seat: int
    level: Level | None
    move: str = ""


def _think(level: Level, view: View) -> str:
    return bot(view.game, level).choose(view)


class Autoplay:
    def __init__(self, table: Table, workers: Workers, solver: SolverQueue) -> None:
        self._solver = solver
        self._table = table
        self._workers = workers
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._thought: tuple[View, str] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def nudge(self) -> None:
        """Call after any change to the table."""
        if self.busy:
            self._changed.set()
        elif self._table.undo or self._table.clock.waiting_for or self._next_duty() is not None:
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    def _next_duty(self) -> _Duty | None:
        table, log = self._table, self._table.log
        if log is None or table.setup.abandoned or table.deleted:
            return None
        if self._is_endless(log):
            return None
        window, duties = log.game.window(log.state), []
        for seat in log.to_act():
            if level := table.bot_level(seat):
                if not table.clock.waiting_for:
                    duties.append(_Duty(self._when_bots_move(log), seat, level))
            elif window and seat in window.seats:
                due = 0 if table.setup.seats[seat].auto_pass else table.clock.deadline
                duties += [] if due is None else [_Duty(due, seat, None, window.default)]
        return min(duties, default=None)

    def _is_endless(self, log: Log) -> bool:
        return len(log.events) >= MOST_EVENTS_OF_BOTS_ALONE and all(
            self._table.bot_level(seat) for seat in range(len(log.players))
        )

    async def _run(self) -> None:
        table = self._table
        while True:
            self._changed.clear()
            if table.clock.waiting_for and time.monotonic() >= table.clock.interval_ends:
                table.publish()
            try:
                if table.undo:
                    await self._wait_on_undo(table.undo.lapses)
                elif (duty := self._next_duty()) is not None:
                    await self._attend_to(duty)
                elif table.clock.waiting_for:
                    await self._rest_until(table.clock.interval_ends)
                else:
                    return
            except NotSaved:
                await asyncio.sleep(_SECONDS_BETWEEN_SAVES)
            except NotFound:
                return

    async def _wait_on_undo(self, lapses: float) -> None:
        table = self._table
        if undo.is_decided(table):
            await table.room.change(lambda change: undo.decide(change, table))
        else:
            # A device with no socket goes away without a word.
            await self._rest_until(min(lapses, time.monotonic() + 1))

    async def _attend_to(self, duty: _Duty) -> None:
        """Make the move if it is due and nothing has changed, or else wait for either."""
        log = self._table.started_log()
        seq, view = self._table.seq, log.view(duty.seat)
        moves = log.game.moves(view)
        if duty.level == "expert":
            with suppress(TooMany):
                self._solver.request(log.spec, log.rules)
        move = await self._choose(duty.level, view, moves) if duty.level else duty.move
        if self._changed.is_set() or duty.due > time.monotonic():
            await self._rest_until(duty.due)
            return
        try:
            await self.play(seq, duty.seat, move)
        except IllegalMove:
            logger.error("A bot at table %s chose an illegal move.", self._table.code)
            await self.play(seq, duty.seat, moves[0])
        if self._is_endless(log):
            self._table.chat.note("The bots have stopped: this game shows no sign of ending.")
            self._table.room.publish()

    async def _rest_until(self, moment: float) -> None:
        """Or until the table changes."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), moment - time.monotonic())

    async def _choose(self, level: Level, view: View, moves: list[str]) -> str:
        """Thinks once for each view. A bot's fault must not strand the people at its table."""
        if len(moves) == 1:
            return moves[0]
        if self._thought is None or self._thought[0] != view:
            self._thought = view, moves[0]
            for attempt in _FALLBACKS[level]:
                try:
                    self._thought = view, await self._workers.run(_think, attempt, view)
                    break
                except Exception:
                    logger.exception("The %s bot at table %s failed.", attempt, self._table.code)
        return self._thought[1]

    async def play(self, seq: int, seat: int, move: str) -> None:
        """Make a move that was chosen at `seq`. It is dropped if the table has changed since."""
        table = self._table

        def work(change: Change) -> None:
            if table.seq == seq and not (table.undo or table.deleted):
                sitter = table.setup.seats[seat]
                author = Author("bot" if sitter.bot else "stand_in" if sitter.stand_in else "clock")
                table.play(change, seat, [move], author)

        await table.room.change(work)

    def _when_bots_move(self, log: Log) -> float:
        """Late enough for people to follow. With nobody watching live, there is no need."""
        table, now = self._table, time.monotonic()
        just_left = table.watched_at is not None and now - table.watched_at < _SECONDS_STILL_WATCHED
        if not (table.watchers or just_left):
            return 0
        pause = _SECONDS_A_BEAT[table.setup.settings.pace] * log.game.beats(log.state)
        return max(table.told_at, table.clock.interval_ends) + pause
