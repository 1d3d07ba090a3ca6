"""Changing the past: correcting or merging a name, and deleting a game."""

import sqlite3
import time
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from gamenight.core.text import counted, quoted
from gamenight.family import nights
from gamenight.family.nights import Night
from gamenight.tables import store
from gamenight.tables.database import Statement
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import NotFound, NotNow, Refusal
from gamenight.tables.setup import Setup, clean_name
from gamenight.tables.table import Table

_SECONDS_A_NIGHT = 24 * 3600


async def rename(hall: Hall, old: str, typed: str, *, merge: bool) -> str:
    """Change a person's name in every game and night, in one commit. Returns the new name."""
    new = clean_name(typed)
    if new == old:
        return new
    # One rename at a time, and no night changes between the reading and the writing.
    async with hall.night_turnstile:
        statements = await hall.database.read(lambda db: _renaming(db, old, new, merge=merge))
        await hall.database.write(statements)
        # Reads go in turn, so after this one no table is still loading with the old name.
        await hall.database.read(lambda db: None)
        for table in hall.open_tables():
            if _seat_of(table.setup, old) is not None:
                with suppress(NotFound):
                    await table.change(partial(_renamed, old=old, new=new))
    return new


async def delete(hall: Hall, table: Table) -> None:
    """The game before it then leads to the game after it. An old night goes with its last game."""
    await hall.delete(table)
    for code in await hall.database.read(lambda db: store.codes_leading_to(db, table.code)):
        with suppress(Refusal):
            earlier = await hall.table(code)
            await earlier.change(lambda setup: replace(setup, next=table.setup.next))
    if table.setup.night is not None:
        with suppress(NotFound):
            night = await nights.read(hall, table.setup.night)
            if time.time() - night.created > _SECONDS_A_NIGHT:
                await nights.delete_if_empty(hall, night.code)


def _renaming(db: sqlite3.Connection, old: str, new: str, *, merge: bool) -> list[Statement]:
    statements: list[Statement] = []
    shared = []
    for code, created, saved in db.execute(
        "SELECT code, created, setup FROM tables ORDER BY created DESC"
    ).fetchall():
        setup = store.readable_setup(saved)
        if setup is None or (seat := _seat_of(setup, old)) is None:
            continue
        statements.append(store.rename_seat(code, seat, old, new))
        if any(name != old and name.casefold() == new.casefold() for name in setup.names):
            day = time.strftime("%d %B %Y", time.localtime(created)).lstrip("0")
            shared.append(f"{setup.box.title} on {day} (table {code})")
    if not statements:
        raise NotFound(f"Nobody called {quoted(old)} has played here.")
    if shared:
        more = f", and in {counted(len(shared) - 1, 'other game')}" if shared[1:] else ""
        raise NotNow(f"{old} and {new} cannot be one person: both sat in {shared[0]}{more}.")
    known = db.execute("SELECT 1 FROM results WHERE name = ? AND bot IS NULL", (new,)).fetchone()
    if known and not merge:
        raise NotNow(f"There is already someone called {new}. Merge them, or pick another name.")
    statements.append(("UPDATE results SET name = ? WHERE name = ? AND bot IS NULL", (new, old)))
    for (saved,) in db.execute("SELECT night FROM nights").fetchall():
        night = msgspec.json.decode(saved, type=Night)
        if _rename_in(night, old, new):
            statements.append(nights.save(night))
    return statements


def _rename_in(night: Night, old: str, new: str) -> bool:
    """False if the name is not on the night's list. Of two who merge, one with a device stays."""
    person, other = night.named(old), night.named(new)
    if person is None or person.name != old:
        return False
    person.name = new
    if other is not None and other is not person:
        spare = other if person.has_device and not other.has_device else person
        night.people = [each for each in night.people if each is not spare]
    night.seen_seats = [(new if name == old else name, key) for name, key in night.seen_seats]
    return True


def _seat_of(setup: Setup, name: str) -> int | None:
    return next(
        (n for n, seat in enumerate(setup.seats) if seat.name == name and not seat.bot), None
    )


def _renamed(setup: Setup, old: str, new: str) -> Setup:
    seat = _seat_of(setup, old)
    return setup if seat is None else setup.with_seat(seat, name=new)
