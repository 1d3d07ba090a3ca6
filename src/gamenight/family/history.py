"""Past games, nights and people, read from the disk without replaying anything."""

import sqlite3
import sys
from collections import defaultdict
from itertools import accumulate
from typing import Generic, TypeVar

from msgspec import Struct

from gamenight.core.game import Mode
from gamenight.core.pages import Unit
from gamenight.core.text import quoted
from gamenight.family.amending import listed_person
from gamenight.games import GAMES, spec_for
from gamenight.people.looks import Look, dealt
from gamenight.people.names import name_key
from gamenight.people.persons import Directory
from gamenight.people.picks import Picks
from gamenight.refusals import BadRequest, NotFound
from gamenight.storage import history as rows
from gamenight.storage.history import GameRow, Outing
from gamenight.storage.looks import last_colour, read_picks
from gamenight.tables.saved import readable_setup

T = TypeVar("T")

GAMES_A_PAGE = 30
NIGHTS_A_PAGE = 10
MOST_CHART_POINTS = 200


class Page(Struct, Generic[T]):
    items: list[T]
    older: str | None
    """Where the next page starts. It holds its place while games are added and deleted."""


class Player(Struct):
    name: str
    won: bool
    stood_in: int
    """How many of their moves a bot chose while they were away."""
    look: Look | None
    """`None` for a bot."""


class PastGame(Struct):
    code: str
    game: str
    title: str
    mode: Mode
    began: float
    over: bool
    abandoned: bool
    players: list[Player]


class PastNight(Struct):
    code: str
    began: float
    people: list[str]
    games: list[PastGame]


class Totals(Struct):
    id: str
    name: str
    look: Look
    games: int = 0
    wins: int = 0
    money: int = 0


class Form(Struct):
    """How one person has done at one game."""

    game: str
    title: str
    games: int
    wins: int
    money: int
    best_turn: int | None
    unit: Unit


class Appearance(Struct):
    """One of those whom History counts as the same person, and who can be parted from the rest."""

    id: str
    name: str
    own_device: bool
    games: int
    first: float
    last: float


class Career(Struct):
    id: str
    name: str
    look: Look
    forms: list[Form]
    winnings: list[tuple[float, int]]
    """When a game began, and the running total after it. A long career is thinned."""
    appearances: list[Appearance]
    """The latest first."""


class _Looks:
    """How History draws each person: as they last picked, or else in the colour they were dealt."""

    def __init__(self, db: sqlite3.Connection, persons: Directory) -> None:
        self._db, self._persons, self._picks = db, persons, Picks(persons, read_picks(db))

    def of(self, person: str) -> Look:
        head = self._persons.in_history(person)
        if picked := self._picks.latest(head.id):
            return picked
        colour = last_colour(self._db, head.id)
        return Look(None, colour) if colour else dealt(head.name or "", ())


def games(db: sqlite3.Connection, persons: Directory, older: str, person: str) -> Page[PastGame]:
    """Every game that has begun or, given a person, those that they finished."""
    whose = _counted_as(persons, person) if person else None
    found = rows.games_before(db, _place(older), GAMES_A_PAGE + 1, whose)
    more = "{} {!r} {}".format(*found[-2]) if len(found) > GAMES_A_PAGE else None
    return Page(_past_games(db, persons, _Looks(db, persons), found[:GAMES_A_PAGE]), more)


def nights(db: sqlite3.Connection, persons: Directory, older: str) -> Page[PastNight]:
    found = rows.nights_before(db, _place(older)[0], NIGHTS_A_PAGE + 1)
    page, looks = [], _Looks(db, persons)
    for _, code, began in found[:NIGHTS_A_PAGE]:
        names = (persons.in_history(p).name for p in rows.members(db, code) if p in persons)
        played = _past_games(db, persons, looks, rows.games_of_night(db, code))
        page.append(PastNight(code, began, [name for name in names if name], played))
    return Page(page, str(found[-2][0]) if len(found) > NIGHTS_A_PAGE else None)


def people(db: sqlite3.Connection, persons: Directory) -> list[Totals]:
    """Those who have played most come first."""
    found: dict[str, Totals] = {}
    looks = _Looks(db, persons)
    for person, played, wins, money in rows.totals(db):
        if person in persons:  # An import may be on disk a moment before its people are known.
            head = persons.in_history(person)
            if head.id not in found:
                found[head.id] = Totals(head.id, head.name or "", looks.of(head.id))
            totals = found[head.id]
            totals.games += played
            totals.wins += wins
            totals.money += money
    return sorted(found.values(), key=lambda each: (-each.games, name_key(each.name), each.name))


def career(db: sqlite3.Connection, persons: Directory, person: str) -> Career:
    head = listed_person(persons, person)
    self_titled = [name for name, spec in GAMES.items() if spec.own_title]
    outings = rows.outings(db, _counted_as(persons, person), self_titled)
    if not outings:
        raise NotFound(f"{head.name} has not finished a game.")
    by_game, by_person = defaultdict(list), defaultdict(list)
    for each in outings:
        by_game[each.game, name_key(_title(each))].append(each)
        by_person[each.person].append(each.began)
    forms = sorted(map(_form, by_game.values()), key=lambda form: (-form.games, form.title))
    totals = accumulate(each.money for each in outings)
    running = [(each.began, total) for each, total in zip(outings, totals, strict=True)]
    step = -(-len(running) // MOST_CHART_POINTS)
    appearances = [
        Appearance(who, persons[who].name or "", persons[who].own_device, len(at), at[0], at[-1])
        for who, at in reversed(by_person.items())
    ]
    look = _Looks(db, persons).of(head.id)
    return Career(head.id, head.name or "", look, forms, running[::-step][::-1], appearances)


def _counted_as(persons: Directory, person: str) -> list[str]:
    return [each.id for each in persons.counted_as(listed_person(persons, person).id)]


def _title(outing: Outing) -> str:
    setup = readable_setup(outing.setup) if outing.setup else None
    return setup.title if setup else spec_for(outing.game).title


def _form(outings: list[Outing]) -> Form:
    """It goes by its latest spelling, and is told apart from another game of the same name."""
    game, turns = outings[0].game, (each.best_turn for each in outings)
    best = max((turn for turn in turns if turn is not None), default=None)
    wins, money = sum(each.won for each in outings), sum(each.money for each in outings)
    title = _title(outings[-1])
    if any(name_key(spec.title) == name_key(title) for spec in GAMES.values() if spec.name != game):
        title += " (scores only)"
    return Form(game, title, len(outings), wins, money, best, spec_for(game).unit)


def _past_games(
    db: sqlite3.Connection, persons: Directory, looks: _Looks, found: list[GameRow]
) -> list[PastGame]:
    past = []
    for _, began, code, saved, status in found:
        if (setup := readable_setup(saved)) is None:
            continue
        known = {p: persons.in_history(p).name or "" for p in setup.persons if p in persons}
        outcomes = rows.outcomes(db, code)
        worn = [looks.of(s.person) if s.person and s.person in known else None for s in setup.seats]
        players = [
            Player(name, *outcomes.get(seat, (False, 0)), worn[seat])
            for seat, name in enumerate(setup.names(known))
        ]
        over = status == "over"
        past.append(
            PastGame(
                code, setup.game, setup.title, setup.mode, began, over, setup.abandoned, players
            )
        )
    return past


def _place(older: str) -> tuple[int, float, str]:
    place, began, code, *_ = *older.split(), "", "", ""
    try:
        return min(abs(int(place or sys.maxsize)), sys.maxsize), float(began or 0), code
    except ValueError:
        raise BadRequest(f"{quoted(older)} is not a place in the list.") from None
