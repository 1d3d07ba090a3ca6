"""Past games, nights and people, read from the store without replaying anything."""

import sqlite3
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from gamenight.core.game import Mode
from gamenight.core.text import quoted
from gamenight.family.nights import Night
from gamenight.games import box_for
from gamenight.tables.refusals import BadRequest, NotFound
from gamenight.tables.store import readable_setup

T = TypeVar("T")

GAMES_A_PAGE = 30
NIGHTS_A_PAGE = 10
MOST_CHART_POINTS = 200

_GAMES = "SELECT created, code, setup, status FROM tables WHERE status != 'lobby'"
_NEWEST_FIRST = "AND (created, code) < (?, ?) ORDER BY created DESC, code DESC LIMIT ?"
# Nothing is won or lost on a night whose stakes are hidden.
_PEOPLES_RESULTS = """(
    SELECT code, created, game, name, won, best_turn, money * (code NOT IN (
        SELECT code FROM tables
        WHERE json_valid(setup) AND json_extract(setup, '$.stakes') = 'hidden'
    )) AS money
    FROM results JOIN tables USING (code) WHERE bot IS NULL
)"""


class Page(Struct, Generic[T]):
    items: list[T]
    older: str | None
    """Where the next page starts. It holds its place while games are added and deleted."""


class Player(Struct):
    name: str
    won: bool


class PastGame(Struct):
    code: str
    game: str
    mode: Mode
    began: float
    over: bool
    players: list[Player]


class PastNight(Struct):
    code: str
    began: float
    people: list[str]
    games: list[PastGame]


class Totals(Struct):
    name: str
    games: int
    wins: int
    money: int


class Form(Struct):
    """How one person has done at one game."""

    game: str
    games: int
    wins: int
    money: int
    best_turn: int | None
    unit: str


class Career(Struct):
    forms: list[Form]
    winnings: list[tuple[float, int]]
    """When a game began, and the running total after it. A long career is thinned."""


def games(db: sqlite3.Connection, older: str, name: str) -> Page[PastGame]:
    """Every game that has begun or, given a name, those that this person finished."""
    whose = "AND code IN (SELECT code FROM results WHERE name = ? AND bot IS NULL)" if name else ""
    values = [*([name] if name else []), *_place(older), GAMES_A_PAGE + 1]
    rows = db.execute(f"{_GAMES} {whose} {_NEWEST_FIRST}", values).fetchall()
    return _page(rows, GAMES_A_PAGE, lambda row: _past_game(db, row))


def nights(db: sqlite3.Connection, older: str) -> Page[PastNight]:
    def past_night(row: Sequence[Any]) -> PastNight:
        night = msgspec.json.decode(row[2], type=Night)
        played = db.execute(f"{_GAMES} AND night = ? ORDER BY created DESC", (night.code,))
        past = [game for each in played.fetchall() if (game := _past_game(db, each))]
        return PastNight(night.code, night.created, [each.name for each in night.people], past)

    sql = f"SELECT created, code, night FROM nights WHERE true {_NEWEST_FIRST}"
    rows = db.execute(sql, (*_place(older), NIGHTS_A_PAGE + 1)).fetchall()
    return _page(rows, NIGHTS_A_PAGE, past_night)


def people(db: sqlite3.Connection) -> list[Totals]:
    rows = db.execute(
        f"SELECT name, count(*), sum(won), sum(money) FROM {_PEOPLES_RESULTS}"
        " GROUP BY name ORDER BY 2 DESC, name COLLATE NOCASE"
    )
    return [Totals(*row) for row in rows]


def career(db: sqlite3.Connection, name: str) -> Career:
    theirs = f"FROM {_PEOPLES_RESULTS} WHERE name = ?"
    rows = db.execute(
        f"SELECT game, count(*), sum(won), sum(money), max(best_turn) {theirs}"
        " GROUP BY game ORDER BY 2 DESC, game",
        (name,),
    )
    forms = [
        Form(game, played, wins, money, best, _unit(game))
        for game, played, wins, money, best in rows
    ]
    if not forms:
        raise NotFound(f"Nobody called {quoted(name)} has finished a game.")
    gains = db.execute(f"SELECT created, money {theirs} ORDER BY created", (name,)).fetchall()
    totals = accumulate(money for _, money in gains)
    running = [(began, total) for (began, _), total in zip(gains, totals, strict=True)]
    step = -(-len(running) // MOST_CHART_POINTS)
    return Career(forms, running[::-step][::-1])


def began(db: sqlite3.Connection, code: str) -> float:
    row = db.execute("SELECT created FROM tables WHERE code = ?", (code,)).fetchone()
    if row is None:
        raise NotFound("This game has been deleted.")
    return float(row[0])


def _unit(game: str) -> str:
    box = box_for(game)
    rules, seats, played = box.read_rules(None), box.players[0], box.game("table")
    return played.sheet(played.start(rules, seats, 0), [""] * seats).unit


def _past_game(db: sqlite3.Connection, row: Sequence[Any]) -> PastGame | None:
    created, code, saved, status = row
    if (setup := readable_setup(saved)) is None:
        return None
    won = dict(db.execute("SELECT seat, won FROM results WHERE code = ?", (code,)))
    players = [Player(name, bool(won.get(seat))) for seat, name in enumerate(setup.names)]
    return PastGame(code, setup.game, setup.mode, created, status == "over", players)


def _page(rows: list[Any], size: int, item: Callable[[Sequence[Any]], T | None]) -> Page[T]:
    """Each row starts with a time and a code. One row too many shows that there is more."""
    older = "{!r} {}".format(*rows[size - 1]) if len(rows) > size else None
    return Page([each for row in rows[:size] if (each := item(row)) is not None], older)


def _place(older: str) -> tuple[float, str]:
    created, _, code = older.partition(" ")
    try:
        return float(created or "inf"), code
    except ValueError:
        raise BadRequest(f"{quoted(older)} is not a place in the list.") from None
