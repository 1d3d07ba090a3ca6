"""Changing a pad's earlier entries. The game is then worked out again from its start."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.errors import IllegalMove
from gamenight.core.game import View
from gamenight.core.record import Event
from gamenight.core.text import quoted
from gamenight.tables.lobby import as_bad_request
from gamenight.tables.refusals import NotFound, NotNow
from gamenight.tables.setup import Seat, Setup, distinct_name
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys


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


def entries(table: Table) -> list[Entry]:
    events, log = _pad_events(table), table.setup.new_log()
    steps = enumerate(log.replay(events))
    return [Entry(index, step.move, log.narrate(step)) for index, step in steps]


def view_before(table: Table, index: int) -> View:
    """The pad as it stood when an entry was made."""
    events, log = _pad_events(table), table.setup.new_log()
    _require_entry(events, index)
    for _ in log.replay(events[:index]):
        pass
    return log.view(None)


async def correct(table: Table, keys: Keys, change: Correction) -> None:
    async with table.turnstile:
        table.setup.require_host(keys)
        events, at = _pad_events(table), change.index
        _require_entry(events, at)
        if events[at][1] != change.was or change.seq not in (None, table.seq):
            raise NotNow("The pad has changed since you opened that entry. Look at it again.")
        new: list[Event] = [] if change.move is None else [(None, change.move)]
        later = at + (not change.insert)
        try:
            await table.rewrite(table.setup, [*events[:at], *new, *events[later:]])
        except IllegalMove as refusal:
            if refusal.index is None or refusal.index < at + len(new):
                raise
            blocked = entries(table)[refusal.index - at - len(new) + later]
            what = " ".join(blocked.told[:1]) or quoted(blocked.move)
            raise NotNow(
                f"That would make entry {blocked.index} impossible ({what.rstrip('.')}). "
                f"{refusal} Nothing was changed."
            ) from None


async def add_latecomer(table: Table, keys: Keys, name: str) -> None:
    """The record says that the new last seat was missing at the start, and joined just now."""
    async with table.turnstile:
        setup = table.setup
        setup.require_host(keys)
        events, seat = _pad_events(table), len(setup.seats)
        if not table.started_log().game.takes_latecomers:
            raise NotNow(f"Nobody can join a game of {setup.box.title} once it has begun.")
        setup = replace(setup, seats=(*setup.seats, Seat(distinct_name(name, setup.seats))))
        _check_seats(setup)
        if events:
            events = [events[0], (None, f"late {seat}"), *events[1:], (None, f"join {seat}")]
        await table.rewrite(setup, events)


def _require_entry(events: Sequence[Event], index: int) -> None:
    if not 0 <= index < len(events):
        raise NotFound(f"This pad has no entry {index}.")


def _check_seats(setup: Setup) -> None:
    with as_bad_request():
        setup.new_log()


def _pad_events(table: Table) -> Sequence[Event]:
    if table.setup.mode != "pad":
        raise NotNow("Only a score pad has entries to correct.")
    return table.started_log().events
