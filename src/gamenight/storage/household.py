"""Rows for the household's devices, its requests and its named rules."""

import sqlite3
import time

from gamenight.storage.database import Statement


def read_keys(db: sqlite3.Connection) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM household_keys")}


def insert_key(key: str) -> Statement:
    return "INSERT INTO household_keys (key, created) VALUES (?, ?)", (key, time.time())


def delete_key(key: str) -> Statement:
    return "DELETE FROM household_keys WHERE key = ?", (key,)


def insert_request(request: str) -> Statement:
    return "INSERT INTO household_requests VALUES (?)", (request,)


def has_request(db: sqlite3.Connection, request: str) -> bool:
    return any(db.execute("SELECT 1 FROM household_requests WHERE id = ?", (request,)))


def read_rules(db: sqlite3.Connection, game: str) -> list[tuple[str, str]]:
    """Each one's name and its JSON."""
    sql = "SELECT name, rules FROM house_rules WHERE game = ? ORDER BY name COLLATE NOCASE"
    return db.execute(sql, (game,)).fetchall()


def insert_rules(game: str, name: str, rules: str) -> Statement:
    return "INSERT INTO house_rules (game, name, rules) VALUES (?, ?, ?)", (game, name, rules)


def delete_rules(game: str, name: str) -> Statement:
    return "DELETE FROM house_rules WHERE game = ? AND name = ?", (game, name)
