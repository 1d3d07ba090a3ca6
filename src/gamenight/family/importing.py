"""A record's file as a table of this house."""

import asyncio
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from gamenight._library.match import log_for
from gamenight.core.audit import Unfair, audit
from gamenight.core.fairness import Proof
from gamenight.core.game import Level
from gamenight.core.log import Log
from gamenight.core.occasion import began_in, bots_in
from gamenight.core.options import write_rules
from gamenight.core.record import Record
from gamenight.core.record_file import RecordFile
from gamenight.tables import store
from gamenight.tables.hall import Hall
from gamenight.tables.lobby import as_bad_request
from gamenight.tables.refusals import BadRequest
from gamenight.tables.setup import Seat, Setup, distinct_name
from gamenight.tables.tokens import key_of, new_code, new_token

LARGEST_RECORD = 2 * 2**20


class Imported(Struct):
    code: str
    known: bool = False
    """If so, `code` is the game that was here already, and nothing was added."""
    tokens: list[str] = []
    """For an unfinished game: the host's and every person's, so that one device can carry on."""


async def import_record(hall: Hall, data: bytes, *, again: bool) -> Imported:
    """Add a game whole or not at all. One that is here already is added only if `again`."""
    async with hall.household.turnstile:
        record, log, proof = await asyncio.to_thread(_replayed, data)
        setup, tokens = _seated(log, bots_in(record))
        if proof:
            seeds = {str(number): seed for number, seed in enumerate(proof.seeds)}
            setup = replace(setup, secret=proof.secret, seeds=seeds)
        if not again and (twin := await hall.database.read(lambda db: _twin(db, log, setup))):
            return Imported(twin, known=True)
        # A record may stop just before a roll or a deal.
        log.accept(log.propose_chance(lambda label: secrets.randbelow))
        over = log.result().over
        code = await hall.database.read(
            lambda db: next(code for code in iter(new_code, "") if not store.has_table(db, code))
        )
        await hall.database.write(
            [
                store.insert_table(code, setup, began_in(record)),
                store.insert_entry(code, 1, log.events, None, None),
                store.update_table(code, 1, setup, "over" if over else "playing"),
                *store.replace_results(code, setup, log.game, log.state),
            ]
        )
    return Imported(code, tokens=[] if over else tokens)


def _replayed(data: bytes) -> tuple[Record, Log, Proof | None]:
    """The record, its game, and its proof if that holds."""
    with as_bad_request():
        saved = RecordFile(data)
        with saved.naming_lines():
            log = log_for(saved.record)
            for _ in log.replay(saved.record.events):
                pass
    with suppress(Unfair, ValueError):
        return saved.record, log, audit(saved.record, log_for(saved.record)).proof
    return saved.record, log, None


def _seated(log: Log, bots: list[Level | None]) -> tuple[Setup, list[str]]:
    """The table, and its tokens: the host's, and then one for each person who plays at it."""
    tokens = [new_token()]
    seats: list[Seat] = []
    for number, (typed, bot) in enumerate(zip(log.players, bots, strict=True)):
        try:
            name = distinct_name(typed, seats)
        except BadRequest as refusal:
            raise BadRequest(f"Player {number + 1}: {refusal}") from None
        if bot or log.mode == "pad":
            seats.append(Seat(name, bot))
        else:
            tokens.append(new_token())
            seats.append(Seat(name, key=key_of(tokens[-1])))
    setup = Setup(
        game=log.box.name,
        mode=log.mode,
        rules=write_rules(log.rules),
        seats=tuple(seats),
        host_key=key_of(tokens[0]),
        started=True,
        roll_off=log.roll_off,
    )
    return setup, tokens


def _twin(db: sqlite3.Connection, log: Log, setup: Setup) -> str | None:
    """A finished game's twin has the same events, under any names, since names get corrected.

    An unfinished one's has the same names, and may have been played on.
    """
    over = log.result().over
    for code in _candidates(db, log, setup):
        try:
            saved = store.read_table(db, code)
        except (ValueError, TypeError):
            continue  # A damaged game is nobody's twin: importing it again is the cure.
        if saved and (saved.events if over else saved.events[: len(log.events)]) == log.events:
            return code
    return None


def _candidates(db: sqlite3.Connection, log: Log, setup: Setup) -> Iterator[str]:
    result = log.result()
    if not result.over:
        for code in store.codes_in_play(db):
            with suppress(ValueError):
                other = store.read_setup(db, code)
                if other and (other.game, other.names) == (setup.game, setup.names):
                    yield code
        return
    ours = list(zip(result.scores, result.money, strict=True))
    sql = "SELECT code FROM results WHERE seat = 0 AND game = ? AND score = ? AND money = ?"
    for (code,) in db.execute(sql, (setup.game, *ours[0])).fetchall():
        theirs = db.execute(
            "SELECT score, money FROM results WHERE code = ? ORDER BY seat", (code,)
        )
        if theirs.fetchall() == ours:
            yield code
