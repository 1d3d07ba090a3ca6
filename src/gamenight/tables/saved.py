"""A table as it is on disk."""

import sqlite3
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from gamenight.core.game import Game
from gamenight.core.record import Event
from gamenight.storage import tables as rows
from gamenight.storage.database import Statement
from gamenight.storage.tables import EntryRow, ResultRow, TableRows
from gamenight.tables.authors import Author, Decision, own_author
from gamenight.tables.setup import Setup

DAMAGE = (ValueError, TypeError, LookupError, sqlite3.Error)
"""What reading or replaying a damaged table raises."""

_encode = msgspec.json.Encoder().encode
_EVENTS = msgspec.json.Decoder(list[Event])
_ENTRIES = msgspec.json.Decoder(list[EntryRow])


class Saved(NamedTuple):
    setup: Setup
    seq: int
    events: list[Event]
    decisions: list[Decision]
    requests: dict[str, str]
    """The move that was made under each sender's id."""
    taken_back: int = 0


def read(db: sqlite3.Connection, code: str) -> Saved | None:
    found = rows.read_table(db, code)
    return found and from_rows(found)


def from_rows(found: TableRows) -> Saved:
    setup, seq = msgspec.json.decode(found.setup, type=Setup), found.seq
    events: list[Event] = []
    decisions: list[Decision] = []
    requests, taken_back = {}, 0
    for entry in sorted(_ENTRIES.decode(found.entries), key=lambda entry: entry.seq):
        if entry.rewind is not None:
            taken_back += cost_of_rewind(len(events), entry.rewind)
            del events[entry.rewind :]
            del decisions[bisect_left(decisions, entry.rewind, key=lambda each: each.start) :]
        added = _EVENTS.decode(entry.events)
        if entry.author:
            decisions.append(Decision(len(events), Author(entry.author, entry.person)))
        else:
            decisions += seats_own(setup, added, len(events))
        if entry.request is not None:
            requests[entry.request] = added[0][1]
        events += added
        seq = max(seq, entry.seq)
    return Saved(setup, seq, events, decisions, requests, taken_back)


def cost_of_rewind(events: int, kept: int) -> int:
    """Its own row counts too, since it may remove nothing."""
    return events - kept + 1


def seats_own(setup: Setup, events: Sequence[Event], start: int = 0) -> list[Decision]:
    moves = enumerate(events, start)
    authors = [own_author(setup, seat) for seat in range(len(setup.seats))]
    return [Decision(at, authors[seat]) for at, (seat, _) in moves if seat is not None]


def readable_setup(saved: str) -> Setup | None:
    """For lists of tables, which leave out a damaged one and show the rest."""
    try:
        setup = msgspec.json.decode(saved, type=Setup)
        # Only a known game has a title, and its rules may have to be read for it.
        return setup if setup.title else None
    except DAMAGE:
        return None


def entry(
    code: str,
    seq: int,
    events: Sequence[Event],
    author: Author | None = None,
    request: str | None = None,
    rewind: int | None = None,
) -> Statement:
    kind, person = (author.kind, author.person) if author else (None, None)
    row = EntryRow(seq, request, rewind, _encode(events).decode(), kind, person)
    return rows.insert_entry(code, row)


def standing(code: str, seq: int, setup: Setup, *, over: bool) -> Statement:
    status = "abandoned" if setup.abandoned else "over" if over else "playing"
    row_status = status if setup.started else "lobby"
    return rows.update_table(code, seq, _encode(setup).decode(), row_status)


def results(
    code: str, setup: Setup, game: Game[Any, Any, Any], state: object, stood_in: Counter[int | None]
) -> list[Statement]:
    """What a finished game comes to, so that History need not replay it."""
    result, best = game.result(state), game.best_turns(state)
    outcomes = (
        ResultRow(
            seat.person,
            result.scores[number],
            result.money[number],
            number in result.winners,
            best.get(number),
            stood_in[number],
        )
        for number, seat in enumerate(setup.seats)
    )
    return rows.replace_results(code, setup.game, outcomes)
