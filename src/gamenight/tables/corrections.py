"""Changing a pad's earlier entries. The game is then worked out again from there."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.errors import IllegalMove
from gamenight.core.game import View
from gamenight.core.record import Event
from gamenight.core.text import quoted
from gamenight.people.names import clean_name
from gamenight.people.rights import Caller
from gamenight.refusals import NotFound, NotNow, as_bad_request
from gamenight.tables import lengths, members
from gamenight.tables.change import Change
from gamenight.tables.drafts import Draft
from gamenight.tables.setup import Seat
from gamenight.tables.table import Table


class Entry(Struct, frozen=True):
    index: int
    """The entry's place in the record's events."""
    move: str
    told: list[str]


class Correction(Struct, frozen=True):
    """Replace the entry at `index`, remove it (no `move`), or put one before it (`insert`)."""

    index: int
    was: str
    """What the sender saw at `index`, so that a repeat or a stale screen changes nothing else."""
    move: str | None = None
    insert: bool = False
    seq: int | None = None
    """The table's `seq` that the sender saw. Two entries can read the same."""


async def entries(table: Table) -> list[Entry]:
    _pad_events(table)
    story, events = await table.whole_story(), list(_pad_events(table))

    def listed() -> list[Entry]:
        return [Entry(index, move, story.of_event(index)) for index, (_, move) in enumerate(events)]

    return await table.room.folder.threads.run(len(events), listed)


def view_before(table: Table, index: int) -> View:
    """The pad as it stood when an entry was made."""
    _require_entry(_pad_events(table), index)
    log = table.started_log()
    view: View = log.game.view(log.state_before(index), None)
    return view


def correct(
    change: Change, table: Table, caller: Caller, wanted: Correction, draft: Draft | None
) -> None:
    events, at = _events_to_change(table, caller), wanted.index
    _require_entry(events, at)
    if events[at][1] != wanted.was or wanted.seq not in (None, table.seq):
        raise NotNow("The pad has changed since you opened that entry. Look at it again.")
    new: list[Event] = [] if wanted.move is None else [(None, wanted.move)]
    later = at + (not wanted.insert)
    try:
        table.rewrite(change, table.setup, [*events[:at], *new, *events[later:]], draft)
    except IllegalMove as refusal:
        if refusal.index is None or refusal.index < at + len(new):
            raise
        log, index = table.started_log(), refusal.index - at - len(new) + later
        blocked = next(log.steps(index))
        what = " ".join(log.narrate(blocked)[:1]) or quoted(blocked.move)
        raise NotNow(
            f"That would make entry {index} impossible ({what.rstrip('.')}). "
            f"{refusal} Nothing was changed."
        ) from None


def add_latecomer(
    change: Change, table: Table, caller: Caller, name: str, draft: Draft | None
) -> None:
    """The record says that the new last seat was missing at the start, and joined just now."""
    setup, events = table.setup, _events_to_change(table, caller)
    spec, seat = setup.spec, len(setup.seats)
    if not table.started_log().game.takes_latecomers:
        raise NotNow(f"Nobody can join a game of {setup.title} once it has begun.")
    if (same := members.named(change, clean_name(name))) in setup.persons:
        raise NotNow(f"{change.names()[same]} is already on this pad. Add an initial.")
    with as_bad_request():
        spec.check(spec.read_rules(setup.rules), seat + 1)
    if events:
        start = table.started_log().start_of_play
        events = [*events[:start], (None, f"late {seat}"), *events[start:], (None, f"join {seat}")]
    seats = (*setup.seats, Seat(members.add_name(change, name)))
    table.rewrite(change, replace(setup, seats=seats), events, draft)


def _events_to_change(table: Table, caller: Caller) -> Sequence[Event]:
    caller.require("amend" if table.status == "over" else "run")
    if table.setup.abandoned:
        raise NotNow("The host has abandoned this game.")
    lengths.require_room_to_take_back(table.taken_back)
    return _pad_events(table)


def _require_entry(events: Sequence[Event], index: int) -> None:
    if not 0 <= index < len(events):
        raise NotFound(f"This pad has no entry {index}.")


def _pad_events(table: Table) -> Sequence[Event]:
    if table.setup.mode != "pad":
        raise NotNow("Only a score pad has entries to correct.")
    return table.started_log().events
