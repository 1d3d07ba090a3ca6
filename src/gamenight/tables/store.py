"""Tables as rows: the statements that save them and the queries that bring them back."""

import sqlite3
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from gamenight.core.game import Game
from gamenight.core.record import Event
from gamenight.games import BOXES
from gamenight.tables.database import Statement
from gamenight.tables.setup import Setup, Status


class Saved(NamedTuple):
    setup: Setup
    seq: int
    events: list[Event]
    requests: set[str]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def insert_table(code: str, setup: Setup, began: float | None = None) -> Statement:
    now = time.time()
    return (
        "INSERT INTO tables (code, setup, status, seq, created, updated, night)"
        " VALUES (?, ?, 'lobby', 0, ?, ?, ?)",
        (code, _json(setup), began or now, now, setup.night),
    )


def update_table(code: str, seq: int, setup: Setup, status: Status) -> Statement:
    """A game keeps the time that it first finished, however it is corrected later."""
    now = time.time()
    return (
        "UPDATE tables SET setup = ?, status = ?, seq = ?, updated = ?, night = ?,"
        " finished = coalesce(finished, ?) WHERE code = ?",
        (_json(setup), status, seq, now, setup.night, now if status == "over" else None, code),
    )


def rename_seat(code: str, seat: int, old: str, new: str) -> Statement:
    """Touches nothing else in the setup, which a live table may be saving too."""
    sql = "UPDATE tables SET setup = json_set(setup, ?, ?)"
    path = f"$.seats[{seat}].name"
    return f"{sql} WHERE code = ? AND json_extract(setup, ?) = ?", (path, new, code, path, old)


def delete_table(code: str) -> Statement:
    return "DELETE FROM tables WHERE code = ?", (code,)


def replace_results(
    code: str, setup: Setup, game: Game[Any, Any, Any], state: object
) -> list[Statement]:
    statements: list[Statement] = [("DELETE FROM results WHERE code = ?", (code,))]
    result, best = game.result(state), game.best_turns(state)
    for seat, sitter in enumerate(setup.seats if result.over else ()):
        outcome = result.scores[seat], result.money[seat], seat in result.winners, best.get(seat)
        row = (code, seat, setup.game, sitter.name, sitter.bot, *outcome)
        statements.append(("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row))
    return statements


def insert_entry(
    code: str, seq: int, events: Sequence[Event], request: str | None, rewind: int | None
) -> Statement:
    return (
        "INSERT INTO entries (code, seq, request, rewind, events, at) VALUES (?, ?, ?, ?, ?, ?)",
        (code, seq, request, rewind, _json(events), time.time()),
    )


def has_table(connection: sqlite3.Connection, code: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone())


def codes_in_play(connection: sqlite3.Connection) -> list[str]:
    rows = connection.execute(
        "SELECT code FROM tables WHERE status = 'playing' ORDER BY updated DESC"
    )
    return [code for (code,) in rows]


def codes_leading_to(connection: sqlite3.Connection, code: str) -> list[str]:
    sql = "SELECT code FROM tables WHERE json_valid(setup) AND json_extract(setup, '$.next') = ?"
    return [earlier for (earlier,) in connection.execute(sql, (code,))]


def readable_setup(saved: str) -> Setup | None:
    """For lists of tables, which leave out a damaged one and show the rest."""
    try:
        setup = msgspec.json.decode(saved, type=Setup)
    except (ValueError, TypeError):
        return None
    return setup if setup.game in BOXES else None


def read_setup(connection: sqlite3.Connection, code: str) -> Setup | None:
    row = connection.execute("SELECT setup FROM tables WHERE code = ?", (code,)).fetchone()
    return msgspec.json.decode(row[0], type=Setup) if row else None


def read_table(connection: sqlite3.Connection, code: str) -> Saved | None:
    row = connection.execute("SELECT setup, seq FROM tables WHERE code = ?", (code,)).fetchone()
    if row is None:
        return None
    setup, seq = msgspec.json.decode(row[0], type=Setup), row[1]
    events: list[Event] = []
    requests = set()
    entries = connection.execute(
        "SELECT seq, request, rewind, events FROM entries WHERE code = ? ORDER BY seq", (code,)
    ).fetchall()
    for entry_seq, request, rewind, added in entries:
        if rewind is not None:
            del events[rewind:]
        events += msgspec.json.decode(added, type=list[Event])
        seq = max(seq, entry_seq)
        if request is not None:
            requests.add(request)
    return Saved(setup, seq, events, requests)
