"""Changing a pad's earlier entries. The game is then worked out again from there."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.errors import IllegalMove
from gamenight.core.game import STOP, View
from gamenight.core.log import Log
from gamenight.core.record import Event
from gamenight.core.text import quoted
from gamenight.games.shared.roster import VERBS
from gamenight.people.names import clean_name
from gamenight.people.rights import Caller
from gamenight.refusals import BadRequest, NotFound, NotNow, as_bad_request
from gamenight.tables import lengths, members
from gamenight.tables.change import Change
from gamenight.tables.drafts import Draft
from gamenight.tables.setup import Seat
from gamenight.tables.table import Corrected, Table

MOST_TRIED = 10
_NOT_SCORES = frozenset({"first", "adjust", STOP, *VERBS})


class Entry(Struct, frozen=True):
    index: int
    """The entry's place in the record's events."""
    number: int
    """What people call it. The first score is 1."""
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


class Undoing(Struct, frozen=True):
    seq: int
    """The correction's, so that a repeat or a stale screen undoes no other."""


async def entries(table: Table) -> list[Entry]:
    _pad_events(table)
    story, events = await table.whole_story(), list(_pad_events(table))
    first = _number(table.started_log(), 0)

    def listed() -> list[Entry]:
        return [Entry(n, first + n, move, story.of_event(n)) for n, (_, move) in enumerate(events)]

    return await table.room.folder.threads.run(len(events), listed)


def view_before(table: Table, index: int) -> View:
    """The pad as it stood when an entry was made."""
    _require_entry(_pad_events(table), index)
    log = table.started_log()
    view: View = log.game.view(log.state_before(index), None)
    return view


def trial(table: Table, at: int | None, moves: Sequence[str]) -> list[str]:
    """How these entries would be told if they stood at `at`, or came next. Nothing changes.

    A refused one is the last, and gives its reason.
    """
    events = _pad_events(table)
    if at is not None:
        _require_entry(events, at)
    if len(moves) > MOST_TRIED:
        raise BadRequest(f"At most {MOST_TRIED} entries can be tried at once.")
    log, told = table.new_log(), []
    log.take_up(table.started_log(), len(events) if at is None else at)
    try:
        for step in log.replay((None, move) for move in moves):
            told.append(" ".join(log.narrate(step)))
    except IllegalMove as refusal:
        told.append(f"Not taken. {refusal}")
    return told


def correct(
    change: Change, table: Table, caller: Caller, wanted: Correction, draft: Draft | None
) -> None:
    events, at = _events_to_change(table, caller), wanted.index
    _require_entry(events, at)
    if events[at][1] != wanted.was or wanted.seq not in (None, table.seq):
        raise NotNow("The pad has changed since you opened that entry. Look at it again.")
    new: list[Event] = [] if wanted.move is None else [(None, wanted.move)]
    log, removed = table.started_log(), [] if wanted.insert else [events[at]]
    if removed and wanted.move is not None:
        _require_same_kind(wanted.was, log.game.tidy(wanted.move))
    _splice(change, table, at, len(removed), new, draft)
    done = "added" if wanted.insert else "changed" if new else "removed"
    told = f"Entry {_number(log, at)} was {done}."
    change.then(setattr, table, "corrected", Corrected(table.seq + 1, told, at, removed, len(new)))


def undo(
    change: Change, table: Table, caller: Caller, wanted: Undoing, draft: Draft | None
) -> None:
    """Take back the latest correction. Entries made since then stay."""
    _events_to_change(table, caller)
    last = table.corrected
    if last is None or last.seq != wanted.seq:
        raise NotNow("That correction can no longer be undone. Look at the entries again.")
    _splice(change, table, last.at, last.added, last.removed, draft)


def _require_same_kind(old: str, new: str) -> None:
    """An entry's kind is its first word. An outcome such as `six-of-a-kind` is a kind of score."""
    verbs = [entry.partition(" ")[0] for entry in (old, new)]
    is_outcome = (" " not in old or " " not in new) and _NOT_SCORES.isdisjoint(verbs)
    if verbs[0] != verbs[1] and not is_outcome:
        raise NotNow(
            f"{quoted(old)} can be changed only into another entry of its kind, not {quoted(new)}. "
            "Nothing was changed."
        )


def _splice(
    change: Change, table: Table, at: int, count: int, new: Sequence[Event], draft: Draft | None
) -> None:
    """Put `new` in place of `count` entries, or name the later one that this makes impossible."""
    log = table.started_log()
    events, later = log.events, at + count
    try:
        table.rewrite(change, table.setup, [*events[:at], *new, *events[later:]], draft)
    except IllegalMove as refusal:
        if refusal.index is None or refusal.index < at + len(new):
            raise
        index = refusal.index - at - len(new) + later
        blocked = next(log.steps(index))
        what = " ".join(log.narrate(blocked)[:1]) or quoted(blocked.move)
        raise NotNow(
            f"That would make entry {_number(log, index)} impossible ({what.rstrip('.')}). "
            f"{refusal} Nothing was changed."
        ) from None


def add_latecomer(
    change: Change, table: Table, caller: Caller, name: str, draft: Draft | None
) -> None:
    """The record says that the new last seat was missing at the start, and joined just now."""
    setup, events = table.setup, _events_to_change(table, caller)
    spec, seat = setup.spec, len(setup.seats)
    log = table.started_log()
    if not log.game.takes_latecomers:
        raise NotNow(f"Nobody can join a game of {setup.title} once it has begun.")
    if reason := log.game.objection(log.state, f"join {seat}"):
        raise NotNow(reason)
    if (same := members.named(change, clean_name(name))) in setup.persons:
        raise NotNow(f"{change.names()[same]} is already on this pad. Add an initial.")
    with as_bad_request():
        spec.check(spec.read_rules(setup.rules), seat + 1)
    if events:
        start = log.start_of_play
        events = [*events[:start], (None, f"late {seat}"), *events[start:], (None, f"join {seat}")]
    seats = (*setup.seats, Seat(members.add_name(change, name)))
    table.rewrite(change, replace(setup, seats=seats), events, draft)


def _events_to_change(table: Table, caller: Caller) -> Sequence[Event]:
    caller.require("amend" if table.status == "over" else "run")
    if table.setup.abandoned:
        raise NotNow("The host has abandoned this game.")
    lengths.require_room_to_take_back(table.taken_back)
    return _pad_events(table)


def _number(log: Log, index: int) -> int:
    return index + 1 - log.start_of_play


def _require_entry(events: Sequence[Event], index: int) -> None:
    if not 0 <= index < len(events):
        raise NotFound(f"This pad has no entry {index}.")


def _pad_events(table: Table) -> Sequence[Event]:
    if table.setup.mode != "pad":
        raise NotNow("Only a score pad has entries to correct.")
    return table.started_log().events
