"""Rows for persons, and for rooms with their members, devices and requests."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gamenight.storage.database import Statement
from gamenight.storage.looks import read_looks

Row = Sequence[Any]


class RoomRows(NamedTuple):
    room: Row
    """is_night, stakes, ended, first_host, host, vouched"""
    members: Sequence[Row]
    """person, gone, borrows"""
    devices: Sequence[Row]
    """key, person, only_at"""
    looks: Sequence[Row] = ()
    """person, avatar, colour, picked. They are saved one at a time."""


def save_person(row: Row) -> Statement:
    """id, name, first_room, own_device, joined_to"""
    return (
        "INSERT INTO persons VALUES (NULL, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " name = excluded.name, own_device = excluded.own_device, joined_to = excluded.joined_to",
        row,
    )


def read_persons(db: sqlite3.Connection) -> Iterable[Row]:
    sql = "SELECT id, name, first_room, own_device, joined_to FROM persons ORDER BY number"
    return db.execute(sql)


def persons_known_to(db: sqlite3.Connection, keys: Sequence[str]) -> list[str]:
    """For whom these keys act in any room, the latest room's first. Borrowers are left out."""
    rows = db.execute(
        "SELECT person FROM devices JOIN members USING (room, person) JOIN rooms ON code = room"
        f" WHERE key IN ({', '.join('?' * len(keys))}) AND only_at IS NULL AND NOT borrows"
        " ORDER BY number DESC, devices.place",
        keys,
    )
    return list(dict.fromkeys(person for (person,) in rows))


def has_device(db: sqlite3.Connection, room: str, keys: Sequence[str]) -> bool:
    sql = "SELECT 1 FROM devices WHERE key = ? AND room = ?"
    return any(db.execute(sql, (key, room)).fetchone() for key in keys)


def save_room(code: str, rows: RoomRows) -> list[Statement]:
    return [
        (
            "INSERT INTO rooms (code, is_night, stakes, ended, first_host, host, vouched, created)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET"
            " is_night = excluded.is_night, stakes = excluded.stakes, ended = excluded.ended,"
            " first_host = excluded.first_host, host = excluded.host, vouched = excluded.vouched",
            (code, *rows.room, time.time()),
        ),
        *_replace("members", code, rows.members),
        *_replace("devices", code, rows.devices),
    ]


def _replace(table: str, room: str, rows: Sequence[Row]) -> list[Statement]:
    insert = f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?)"
    added = ((insert, (room, place, *row)) for place, row in enumerate(rows))
    return [(f"DELETE FROM {table} WHERE room = ?", (room,)), *added]


def read_room(db: sqlite3.Connection, code: str) -> RoomRows | None:
    sql = "SELECT is_night, stakes, ended, first_host, host, vouched FROM rooms WHERE code = ?"
    if (room := db.execute(sql, (code,)).fetchone()) is None:
        return None
    members, devices = (
        db.execute(f"SELECT {what} WHERE room = ? ORDER BY place", (code,)).fetchall()
        for what in ("person, gone, borrows FROM members", "key, person, only_at FROM devices")
    )
    return RoomRows(room, members, devices, read_looks(db, code))


def resume_if_playing(code: str) -> Statement:
    playing = "SELECT 1 FROM tables WHERE room = ? AND status = 'playing'"
    return f"UPDATE rooms SET ended = 0 WHERE code = ? AND EXISTS ({playing})", (code, code)


def began(db: sqlite3.Connection, code: str) -> float:
    row = db.execute("SELECT created FROM rooms WHERE code = ?", (code,)).fetchone()
    return float(row[0]) if row else 0.0


def delete_room(code: str) -> Statement:
    return "DELETE FROM rooms WHERE code = ?", (code,)


def save_request(room: str, request: str, answer: object) -> Statement:
    return "INSERT OR REPLACE INTO requests VALUES (?, ?, ?)", (room, request, answer)


def delete_request(room: str, request: str) -> Statement:
    return "DELETE FROM requests WHERE room = ? AND id = ?", (room, request)


def read_requests(db: sqlite3.Connection, room: str) -> dict[str, str | None]:
    return dict(db.execute("SELECT id, answer FROM requests WHERE room = ?", (room,)))
