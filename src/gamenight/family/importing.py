"""A record's file as a table of this house."""

import asyncio
import re
import secrets
import sqlite3
from contextlib import suppress

from msgspec import Struct

from gamenight.analysis.audit import Unfair, audit
from gamenight.core.fairness import Proof
from gamenight.core.log import Log
from gamenight.core.options import write_rules
from gamenight.core.record import Record
from gamenight.engine.match import log_for
from gamenight.engine.record_file import RecordFile
from gamenight.engine.record_notes import began_in, bots_in
from gamenight.family.household import Household
from gamenight.people.names import LONGEST_NAME, clean_name, name_key
from gamenight.people.persons import Directory
from gamenight.refusals import BadRequest, as_bad_request
from gamenight.storage import tables as rows
from gamenight.tables import members, saved
from gamenight.tables.change import Change
from gamenight.tables.members import Arrival
from gamenight.tables.setup import Seat, Setup
from gamenight.tables.table import Table

LARGEST_RECORD = 2 * 2**20


class Imported(Struct):
    code: str
    known: bool
    """If so, `code` is the game that was here already, and nothing was added."""
    over: bool
    """If not, the importing device keeps the pad, or holds every person's seat."""


async def import_record(
    household: Household, data: bytes, device: Arrival, request: str | None, *, again: bool
) -> Imported:
    """Add a game whole or not at all. One that is here already is added only if `again`."""
    folder = household.folder
    async with household.one_at_a_time:
        record, log, proof = await asyncio.to_thread(_replayed, data)
        names = [_name(number, typed) for number, typed in enumerate(log.players)]
        twin = await folder.database.read(lambda db: _twin(db, folder.persons, log, names))
        if twin and not again:
            return Imported(twin, known=True, over=log.result().over)
        # A record may stop just before a roll or a deal.
        log.accept(log.propose_chance(lambda label: secrets.randbelow))

        def add(change: Change) -> str:
            change.stakes = log.spec.stakes
            members.found_room(change, device, None)
            setup = Setup(
                game=log.spec.name,
                mode=log.mode,
                rules=write_rules(log.rules),
                seats=_seats(change, record, names, device),
                started=True,
                roll_off=log.roll_off,
                secret=proof.secret if proof else None,
                seeds={str(n): seed for n, seed in enumerate(proof.seeds if proof else ())},
            )
            table = Table.create(change, setup, began_in(record))
            table.rewrite(change, setup, log.events)
            return table.code

        code = await household.registry.new_room(add, request)
    return Imported(code, known=False, over=log.result().over)


def _replayed(data: bytes) -> tuple[Record, Log, Proof | None]:
    """The record, its game, and its proof if that holds."""
    with as_bad_request():
        file = RecordFile(data)
        with file.naming_lines():
            log = log_for(file.record)
            for _ in log.replay(file.record.events):
                pass
    with suppress(Unfair, ValueError):
        return file.record, log, audit(file.record, log_for(file.record)).proof
    return file.record, log, None


def _name(number: int, typed: str) -> str:
    # The first release could number a name past the limit. It is numbered afresh.
    unnumbered = re.sub(r" \d\d?$", "", typed) if len(typed) > LONGEST_NAME else typed
    try:
        return clean_name(unnumbered)
    except BadRequest as refusal:
        raise BadRequest(f"Player {number + 1}: {refusal}") from None


def _seats(change: Change, record: Record, names: list[str], device: Arrival) -> tuple[Seat, ...]:
    seats = []
    for name, bot in zip(names, bots_in(record), strict=True):
        if bot:
            seats.append(Seat(bot=bot, bot_name=name))
            continue
        person = members.add_name(change, name, apart_from=change.names())
        seats.append(Seat(person))
        if record.mode == "table":
            change.group = change.group.on_device(person, device.keys[0], borrows=True)
    return tuple(seats)


def _twin(db: sqlite3.Connection, persons: Directory, log: Log, names: list[str]) -> str | None:
    """A finished game's twin has the same events, under any names, since names get corrected.

    An unfinished one's has the same names, and may have been played on.
    """
    result = log.result()
    outcome = list(zip(result.scores, result.money, strict=True))
    game = log.spec.name
    for code in rows.codes_that_ended(db, game, outcome) if result.over else rows.codes_in_play(db):
        # A damaged game is nobody's twin: importing it again is the cure.
        with suppress(*saved.DAMAGE):
            other = saved.read(db, code)
            if other is None or other.setup.game != game:
                continue
            theirs = other.setup.names({p: persons[p].name or "" for p in other.setup.persons})
            same_names = list(map(name_key, theirs)) == list(map(name_key, names))
            if other.events[: len(log.events)] == log.events and (result.over or same_names):
                return code
    return None
