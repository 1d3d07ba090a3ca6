"""History's queries. None of them replays a game."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

_GAMES = "SELECT place, created, code, setup, status FROM tables WHERE status != 'lobby'"
_AMONG = "IN (SELECT value FROM json_each(?))"
# Nothing is won or lost while the stakes are hidden.
_RESULTS = """(
    SELECT tables.code, place, tables.created, game, setup, person, won, best_turn,
        money * (stakes != 'hidden') AS money
    FROM results JOIN tables USING (code) JOIN rooms ON rooms.code = room
)"""


class GameRow(NamedTuple):
    place: int
    created: float
    code: str
    setup: str
    status: str


def games_before(
    db: sqlite3.Connection, start: tuple[int, float, str], most: int, persons: Sequence[str] | None
) -> list[GameRow]:
    """The newest first. Given `persons`, only those that one of them finished."""
    whose = f"AND code IN (SELECT code FROM results WHERE person {_AMONG})" if persons else ""
    rows = db.execute(
        f"{_GAMES} {whose} AND (place, created, code) < (?, ?, ?)"
        " ORDER BY place DESC, created DESC, code DESC LIMIT ?",
        [*([json.dumps(persons)] if persons else []), *start, most],
    )
    return [GameRow(*row) for row in rows]


def games_of_night(db: sqlite3.Connection, night: str) -> list[GameRow]:
    rows = db.execute(f"{_GAMES} AND room = ? ORDER BY place DESC", (night,))
    return [GameRow(*row) for row in rows]


def outcomes(db: sqlite3.Connection, code: str) -> dict[int, tuple[bool, int]]:
    """By seat: whether it won, and how many of its moves a stand-in chose."""
    rows = db.execute("SELECT seat, won, stood_in FROM results WHERE code = ?", (code,))
    return {seat: (bool(won), stood_in) for seat, won, stood_in in rows}


def nights_before(db: sqlite3.Connection, number: int, most: int) -> list[tuple[int, str, float]]:
    """Each one's number, code and time, the newest first."""
    sql = "SELECT number, code, created FROM rooms WHERE is_night AND number < ?"
    return db.execute(f"{sql} ORDER BY number DESC LIMIT ?", (number, most)).fetchall()


def members(db: sqlite3.Connection, night: str) -> list[str]:
    sql = "SELECT person FROM members WHERE room = ? ORDER BY place"
    return [person for (person,) in db.execute(sql, (night,))]


def totals(db: sqlite3.Connection) -> list[tuple[str, int, int, int]]:
    """Each person's games, wins and money."""
    sql = f"SELECT person, count(*), sum(won), sum(money) FROM {_RESULTS}"
    return db.execute(f"{sql} WHERE person IS NOT NULL GROUP BY person").fetchall()


class Outing(NamedTuple):
    """One person's part in one finished game."""

    person: str
    began: float
    game: str
    won: int
    money: int
    best_turn: int | None
    setup: str | None


def outings(
    db: sqlite3.Connection, persons: Sequence[str], with_setups: Sequence[str]
) -> list[Outing]:
    """The oldest first. Only the games named in `with_setups` come with their `setup`."""
    rows = db.execute(
        f"SELECT person, created, game, won, money, best_turn, CASE WHEN game {_AMONG}"
        f" THEN setup END FROM {_RESULTS} WHERE person {_AMONG} ORDER BY place, created",
        (json.dumps(with_setups), json.dumps(persons)),
    )
    return [Outing(*row) for row in rows]


def games_together(
    db: sqlite3.Connection, some: Sequence[str], others: Sequence[str]
) -> list[tuple[str, str, float]]:
    """The code, setup and time of those with someone from each list, finished or not."""
    seated = (
        "EXISTS (SELECT 1 FROM json_each(setup, '$.seats') AS seat"
        f" WHERE json_extract(seat.value, '$.person') {_AMONG})"
    )
    return db.execute(
        "SELECT code, setup, created FROM tables"
        f" WHERE CASE WHEN json_valid(setup) THEN {seated} AND {seated} END ORDER BY place DESC",
        (json.dumps(some), json.dumps(others)),
    ).fetchall()
