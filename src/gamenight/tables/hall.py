"""Every table of one data folder. Those in use are in memory, and the rest wait on disk."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from gamenight.core.text import quoted
from gamenight.tables import lobby, store
from gamenight.tables.autoplay import Autoplay
from gamenight.tables.database import Database, Statement
from gamenight.tables.household import Household, new_household_code
from gamenight.tables.refusals import NotFound, NotNow, Refusal
from gamenight.tables.setup import Setup
from gamenight.tables.studies import Studies
from gamenight.tables.table import Table
from gamenight.tables.tokens import CODE_LENGTH, Keys, new_code
from gamenight.tables.workers import Workers

logger = logging.getLogger(__name__)

_SECONDS_IDLE = 600


class Hall:
    def __init__(self, database: Database, household_code: str | None = None) -> None:
        self.database = database
        self.household = Household(database, household_code or new_household_code())
        self.workers = Workers(max(2, min(4, os.cpu_count() or 2)))
        self.long_workers = Workers(1)
        """For jobs of many seconds, which must not hold up the bots."""
        self.studies = Studies()
        self.night_turnstile = asyncio.Lock()
        """Held while any night is read or changed. Take it before a table's turnstile."""
        self._open: dict[str, tuple[Table, Autoplay]] = {}
        self._loading = asyncio.Lock()

    async def create(self, setup: Setup, also: Sequence[Statement] = ()) -> Table:
        code = await self._unused_code()
        await self.database.write([store.insert_table(code, setup), *also])
        return await self.table(code)

    async def table(self, code: str) -> Table:
        code = code.strip().upper()
        if code not in self._open:
            async with self._loading:
                if code not in self._open:
                    self._admit(await self._load(code))
        table = self._open[code][0]
        table.used_at = time.monotonic()
        return table

    def open_tables(self) -> list[Table]:
        return [table for table, _ in self._open.values()]

    async def play_again(self, table: Table, keys: Keys) -> None:
        """Make a lobby for the same game and seats, and point the old table to it.

        It does not start at once, so that a browser can see its commitment and add a seed.
        """
        async with table.turnstile:
            table.setup.require_member(keys)
            if table.status != "over":
                raise NotNow("This game is not over yet.")
            if table.setup.next is not None:
                return
            rematch = await self.create(lobby.again(table.setup))
            rematch.watched_at = time.monotonic() if table.watchers else None
            await table.save_setup(replace(table.setup, next=rematch.code))

    async def delete(self, table: Table) -> None:
        async with table.turnstile:
            await table.delete()
            if opened := self._open.pop(table.code, None):
                opened[1].stop()

    async def keep_house(self) -> None:
        """Wake the tables that were in play, so that their bots go on. Then put away idle ones."""
        for code in await self.database.read(store.codes_in_play):
            with suppress(Refusal):
                await self.table(code)
        while True:
            await asyncio.sleep(_SECONDS_IDLE)
            self.put_away(time.monotonic() - _SECONDS_IDLE)

    def put_away(self, unused_since: float) -> None:
        for code, (table, autoplay) in list(self._open.items()):
            if table.used_at < unused_since and not (table.watchers or autoplay.busy):
                del self._open[code]

    def close(self) -> None:
        for _, autoplay in self._open.values():
            autoplay.stop()
        self.workers.close()
        self.long_workers.close()
        self.studies.close()

    async def _unused_code(self) -> str:
        def pick(connection: sqlite3.Connection) -> str:
            return next(
                code for code in iter(new_code, "") if not store.has_table(connection, code)
            )

        return await self.database.read(pick)

    async def _load(self, code: str) -> Table:
        def replay(connection: sqlite3.Connection) -> Table | None:
            saved = store.read_table(connection, code)
            return saved and Table(code, saved, self.database)

        plausible = len(code) == CODE_LENGTH and code.isascii()
        try:
            table = await self.database.read(replay) if plausible else None
        except (ValueError, TypeError, sqlite3.Error) as error:
            logger.error("Table %s cannot be read, and is left as it is: %s", code, error)
            raise NotNow(f"Table {code} is damaged and cannot be opened.") from None
        if table is None:
            raise NotFound(f"There is no table with the code {quoted(code)}.")
        return table

    def _admit(self, table: Table) -> None:
        autoplay = Autoplay(table, self.workers, self.studies)
        table.on_change = autoplay.nudge
        self._open[table.code] = table, autoplay
        autoplay.nudge()
