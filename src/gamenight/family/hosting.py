"""Running a night: opening it, letting people in, and setting up each next game."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.game import Mode
from gamenight.core.text import quoted
from gamenight.family import nights
from gamenight.family.nights import Night, Person
from gamenight.games import box_for
from gamenight.tables import lobby
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import BadRequest, NotFound, NotNow, TooMany
from gamenight.tables.setup import Settings, Setup, clean_name
from gamenight.tables.stakes import Stakes
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys, key_of, new_token

MOST_PEOPLE = 40


class GamePlan(Struct, frozen=True):
    game: str
    mode: Mode = "table"
    sitting_out: list[str] = []
    rules: dict[str, Any] | None = None
    """By default, those that the night last played this game by."""


async def open_night(hall: Hall, name: str | None, stakes: Stakes) -> tuple[Night, list[str]]:
    """Also gives the host's token, and a seat's if the host has a `name` to play under."""
    tokens = [new_token()]
    night = nights.new_night(key_of(tokens[0]), stakes)
    if name is not None:
        tokens.append(new_token())
        night.people.append(Person(clean_name(name), key_of(tokens[1]), has_device=True))
    await hall.database.write([nights.save(night)])
    return night, tokens


async def open_from(hall: Hall, table: Table, keys: Keys, stakes: Stakes) -> str:
    """Make a table the first game of a night, if it is not in one. Gives the night's code."""
    async with table.turnstile:
        setup = table.setup
        setup.require_host(keys)
        if setup.night is not None:
            return setup.night
        if setup.next is not None:
            raise NotNow("Another game has followed this one. Start the night from that.")
        night = nights.new_night(setup.host_key, stakes)
        night.note(setup)
        guests_of_host = [key for key in keys if setup.seat_of(key) is not None][1:]
        night.people = [
            Person(name, key, has_device=key is not None and key not in guests_of_host)
            for name, key in night.seen_seats
        ]
        await table.save_setup(replace(setup, night=night.code), [nights.save(night)])
    await _show_stakes(table, stakes)
    return night.code


async def join(hall: Hall, code: str, name: str) -> str:
    """Gives the newcomer's token. A name with no device is claimed, and so is its seat.

    A seat with a hidden hand is not: typing a name must not show anyone's cards.
    """
    name, token = clean_name(name), new_token()
    async with nights.editing(hall, code) as night:
        person = night.named(name) or _add(night, name)
        if person.has_device:
            raise NotNow(f"{person.name} is already here. Add an initial, or ask the host.")
        person.key, person.has_device = key_of(token), True
        if table := await nights.latest_table(hall, night):
            async with table.turnstile:
                secret = table.status == "playing" and table.started_log().game.hides_cards
                for number, seat in enumerate(() if secret else table.setup.seats):
                    if seat.name == person.name and not seat.bot:
                        await table.save_setup(table.setup.with_seat(number, key=person.key))
    return token


async def add_name(hall: Hall, code: str, keys: Keys, name: str) -> None:
    async with nights.editing(hall, code) as night:
        night.require_host(keys)
        if person := night.named(clean_name(name)):
            raise NotNow(f"{person.name} is already here.")
        _add(night, clean_name(name))


async def remove_name(hall: Hall, code: str, keys: Keys, name: str) -> None:
    """What they won or lost stays in the ledger."""
    async with nights.editing(hall, code) as night:
        night.require_host(keys)
        night.people.remove(_person(night, name))


async def move_up(hall: Hall, code: str, keys: Keys, name: str) -> None:
    """The list's order is the order round the table."""
    async with nights.editing(hall, code) as night:
        night.require_host(keys)
        place = night.people.index(_person(night, name))
        night.people.insert(max(place - 1, 0), night.people.pop(place))


async def set_stakes(hall: Hall, code: str, keys: Keys, stakes: Stakes) -> None:
    async with nights.editing(hall, code) as night:
        night.require_host(keys)
        night.stakes = stakes
        async for table in nights.tables(hall, night):
            await _show_stakes(table, stakes)


async def next_game(hall: Hall, code: str, keys: Keys, plan: GamePlan) -> tuple[Table, list[str]]:
    """A lobby with everyone seated, and any new tokens that the host's device needs for them."""
    async with nights.editing(hall, code) as night:
        night.require_host(keys)
        out = {name.casefold() for name in plan.sitting_out}
        players = [each for each in night.people if each.name.casefold() not in out]
        earlier = [table async for table in nights.tables(hall, night)]
        setup = _arrange(night, plan, len(players), [table.setup for table in earlier])
        tokens = []
        for number, person in enumerate(players):
            if plan.mode == "table" and not person.has_device and person.key not in keys:
                tokens.append(new_token())
                person.key = key_of(tokens[-1])
            setup = lobby.sit(setup, number, person.name, person.key)
        night.note(setup)
        table = await hall.create(setup, [nights.save(night)])
        night.seen_table = table.code
        if earlier:
            await earlier[0].change(lambda last: replace(last, next=table.code))
        return table, tokens


def _arrange(night: Night, plan: GamePlan, people: int, earlier: list[Setup]) -> Setup:
    game, mode = plan.game, plan.mode
    with lobby.as_bad_request():
        box = box_for(game)
    fewest, most = box.players[0], box.players[-1]
    if people > most:
        raise BadRequest(f"{box.title} seats {most}, so {people - most} must sit out.")
    if mode == "pad" and people < fewest:
        raise BadRequest(f"{box.title} needs {fewest} players. Add {fewest - people} more.")
    rules = next((each.rules for each in earlier if each.game == game), None)
    settings = earlier[0].settings if earlier else Settings()
    seats = [None] * max(people, fewest)
    try:
        setup = lobby.arrange(game, mode, rules, seats, settings, night.host_key)
    except BadRequest:
        # The last game's rules may not do for this many players.
        setup = lobby.arrange(game, mode, None, seats, settings, night.host_key)
    setup = replace(setup, night=night.code, stakes=night.stakes)
    return lobby.set_rules(setup, setup.rules if plan.rules is None else plan.rules)


async def _show_stakes(table: Table, stakes: Stakes) -> None:
    async with table.turnstile:
        if table.setup.stakes == stakes:
            return
        setup = replace(table.setup, stakes=stakes)
        if table.log is None:
            await table.save_setup(lobby.set_rules(setup, setup.rules))
        else:
            await table.rewrite(setup, table.log.events)


def _add(night: Night, name: str) -> Person:
    if len(night.people) >= MOST_PEOPLE:
        raise TooMany(f"A night has room for {MOST_PEOPLE} people.")
    night.people.append(Person(name))
    return night.people[-1]


def _person(night: Night, name: str) -> Person:
    if person := night.named(name):
        return person
    raise NotFound(f"Nobody here is called {quoted(name)}.")
