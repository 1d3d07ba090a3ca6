"""Taking back a move, when the other people agree.

Nobody gets a fresh roll or deal by it. No shuffle and no person's roll is ever taken back. A
bot's dice, being drawn by that seat's own count of rolls, come up the same again.
"""

import time
from itertools import pairwise

from msgspec.structs import replace

from gamenight.core.log import Step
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
        if table.status == "over":
            raise NotNow("The game is over.")
        events, again = table.started_log().events, table.setup.new_log()
        steps = list(again.replay(events))
        index = _last_move(table, steps, seat)
        _require_no_chance_lost(table, steps[index:])
        told = next(iter(again.narrate(steps[index])), f"{again.players[seat]}'s last move.")
        table.company.undo_lapses = time.monotonic() + _SECONDS_TO_AGREE
        everyone = tuple(range(len(table.setup.seats)))
        await _agree(table, keys, UndoRequest(seat, index, told, everyone))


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
            _resume(table)


async def _agree(table: Table, keys: Keys, request: UndoRequest) -> None:
    agreed, seats = table.setup.seats_of(keys), table.setup.seats
    waiting = tuple(s for s in request.waiting if seats[s].is_person and s not in agreed)
    if waiting:
        table.company.undo = replace(request, waiting=waiting)
        table.publish()
        return
    await table.rewrite(table.setup, table.started_log().events[: request.index])
    table.company.note(f"Taken back: {request.told}", rewound=True)
    # Going back to a hand's first move must not wait for people to look at the last hand again.
    table.clock.ready.update(range(len(seats)))
    _resume(table)


def _resume(table: Table) -> None:
    """An open offer gets its whole countdown, since the time went on deciding."""
    table.clock.follow_window(None, None, time.monotonic())
    table.publish()


def _last_move(table: Table, steps: list[Step], seat: int) -> int:
    """Passes that the table makes for a seat do not count: it would only make them again."""
    game, actor = table.started_log().game, table.acting_as(seat)
    for index in reversed(range(len(steps))):
        if (step := steps[index]).actor == actor:
            window = game.window(step.before) if table.setup.seats[seat].auto_pass else None
            if not (window and actor in window.seats and step.move == window.default):
                return index
    raise NotNow("You have no move to take back.")


def _require_no_chance_lost(table: Table, undone: list[Step]) -> None:
    for cause, step in pairwise(undone):
        if step.actor is not None or cause.actor is None:
            continue
        if table.started_log().game.hides_cards:
            raise NotNow("The cards have been shuffled since your last move, so it stands.")
        if cause is undone[0]:
            raise NotNow("A roll cannot be taken back.")
        # A person who had seen their dice could stop short of a bad roll.
        if not (roller := table.setup.seats[cause.actor]).bot:
            raise NotNow(f"{roller.name} has rolled since your last move, so it stands.")
