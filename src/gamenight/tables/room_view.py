"""A room's people as one device may see them."""

from collections.abc import Collection
from itertools import chain

from msgspec import Struct

from gamenight.core.money import Stakes
from gamenight.people.looks import Look, dealt
from gamenight.people.rights import Caller, Right
from gamenight.tables import handover
from gamenight.tables.room import Room
from gamenight.tables.table import Table


class PersonInfo(Struct, frozen=True):
    id: str
    name: str
    """It is "The host" for a host who does not play."""
    look: Look | None
    plays: bool
    """False for such a host."""
    you: bool
    has_device: bool
    online: bool
    gone: bool
    host: bool
    table: str | None
    """The unfinished game that they are in."""
    shares_with: list[str]
    """The others who are on the same device."""


class ClaimInfo(Struct, frozen=True):
    number: str
    names: list[str]
    yours: bool
    """Whether this is the device that is asking."""
    may_admit: bool
    connected: bool
    """Whether the old device is still here, in which case only it can agree."""


class RoomInfo(Struct, frozen=True):
    """What a table's page and the night's page both show."""

    is_night: bool
    stakes: Stakes
    ended: bool
    """Whether the host has ended the night, and nothing has been played since."""
    you: list[str]
    """The ids of this device's people, its own first."""
    may: list[Right]
    host_name: str | None
    """`None` for a host who does not play."""
    may_take_back: bool
    """Whether this is the first host, and someone else has taken over."""
    company: bool
    """Whether any other device could answer a claim. If not, only the household can."""
    claims: list[ClaimInfo]
    stage_sounds: bool
    """Whether a stage is making the tables' sounds, so that phones need not."""


def room_info(room: Room, caller: Caller) -> RoomInfo:
    group = room.group
    claims = [
        ClaimInfo(
            each.number,
            [room.name_of(person) for person in each.persons],
            yours=each.key in caller.keys,
            may_admit=handover.may_admit(room, caller, each),
            connected=any(map(room.is_connected, each.persons)),
        )
        for each in room.claims
    ]
    return RoomInfo(
        is_night=room.is_night,
        stakes=room.stakes,
        ended=room.ended,
        you=_own_first(room, caller),
        may=caller.rights(),
        host_name=room.names.get(group.host),
        may_take_back=group.first_host in caller.persons and group.host not in caller.persons,
        company=any(room.presence.is_connected((d.key,)) for d in group.devices),
        claims=[each for each in claims if caller.persons or each.yours or each.may_admit],
        stage_sounds=any(stage.sounds for stage in room.stages),
    )


def _own_first(room: Room, caller: Caller) -> list[str]:
    """A device goes where its owner does, and not after someone who only borrows it."""
    return sorted(dict.fromkeys(caller.persons), key=lambda each: not room.group.has_device(each))


def table_of(room: Room, caller: Caller) -> str | None:
    """Where a device should be: at its people's game, or else at a pad that one of them keeps."""
    places = (room.whereabouts.get(each) for each in _own_first(room, caller))
    kept = (each for each in room.tables.values() if keeps_score(each, caller))
    return next((table.code for table in chain(places, kept) if table), None)


def keeps_score(table: Table, caller: Caller) -> bool:
    return table.setup.keeper in caller.persons and table.status != "over"


def seat_looks(table: Table) -> list[Look | None]:
    """A bot takes a colour that nobody at its table has. An open seat has no look."""
    seats = table.setup.seats
    looks = [table.room.looks.get(seat.person or "") for seat in seats]
    for number, seat in enumerate(seats):
        if seat.bot:
            looks[number] = dealt(seat.bot_name or "", filter(None, looks))
    return looks


def people(room: Room, caller: Caller, only: Collection[str] | None = None) -> list[PersonInfo]:
    group, found = room.group, []
    for member in group.members:
        person, keys = member.person, group.keys_of({member.person})
        is_host = person in (group.host, group.first_host)
        if (person not in room.names and not is_host) or (only is not None and person not in only):
            continue
        table = room.whereabouts.get(person)
        found.append(
            PersonInfo(
                id=person,
                name=room.name_of(person),
                look=room.looks.get(person),
                plays=person in room.names,
                you=person in caller.persons,
                has_device=group.has_device(person),
                online=room.is_connected(person),
                gone=member.gone,
                host=person == group.host,
                table=table.code if table else None,
                shares_with=[each for each in group.persons_of(keys) if each != person],
            )
        )
    return found
