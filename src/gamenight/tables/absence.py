"""When someone is away: a bot holds the seat, a new device gets it, or a new host steps in."""

import time

from msgspec.structs import replace

from gamenight.core.game import Level
from gamenight.tables.company import Knock
from gamenight.tables.refusals import NotFound, NotNow, TooMany
from gamenight.tables.setup import Seat, Setup
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys

_MOST_KNOCKS = 8
_SECONDS_TO_ADMIT = 600


async def hold_seat(table: Table, keys: Keys, seat: int, level: Level | None) -> None:
    """The host may have a bot hold a seat that is away. With no level, it waits again."""

    def edit(setup: Setup) -> Setup:
        setup.require_host(keys)
        sitter = _persons_seat(setup, seat)
        if table.status != "playing":
            raise NotNow("A bot can hold a seat only during play.")
        if level and seat in table.online():
            raise NotNow(f"{sitter.name} is here, and can play their own turn.")
        return setup.with_seat(seat, stand_in=level)

    await table.change(edit)


def knock(table: Table, seat: int, key: str) -> Knock:
    _persons_seat(table.setup, seat)
    now, company = time.monotonic(), table.company
    company.knocks = [each for each in company.knocks if now - each.at < _SECONDS_TO_ADMIT]
    if len(company.knocks) >= _MOST_KNOCKS:
        raise TooMany("Too many people are already asking for a seat. Ask the host to answer them.")
    company.knocks.append(Knock(seat, key, now))
    table.publish()
    return company.knocks[-1]


async def answer_knock(table: Table, number: str, *, admit: bool) -> None:
    """For a caller who has the right to. The seat's old token stops working."""
    async with table.turnstile:
        setup, company = table.setup, table.company
        asked = next((each for each in company.knocks if each.number == number), None)
        if asked is None:
            raise NotFound("Nobody with that number is asking for a seat.")
        if admit:
            old = _persons_seat(setup, asked.seat)
            setup = setup.with_seat(asked.seat, key=asked.key, stand_in=None)
            if old.key == setup.host_key:
                setup = replace(setup, host_key=asked.key)
            await table.save_setup(setup)
            company.note(f"{old.name}'s seat moved to a new device.")
        company.knocks = [each for each in company.knocks if each is not asked]
        table.publish()


async def take_over(table: Table, keys: Keys) -> None:
    """The taker's seat token becomes the host's, and the old host's token stops working."""
    async with table.turnstile:
        seat = table.setup.require_seat(keys)
        if table.status == "over":
            raise NotNow("This game is over.")
        if table.seconds_until_host_is_away() != 0:
            raise NotNow("The host is here, or has only just left. Give them a moment.")
        sitter = table.setup.seats[seat]
        await table.save_setup(replace(table.setup, host_key=sitter.key))
        table.company.note(f"{sitter.name} is now the host.")
        table.publish()


def _persons_seat(setup: Setup, seat: int) -> Seat:
    if not 0 <= seat < len(setup.seats) or setup.seats[seat].key is None:
        raise NotFound("No person has that seat.")
    return setup.seats[seat]
