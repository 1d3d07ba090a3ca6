"""A record's file as a table of this house."""

import re
import secrets
from contextlib import suppress
from functools import partial

from msgspec import Struct

from gamenight.analysis.audit import Unfair, audit
from gamenight.core.fairness import Proof
from gamenight.core.log import Log
from gamenight.core.options import write_rules
from gamenight.core.record import Event, Record
from gamenight.engine.match import log_for
from gamenight.engine.record_file import RecordFile
from gamenight.engine.record_notes import began_in, bots_in
from gamenight.family.household import Household
from gamenight.people.names import LONGEST_NAME, clean_name, name_key
from gamenight.refusals import BadRequest, as_bad_request
from gamenight.storage import tables as rows
from gamenight.storage.tables import TableRows
from gamenight.tables import members, saved
from gamenight.tables.change import Change
from gamenight.tables.drafts import Draft
from gamenight.tables.folder import DataFolder
from gamenight.tables.members import Arrival
from gamenight.tables.setup import Seat, Setup
from gamenight.tables.story import Story
from gamenight.tables.table import Table

LARGEST_RECORD = 2 * 2**20
_BYTES_AN_EVENT = 10
# What a table saves with every change to its seats. No table has written nearly so much.
_MOST_ROUNDS_FOR_FIRST = 50
_MOST_SEEDS, _LONGEST_SEED = 64, 128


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
        size = len(data) // _BYTES_AN_EVENT
        record, draft, proof = await folder.threads.run(size, _replayed, data)
        log = draft.log
        names = [_name(number, typed) for number, typed in enumerate(log.players)]
        twin = await _twin(folder, log, names)
        if twin and not again:
            return Imported(twin, known=True, over=log.result().over)
        # A record may stop just before a roll or a deal.
        owed = log.propose_chance(lambda label: secrets.randbelow)
        events = [*log.events, *((step.actor, step.move) for step in owed)]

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
            table.rewrite(change, setup, events, draft)
            return table.code

        code = await household.registry.new_room(add, request)
    return Imported(code, known=False, over=log.result().over)


def _replayed(data: bytes) -> tuple[Record, Draft, Proof | None]:
    """The record, its game, and its proof if that holds."""
    with as_bad_request():
        file = RecordFile(data)
        record = file.record
        _check_roll_off(record)
        with file.naming_lines():
            draft = Draft(log_for(record), Story())
            draft.replay(record.events)
    with suppress(Unfair, ValueError):
        return record, draft, _checked_for_size(audit(record, log_for(record)).proof)
    return record, draft, None


def _check_roll_off(record: Record) -> None:
    rounds, players = record.roll_off, len(record.players)
    if len(rounds) > _MOST_ROUNDS_FOR_FIRST or any(len(rolls) > players for rolls in rounds):
        raise BadRequest(
            f"roll_off has at most {_MOST_ROUNDS_FOR_FIRST} rounds, of one roll for each player."
        )


def _checked_for_size(proof: Proof) -> Proof:
    longest = max(map(len, [proof.secret or "", *proof.seeds]))
    if len(proof.seeds) > _MOST_SEEDS or longest > _LONGEST_SEED:
        raise BadRequest(
            f"fairness has a secret and at most {_MOST_SEEDS} seeds, "
            f"of at most {_LONGEST_SEED} characters each."
        )
    return proof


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


async def _twin(folder: DataFolder, log: Log, names: list[str]) -> str | None:
    """A finished game's twin has the same events, under any names, since names get corrected.

    An unfinished one's has the same names, and may have been played on.
    """
    result = log.result()
    outcome = list(zip(result.scores, result.money, strict=True))
    game, read = log.spec.name, folder.database.read
    ended = partial(rows.codes_that_ended, game=game, outcome=outcome)
    for code in await read(ended if result.over else rows.codes_in_play):
        # A damaged game is nobody's twin: importing it again is the cure.
        with suppress(*saved.DAMAGE):
            setup = saved.readable_setup(await read(partial(rows.read_setup, code=code)))
            if setup is None or setup.game != game or name_key(setup.title) != name_key(log.title):
                continue
            theirs = setup.names({p: folder.persons[p].name or "" for p in setup.persons})
            if not result.over and list(map(name_key, theirs)) != list(map(name_key, names)):
                continue
            if (found := await read(partial(rows.read_table, code=code))) is None:
                continue
            if await folder.threads.run(found.size, _starts_with, found, log.events):
                return code
    return None


def _starts_with(found: TableRows, events: list[Event]) -> bool:
    return saved.from_rows(found).events[: len(events)] == events
