"""When someone is away: a bot holds the seat, a new device gets it, or a new host steps in."""

import time

from msgspec.structs import replace

from gamenight.core.game import Level
from gamenight.tables.company import Knock
from gamenight.tables.refusals import NotFound, NotNow, TooMany
from gamenight.tables.setup import Seat, Setup
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys, key_of, new_token

_MOST_KNOCKS = 8
_SECONDS_TO_ADMIT = 600


async def hold_seat(table: Table, keys: Keys, seat: int, level: Level | None) -> None:
    """The host may have a bot hold a seat that is away. With no level, it waits again."""
    async with table.turnstile:
        table.setup.require_host(keys)
        sitter = _persons_seat(table.setup, seat)
        if table.status != "playing" or table.setup.mode == "pad":
            raise NotNow("A bot can hold a seat only during play at a table.")
        if level and seat in table.online():
            raise NotNow(f"{sitter.name} is here, and can play their own turn.")
        await table.save_setup(table.setup.with_seat(seat, stand_in=level))
        if level and seat in table.online():
            # They came back while that was being saved.
            await table.save_setup(table.setup.with_seat(seat, stand_in=None))
        elif level:
            table.company.note(f"A bot is playing for {sitter.name} until they are back.")
            table.publish()


def knock(table: Table, seat: int) -> tuple[str, Knock]:
    """Gives a token that is worth nothing until the knock is answered."""
    old_key, company = _persons_seat(table.setup, seat).key, table.company
    _forget_stale_knocks(table)
    if len(company.knocks) >= _MOST_KNOCKS:
        raise TooMany("Too many people are already asking for a seat. Ask the host to answer them.")
    while True:
        token = new_token()
        asked = Knock(seat, key_of(token), old_key, time.monotonic())
        if all(each.number != asked.number for each in company.knocks):
            company.knocks.append(asked)
            table.publish()
            return token, asked


async def answer_knock(table: Table, number: str, *, admit: bool) -> None:
    """For a caller who has the right to. The seat's old token stops working."""
    async with table.turnstile:
        _forget_stale_knocks(table)
        setup, company = table.setup, table.company
        asked = next((each for each in company.knocks if each.number == number), None)
        if asked is None:
            table.publish()
            raise NotFound("Nobody with that number is asking for a seat now. They can ask again.")
        if admit:
            setup = setup.with_seat(asked.seat, key=asked.key, stand_in=None)
            if asked.old_key == setup.host_key:
                setup = replace(setup, host_key=asked.key)
            await table.save_setup(setup)
            company.note(f"{setup.names[asked.seat]}'s seat moved to a new device.")
        company.knocks = [each for each in company.knocks if each is not asked]
        _forget_stale_knocks(table)
        table.publish()


async def take_over(table: Table, keys: Keys) -> None:
    """The taker's seat token becomes the host's, and the old host's token stops working."""
    async with table.turnstile:
        seat = table.setup.require_seat(keys)
        # Between a night's games, someone must be able to start the next.
        if table.status == "over" and (table.setup.night is None or table.setup.next):
            raise NotNow("This game is over.")
        if table.seconds_until_host_is_away() != 0:
            raise NotNow("The host is here, or has only just left. Give them a moment.")
        sitter = table.setup.seats[seat]
        await table.save_setup(replace(table.setup, host_key=sitter.key))
        table.note_visit(keys)
        table.company.note(f"{sitter.name} is now the host.")
        table.publish()


def _persons_seat(setup: Setup, seat: int) -> Seat:
    if not 0 <= seat < len(setup.seats) or setup.seats[seat].key is None:
        raise NotFound("No person has that seat.")
    return setup.seats[seat]


def _forget_stale_knocks(table: Table) -> None:
    """Those that are old, or for a seat that has changed hands or places since."""
    now = time.monotonic()
    table.company.knocks = [
        each
        for each in table.company.knocks
        if now - each.at < _SECONDS_TO_ADMIT
        and each.old_key is not None
        and table.setup.seat_of(each.old_key) == each.seat
    ]
