"""Rows for how each person has looked in each room."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from gamenight.storage.database import Statement

Row = Sequence[Any]


def save_look(room: str, row: Row) -> Statement:
    """person, avatar, colour, picked"""
    return "INSERT OR REPLACE INTO looks VALUES (NULL, ?, ?, ?, ?, ?)", (room, *row)


def read_looks(db: sqlite3.Connection, room: str) -> list[Row]:
    sql = "SELECT person, avatar, colour, picked FROM looks WHERE room = ?"
    return db.execute(sql, (room,)).fetchall()


def read_picks(db: sqlite3.Connection) -> list[Row]:
    """person, avatar, colour, in any room, the latest first"""
    sql = "SELECT person, avatar, colour FROM looks WHERE picked ORDER BY number DESC"
    return db.execute(sql).fetchall()


def last_colour(db: sqlite3.Connection, person: str) -> Any:
    """`None` for someone who has not been here since there were colours."""
    sql = "SELECT colour FROM looks WHERE person = ? ORDER BY number DESC LIMIT 1"
    return next((colour for (colour,) in db.execute(sql, (person,))), None)
