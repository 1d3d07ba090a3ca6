"""Taking back a move, when the other people agree.

Nobody gets a fresh roll or deal by it. A move that rolled or dealt cannot be taken back, and
another seat's dice, being drawn by that seat's own count of rolls, come up the same again.
"""

import time

from msgspec.structs import replace

from gamenight.core.log import Log
from gamenight.tables.company import UndoRequest
from gamenight.tables.refusals import NotNow
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys

_SECONDS_TO_AGREE = 45


async def ask(table: Table, keys: Keys, seat: int) -> None:
    async with table.turnstile:
        table.setup.require_seat(keys, seat)
        if table.company.undo:
            raise NotNow("The table is already deciding on an undo.")
        log = table.started_log()
        index = _last_move(log, table.acting_as(seat))
        *_, step = (again := table.setup.new_log()).replay(log.events[: index + 1])
        told = next(iter(again.narrate(step)), f"{log.players[seat]}'s last move.")
        people = (each for each, sitter in enumerate(table.setup.seats) if sitter.is_person)
        table.company.undo_lapses = time.monotonic() + _SECONDS_TO_AGREE
        await _agree(table, keys, UndoRequest(seat, told, tuple(people)))


async def answer(table: Table, keys: Keys, *, agree: bool) -> None:
    """For all of a device's seats. The asker can withdraw by not agreeing."""
    async with table.turnstile:
        seat, request = table.setup.require_seat(keys), table.company.undo
        if request is None:
            raise NotNow("Nobody is asking to undo a move now.")
        if agree:
            await _agree(table, keys, request)
        else:
            table.company.undo = None
            table.company.note(f"{table.setup.names[seat]} called off the undo.")
            table.publish()


async def _agree(table: Table, keys: Keys, request: UndoRequest) -> None:
    agreed = table.setup.seats_of(keys)
    if waiting := tuple(seat for seat in request.waiting if seat not in agreed):
        table.company.undo = replace(request, waiting=waiting)
    else:
        log = table.started_log()
        index = _last_move(log, table.acting_as(request.seat))
        await table.rewrite(table.setup, log.events[:index])
        table.company.note(f"Taken back: {request.told}")
    table.publish()


def _last_move(log: Log, seat: int) -> int:
    """The index of the move that a seat would take back."""
    if log.result().over:
        raise NotNow("The game is over.")
    actors = [actor for actor, _ in log.events]
    if seat not in actors:
        raise NotNow("You have no move to take back.")
    index = len(actors) - 1 - actors[::-1].index(seat)
    since = actors[index + 1 :]
    if log.game.hides_cards and None in since:
        raise NotNow("The cards have been shuffled since your last move, so it stands.")
    if since[:1] == [None]:
        raise NotNow("A roll cannot be taken back.")
    return index
