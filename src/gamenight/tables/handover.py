"""When someone is away: a bot holds the seat, a new device takes over, or a new host steps in."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import replace

from gamenight.core.game import Level
from gamenight.core.text import listed
from gamenight.people.rights import Caller
from gamenight.people.tokens import Keys
from gamenight.refusals import BadRequest, NotAllowed, NotFound, NotNow, TooMany
from gamenight.tables.change import Change
from gamenight.tables.members import require_member
from gamenight.tables.room import Claim, Room
from gamenight.tables.table import Table

_MOST_CLAIMS = 8
_SECONDS_TO_ADMIT = 600


def may_hold_seats(table: Table, caller: Caller) -> bool:
    """The host may. So may the players of a night's table that its host is not at."""
    room = table.room
    unattended = room.is_night and not table.presence.is_connected(room.group.host_keys)
    return caller.may("run") or (unattended and bool(table.setup.seats_of(caller.persons)))


def hold_seat(change: Change, table: Table, caller: Caller, seat: int, bot: Level | None) -> None:
    """Have a bot hold a seat that is away. With no level, the table waits for them again."""
    setup = table.setup
    if not may_hold_seats(table, caller):
        caller.require("run")
    if not 0 <= seat < len(setup.seats) or setup.seats[seat].person is None:
        raise NotFound("No person has that seat.")
    if table.status != "playing" or setup.mode == "pad":
        raise NotNow("A bot can hold a seat only during play at a table.")
    name = table.names[seat]
    if bot and seat in table.online():
        raise NotNow(f"{name} is here, and can play their own turn.")
    table.set_setup(change, setup.with_seat(seat, stand_in=bot))
    if bot:
        change.then(table.chat.note, f"A bot is playing for {name} until they are back.")


def is_held_for(table: Table, keys: Keys) -> bool:
    seats = table.setup.seats_of(table.caller(keys).persons)
    return table.status == "playing" and any(table.setup.seats[seat].stand_in for seat in seats)


def welcome_back(change: Change, table: Table) -> None:
    """Take the seats of those who are connected back from any bots that were holding them."""
    if (setup := table.setup.without_stand_ins(table.online())) is not table.setup:
        table.set_setup(change, setup)


def claim(change: Change, caller: Caller, persons: Sequence[str]) -> None:
    """Ask for some people to move to the caller's device. It takes the place of an earlier ask."""
    if not (persons and caller.keys):
        raise BadRequest("Say who is moving, and send the token of the device that they move to.")
    room, key = change.room, caller.keys[0]
    for person in persons:
        require_member(change, person)
    others = [each for each in room.claims if each.key != key]
    if len(others) >= _MOST_CLAIMS:
        raise TooMany("Too many devices are already asking. Ask the host to answer them.")
    numbers = iter(lambda: f"{secrets.randbelow(10_000):04}", "")
    number = next(each for each in numbers if all(other.number != each for other in room.claims))
    asked = Claim(number, tuple(dict.fromkeys(persons)), key)
    change.then(setattr, room, "claims", [*others, asked])
    change.then(asyncio.get_running_loop().call_later, _SECONDS_TO_ADMIT, _lapse, room, asked)


def may_admit(room: Room, caller: Caller, asked: Claim) -> bool:
    """A device that is still connected must agree itself. For one that is gone, a host speaks."""
    own = room.caller(caller.keys)

    def speaks_for(person: str) -> bool:
        keys = {each.key for each in room.group.devices if each.person == person} - {asked.key}
        if connected := {key for key in keys if room.presence.is_connected((key,))}:
            return connected.issubset(caller.keys)
        return own.may("admit") or person in own.persons

    return all(map(speaks_for, asked.persons))


def answer_claim(change: Change, caller: Caller, number: str, *, admit: bool) -> None:
    room = change.room
    asked = next((each for each in room.claims if each.number == number), None)
    if asked is None:
        raise NotFound("No device with that number is asking now. It can ask again.")
    may_refuse = asked.key in caller.keys or room.caller(caller.keys).may("admit")
    if not (may_admit(room, caller, asked) or (may_refuse and not admit)):
        room.caller(caller.keys).require("admit")
        names = listed(room.name_of(each) for each in asked.persons if room.is_connected(each))
        raise NotAllowed(f"{names}'s device is still connected, so only that device can agree.")
    moved = set(asked.persons if admit else ())
    waiting = [each for each in room.claims if each is not asked and moved.isdisjoint(each.persons)]
    change.then(setattr, room, "claims", waiting)
    if admit:
        _move(change, room.caller(caller.keys), asked)


def take_over(change: Change, caller: Caller) -> None:
    """A player takes over from a host who is away. The first host takes the role back at once."""
    room, group = change.room, change.group
    caller = room.caller(caller.keys)
    caller.require("take_part")
    if group.first_host in caller.persons:
        host = group.first_host
    elif group.host in caller.persons:
        host = group.host
    elif room.seconds_until_host_is_away() == 0:
        # Not someone who borrows the device, as anyone may take up that name.
        host = max(caller.persons, key=group.has_device)
    else:
        raise NotNow("The host is here, or has only just left. Give them a moment.")
    if host != group.host:
        change.group = replace(group, host=host)
        again = "the host again" if host == group.first_host else "now the host"
        change.then(room.announce, f"{room.names.get(host, 'The first host')} is {again}.")


def _move(change: Change, caller: Caller, asked: Claim) -> None:
    room, group = change.room, change.group
    old_keys = group.keys_of(asked.persons)
    for member in room.group.members:
        # Whoever had only borrowed the old device would otherwise be left on it.
        follows = member.borrows and not set(group.keys_of({member.person})).isdisjoint(old_keys)
        if member.person in asked.persons:
            group = group.on_device(member.person, asked.key)
        elif follows and not {group.host, group.first_host}.isdisjoint(asked.persons):
            group = group.on_device(member.person, asked.key, borrows=True)
    if group.first_host in asked.persons:
        # A guest who took over could otherwise let in a phone of their own, and amend the past.
        group = replace(group, vouched=caller.may("amend"))
    change.group = group
    for table in room.tables.values():
        setup = table.setup.without_stand_ins(table.setup.seats_of(asked.persons))
        watching = table.status == "playing" and table.presence.is_connected((asked.key,))
        if watching and setup is not table.setup:
            table.set_setup(change, setup)
    names = listed(room.name_of(each) for each in asked.persons)
    change.then(room.announce, f"{names} moved to a new device.")


def _lapse(room: Room, asked: Claim) -> None:
    if asked in room.claims:
        room.claims = [each for each in room.claims if each is not asked]
        room.publish()
