"""Names become persons, every table gets a room, and every move its author.

This reads version 1's JSON as plain data, so that later changes to the program cannot alter it.
"""

import json
import secrets
import sqlite3
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from gamenight.storage.migrations.version_2_people import Json, OldRoom

_SCHEMA = """
CREATE TABLE persons (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT,                  -- null for a host who does not play
    first_room TEXT NOT NULL,
    own_device INTEGER NOT NULL,
    joined_to TEXT              -- whom History takes them to be
);

-- A night, or the people of a table that stands alone.
CREATE TABLE rooms (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    is_night INTEGER NOT NULL,
    stakes TEXT NOT NULL,
    first_host TEXT NOT NULL,
    host TEXT NOT NULL,
    vouched INTEGER NOT NULL,
    created REAL NOT NULL
);

CREATE TABLE members (
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person TEXT NOT NULL,
    gone INTEGER NOT NULL,
    borrows INTEGER NOT NULL,
    PRIMARY KEY (room, place)
) WITHOUT ROWID;

CREATE TABLE devices (
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    key TEXT NOT NULL,          -- the hash of a token
    person TEXT NOT NULL,
    only_at TEXT,               -- if set, the one table at which it acts
    PRIMARY KEY (room, place)
) WITHOUT ROWID;
CREATE INDEX devices_by_key ON devices (key);

-- Actions that have been carried out, so that a retry gets the same answer.
CREATE TABLE requests (
    room TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    id TEXT NOT NULL,
    answer TEXT,
    PRIMARY KEY (room, id)
) WITHOUT ROWID;

-- The same for the household's, which belong to no room.
CREATE TABLE household_requests (id TEXT PRIMARY KEY) WITHOUT ROWID;

DROP INDEX tables_by_night;
ALTER TABLE tables RENAME COLUMN night TO room;
-- The order of play, which the clock cannot change. Only an imported game shares a place.
ALTER TABLE tables ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_by_room ON tables (room, place);
CREATE INDEX tables_by_place ON tables (place, created);

ALTER TABLE entries ADD COLUMN author TEXT;
ALTER TABLE entries ADD COLUMN person TEXT;

ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    person TEXT,                -- null for a bot
    score INTEGER NOT NULL,
    money INTEGER NOT NULL,
    won INTEGER NOT NULL,
    best_turn INTEGER,
    stood_in INTEGER NOT NULL,  -- how many of the seat's moves a stand-in bot chose
    PRIMARY KEY (code, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person);
"""


class _Table(NamedTuple):
    code: str
    setup: Json | None
    """`None` if it is damaged, in which case it is left as it is."""
    created: float
    night: str | None


def upgrade(db: sqlite3.Connection) -> None:
    rows = db.execute("SELECT code, setup, created, night FROM tables ORDER BY created, code")
    tables = [_Table(code, _setup(saved), *rest) for code, saved, *rest in rows.fetchall()]
    rows = db.execute("SELECT code, night, created FROM nights")
    nights = {code: (_night(saved), created) for code, saved, created in rows.fetchall()}
    for statement in _SCHEMA.split(";\n"):
        db.execute(statement)
    places = [(place, table.code) for place, table in enumerate(tables, 1)]
    db.executemany("UPDATE tables SET place = ? WHERE code = ?", places)

    rooms = _rooms_of(tables, nights)
    began = {code: nights[code][1] if code in nights else rooms[code][0].created for code in rooms}
    first_called: dict[str, str] = {}
    for code in sorted(rooms, key=lambda code: (began[code], code)):
        night = nights[code][0] if code in nights else None
        room = OldRoom(night, {table.code: table.setup for table in rooms[code] if table.setup})
        for table in rooms[code]:
            _upgrade_table(db, table, room, code)
        _save_room(db, code, room, began[code], first_called)
    db.execute("DROP TABLE old_results")
    db.execute("DROP TABLE nights")


def _setup(saved: str) -> Json | None:
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        setup: Json = json.loads(saved)
        texts = [setup["game"], setup["host_key"], *(s.get("name") or "" for s in setup["seats"])]
        if all(isinstance(each, str) for each in texts):
            return setup
    return None


def _night(saved: str) -> Json:
    """A damaged night still has its games, and they say who was there."""
    with suppress(ValueError, TypeError):
        if isinstance(night := json.loads(saved), dict):
            return night
    return {}


def _rooms_of(tables: list[_Table], nights: dict[str, Any]) -> dict[str, list[_Table]]:
    """Outside a night, a table shares its room with those that Play again made from it."""
    rooms: dict[str, list[_Table]] = {code: [] for code in nights}
    inherited: dict[str, str] = {}
    for table in tables:
        if table.night in nights:
            room = table.night
        else:
            fresh = "".join(secrets.choice("BCDFGHJKMNPQRSTVWXZ") for _ in range(10))
            room = inherited.get(table.code, fresh)
            inherited[str((table.setup or {}).get("next"))] = room
        rooms.setdefault(room, []).append(table)
    return rooms


def _upgrade_table(db: sqlite3.Connection, table: _Table, room: OldRoom, room_code: str) -> None:
    code, stood_in = table.code, {}
    db.execute("UPDATE tables SET room = ? WHERE code = ?", (room_code, code))
    if table.setup is not None:
        setup = room.new_setup(code)
        db.execute("UPDATE tables SET setup = ? WHERE code = ?", (json.dumps(setup), code))
        stood_in = _name_authors(db, code, setup)
    sql = "SELECT seat, game, name, bot, score, money, won, best_turn FROM old_results"
    for seat, game, name, bot, *outcome in db.execute(f"{sql} WHERE code = ?", (code,)).fetchall():
        row = (code, seat, game, None if bot else room.person(name), *outcome)
        sql = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        db.execute(sql, (*row, stood_in.get(seat, 0)))


def _name_authors(db: sqlite3.Connection, code: str, setup: Json) -> dict[int, int]:
    """A move that nobody sent was the table's own. Gives each seat's count of stand-ins' moves."""
    seats, stood_in = setup["seats"], defaultdict[int, int](int)
    sql = "SELECT seq, request, events FROM entries WHERE code = ? AND rewind IS NULL"
    for seq, request, events in db.execute(sql, (code,)).fetchall():
        with suppress(ValueError, TypeError, LookupError):
            (actor, move), person = json.loads(events)[0], None
            if actor is None:
                continue
            if request is not None:
                sender = int(request.partition(":")[0])
                author = "person" if sender == actor else "for_bot"
                person = seats[sender].get("person")
            elif seats[actor].get("bot"):
                author = "bot"
            elif (setup["game"], move) == ("mayi", "pass"):
                author = "clock"
            else:
                author = "stand_in"
                stood_in[actor] += 1
            sql = "UPDATE entries SET author = ?, person = ? WHERE code = ? AND seq = ?"
            db.execute(sql, (author, person, code, seq))
    return stood_in


def _save_room(
    db: sqlite3.Connection, code: str, room: OldRoom, created: float, first_called: dict[str, str]
) -> None:
    """Version 1's History went by the exact name, so those who share one are joined."""
    row = (code, room.is_night, room.stakes, room.first_host, room.host, room.vouched, created)
    db.execute("INSERT INTO rooms VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
    for place, (person, name) in enumerate(room.names.items()):
        first = person if name is None else first_called.setdefault(name, person)
        values = (person, name, code, None if first == person else first)
        db.execute("INSERT INTO persons VALUES (NULL, ?, ?, ?, 0, ?)", values)
        gone = name is not None and person not in room.here
        member = (code, place, person, gone, person in room.borrowers)
        db.execute("INSERT INTO members VALUES (?, ?, ?, ?, ?)", member)
    devices = [(code, place, *device) for place, device in enumerate(room.devices)]
    db.executemany("INSERT INTO devices VALUES (?, ?, ?, ?, ?)", devices)
