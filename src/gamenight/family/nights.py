"""A night: one link and one list of people, over many tables and pads."""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from msgspec import Struct

from gamenight.core.text import quoted
from gamenight.family.ledger import Ledger, read_ledger
from gamenight.tables.database import Statement
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import NotAllowed, NotFound, NotNow, NotSignedIn
from gamenight.tables.setup import Setup
from gamenight.tables.stakes import Stakes
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys, new_code


class Person(Struct):
    name: str
    key: str | None = None
    has_device: bool = False
    """If not, any `key` is of a token on the host's device, and the name can be claimed."""


class Night(Struct):
    code: str
    host_key: str
    created: float
    stakes: Stakes = "cents"
    people: list[Person] = []
    seen_table: str | None = None
    seen_seats: list[tuple[str, str | None]] = []
    seen_host: str | None = None
    """The latest table's names and keys when last seen, to tell what has changed there since."""

    def named(self, name: str) -> Person | None:
        return next((each for each in self.people if each.name.casefold() == name.casefold()), None)

    def require_host(self, keys: Keys) -> None:
        if not keys:
            raise NotSignedIn("That needs the host's token.")
        if self.host_key not in keys:
            raise NotAllowed("Only the night's host can do that.")

    def note(self, setup: Setup) -> None:
        self.seen_seats = [(s.name, s.key) for s in setup.seats if s.name and not s.bot]
        self.seen_host = setup.host_key


def new_night(host_key: str, stakes: Stakes) -> Night:
    """The code is all that it takes to read a night, so it is too long to guess."""
    return Night(new_code() + new_code(), host_key, time.time(), stakes)


def save(night: Night) -> Statement:
    row = (night.code, msgspec.json.encode(night).decode(), night.created)
    return "INSERT OR REPLACE INTO nights (code, night, created) VALUES (?, ?, ?)", row


@asynccontextmanager
async def editing(hall: Hall, code: str) -> AsyncIterator[Night]:
    """A night, up to date with its latest table. Changes are saved unless the block raises."""
    async with hall.night_turnstile:
        night = await _load(hall, code)
        before = save(night)
        await _catch_up(hall, night)
        yield night
        if save(night) != before:
            await hall.database.write([save(night)])


async def read(hall: Hall, code: str) -> Night:
    """Raises `NotFound`."""
    async with editing(hall, code) as night:
        return night


async def ledger(hall: Hall, night: Night) -> Ledger:
    staked = night.stakes != "hidden"
    return await hall.database.read(lambda db: read_ledger(db, night.code, staked=staked))


async def delete_if_empty(hall: Hall, code: str) -> bool:
    """Delete a night that has no tables. False if it has some."""
    async with hall.night_turnstile:
        night = await _load(hall, code)
        if await _table_codes(hall, night):
            return False
        await hall.database.write([("DELETE FROM nights WHERE code = ?", (night.code,))])
        return True


async def tables(hall: Hall, night: Night) -> AsyncIterator[Table]:
    """Those of the night's tables that can be opened, the latest first."""
    for code in await _table_codes(hall, night):
        try:
            table = await hall.table(code)
        except (NotFound, NotNow):
            continue
        yield table


async def latest_table(hall: Hall, night: Night) -> Table | None:
    return await anext(tables(hall, night), None)


async def rename_at_tables(hall: Hall, night: Night, old: str, new: str) -> None:
    def rename(setup: Setup) -> Setup:
        if new in setup.names:
            raise NotNow(f"{new} is already at this table.")
        return setup.with_seat(setup.names.index(old), name=new)

    async for table in tables(hall, night):
        if any(seat.name == old and not seat.bot for seat in table.setup.seats):
            with suppress(NotNow):
                await table.change(rename)


async def _catch_up(hall: Hall, night: Night) -> None:
    """Take in the latest table's walk-ins, new names and new keys."""
    if (table := await latest_table(hall, night)) is None:
        return
    known, known_host = night.seen_seats, night.seen_host
    night.note(table.setup)
    seen_before, night.seen_table = night.seen_table, table.code
    if seen_before not in (None, table.code, *await _table_codes(hall, night)):
        # The latest game has been deleted, and this one's keys are older than the night's.
        return
    if table.setup.host_key != known_host:
        night.host_key = table.setup.host_key
    for name, key in [seat for seat in night.seen_seats if seat not in known]:
        holder = next((each for each in night.people if key and each.key == key), None)
        if person := night.named(name):
            if key and holder is None:
                person.key, person.has_device = key, True
        elif holder:
            await rename_at_tables(hall, night, holder.name, name)
            holder.name = name
        else:
            night.people.append(Person(name, key, has_device=key is not None))


async def _table_codes(hall: Hall, night: Night) -> list[str]:
    sql = "SELECT code FROM tables WHERE night = ? ORDER BY created DESC"
    rows = await hall.database.read(lambda db: db.execute(sql, (night.code,)).fetchall())
    return [code for (code,) in rows]


async def _load(hall: Hall, code: str) -> Night:
    def find(connection: sqlite3.Connection) -> Night | None:
        sql = "SELECT night FROM nights WHERE code = ?"
        row = connection.execute(sql, (code.strip().upper(),)).fetchone()
        return msgspec.json.decode(row[0], type=Night) if row else None

    night = await hall.database.read(find) if code.isascii() else None
    if night is None:
        raise NotFound(f"There is no night with the code {quoted(code)}.")
    return night
