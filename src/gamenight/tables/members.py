"""Coming into a room, changing one's name or look, and going home."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from gamenight.core.text import quoted
from gamenight.people.group import Member
from gamenight.people.looks import Look, Worn
from gamenight.people.names import clean_name, distinct_name, name_key
from gamenight.people.persons import Person, new_id
from gamenight.people.rights import Caller
from gamenight.people.tokens import Keys
from gamenight.refusals import BadRequest, NotAllowed, NotNow, TooMany
from gamenight.tables import lobby
from gamenight.tables.change import Change
from gamenight.tables.setup import Setup
from gamenight.tables.table import Table

MOST_PEOPLE = 40
_MOST_EVER = 200


class Arrival(NamedTuple):
    """A device that is coming in."""

    keys: Keys
    """The first is the one that will act for its people."""
    known: Sequence[str] = ()
    """The persons for whom it acts in other rooms."""
    lasting: bool = True
    """False for a token that serves one seat, and will not be seen again."""


def found_room(change: Change, device: Arrival, name: str | None) -> str:
    """Make a device the host of a new room."""
    if name is None:
        host = _add(change, Person(new_id(), None, change.room.code))
    else:
        host = _newcomer(change, clean_name(name), device)
    change.group = replace(change.group.on_device(host, device.keys[0]), first_host=host, host=host)
    return host


def join(change: Change, device: Arrival, typed: str, table: Table | None = None) -> str:
    """Gives the person. A name that is taken is refused at a night, and numbered at a table."""
    name, group = clean_name(typed), change.group
    if (person := named(change, name)) is not None:
        if person in group.persons_of(device.keys):
            _come_back(change, person)
            return person
        if _may_claim_by_name(change, person, table):
            _claim_by_name(change, person, device)
            return person
        if table is None:
            raise NotNow(
                f"{change.room.name_of(person)} is already here. Add an initial, "
                "or if that is you, ask to move to this device."
            )
    others = [*change.names().values(), *(table.names if table else ())]
    person = _newcomer(change, distinct_name(name, others), device)
    change.group = change.group.on_device(person, device.keys[0])
    _name_the_host(change, person, device)
    return person


def add_name(change: Change, typed: str, apart_from: Iterable[str] = ()) -> str:
    """Someone with no device: whoever here has the name, unless they are one of `apart_from`."""
    name = clean_name(typed)
    if (person := named(change, name)) is not None and person not in apart_from:
        _come_back(change, person)
        return person
    return _newcomer(change, distinct_name(name, change.names().values()), None)


def named(change: Change, name: str) -> str | None:
    wanted = name_key(name)
    return next((each for each, its in change.names().items() if name_key(its) == wanted), None)


def require_member(change: Change, person: str) -> Member:
    if (member := change.group.member(person)) is None:
        raise BadRequest(f"Nobody here has the id {quoted(person)}.")
    return member


def lend_device(change: Change, person: str, caller: Caller) -> None:
    """Someone with no device plays from that of the host who seats them."""
    if not change.group.has_device(person):
        key = next(key for key in caller.keys if change.group.knows(key))
        change.group = change.group.on_device(person, key, borrows=True)


def rename(change: Change, caller: Caller, person: str, typed: str) -> None:
    """One's own name. The host may mend the name of someone who has no device."""
    room = change.room
    caller.require("take_part")
    require_member(change, person)
    played = _has_played(change, person)
    if change.group.has_device(person):
        if person not in room.caller(caller.keys).persons:
            raise NotNow(f"{room.name_of(person)} can change their own name.")
    else:
        caller.require("amend" if played else "run")
    name, before = clean_name(typed), change.person(person)
    if (other := named(change, name)) not in (None, person):
        raise NotNow(f"{room.name_of(other)} is already here. Add an initial.")
    after = structs.replace(before, name=name)
    if before.first_room == room.code and not played and before.joined_to is not None:
        # History had only the wrong name to go by.
        after = structs.replace(after, joined_to=None)
    change.persons[person] = after
    change.renamed.append(person)


def set_look(change: Change, caller: Caller, person: str, look: Look) -> None:
    """One's own. For someone who has no device, whoever may rename them may pick."""
    room = change.room
    caller.require("take_part")
    require_member(change, person)
    if person not in room.looks:
        raise BadRequest("A host who does not play has no avatar.")
    if change.group.has_device(person) and person not in caller.persons:
        raise NotAllowed(f"Only {room.name_of(person)} can change that avatar.")
    if person not in caller.persons:
        caller.require("run")
        if _has_played(change, person) and not caller.may("amend"):
            raise NotAllowed(f"Only the first host can change {room.name_of(person)}'s avatar now.")
    colour = look.colour or room.looks[person].colour
    change.worn[person] = Worn(Look(look.avatar, colour), picked=True)


def go_home(change: Change, caller: Caller, person: str) -> None:
    """A game in play keeps their seat, and the ledger their winnings."""
    caller.require_to_be(person, or_else="run")
    change.group = change.group.with_member(require_member(change, person)._replace(gone=True))
    table = change.room.whereabouts.get(person)
    if table is not None and table.status == "lobby":
        table.set_setup(change, lobby.remove_seat(table.setup, *table.setup.seats_of([person])))


def forget_unseated(change: Change, table: Table, setup: Setup) -> None:
    """Outside a night, whoever gives up their only seat is a stranger again."""
    group, others = change.group, (t for t in change.room.tables.values() if t is not table)
    kept = {group.host, group.first_host, *setup.persons}
    kept.update(person for other in others for person in other.setup.persons)
    for person in () if change.is_night else set(table.setup.persons) - kept:
        change.group = change.group.without(person)


def _has_played(change: Change, person: str) -> bool:
    tables = change.room.tables.values()
    return any(each.status == "over" and person in each.setup.persons for each in tables)


def _come_back(change: Change, person: str) -> None:
    if (member := require_member(change, person)).gone:
        _require_room(change)
        change.group = change.group.with_member(member._replace(gone=False))


def _may_claim_by_name(change: Change, person: str, table: Table | None) -> bool:
    """Only a name with no device. Typing a name must never show anyone's cards."""
    if not change.is_night or change.group.has_device(person):
        return False
    if table is not None and person in change.room.whereabouts:
        return False
    return not any(
        each.status == "playing" and each.started_log().game.hides_cards
        for each in change.room.tables.values()
        if person in each.setup.persons
    )


def _claim_by_name(change: Change, person: str, device: Arrival) -> None:
    claimed = structs.replace(change.person(person), own_device=device.lasting)
    known = _recognised(change, change.room.name_of(person), device)
    in_history = change.room.folder.persons.in_history
    if known and in_history(known) != in_history(person):
        claimed = structs.replace(claimed, joined_to=claimed.joined_to and known)
    if known:
        change.arrivals[person] = known
    change.persons[person] = claimed
    change.group = change.group.on_device(person, device.keys[0])


def _recognised(change: Change, name: str, device: Arrival) -> str | None:
    """The person of this name for whom the device acted on another night."""
    away = (each for each in device.known if change.group.member(each) is None)
    wanted = name_key(name)
    return next((each for each in away if name_key(change.person(each).name or "") == wanted), None)


def _newcomer(change: Change, name: str, device: Arrival | None) -> str:
    if device and (known := _recognised(change, name, device)):
        return _add(change, change.person(known))
    own_device = device is not None and device.lasting
    here = [change.person(each.person) for each in change.group.members]
    namesake = change.room.folder.persons.namesake(
        name, own_device=own_device, apart_from=[each.joined_to or each.id for each in here]
    )
    return _add(change, Person(new_id(), name, change.room.code, own_device, namesake))


def _add(change: Change, person: Person) -> str:
    _require_room(change)
    room = change.room
    if max(len(change.group.members), room.folder.newcomers[room.code]) >= _MOST_EVER:
        raise TooMany(f"{_MOST_EVER} people have come and gone here. Start a new night.")
    if person.id not in room.folder.persons:
        change.persons[person.id] = person
    if person.name is not None:
        change.arrivals[person.id] = person.id
    change.group = change.group.with_member(Member(person.id))
    return person.id


def _require_room(change: Change) -> None:
    here = [each for each in change.group.members if not each.gone]
    if sum(change.person(each.person).name is not None for each in here) >= MOST_PEOPLE:
        raise TooMany(f"A night has room for {MOST_PEOPLE} people.")


def _name_the_host(change: Change, person: str, device: Arrival) -> None:
    """A host who had given no name is the first person to sit down at the host's device."""
    group = change.group
    for nameless in group.persons_of(device.keys[:1]):
        if change.person(nameless).name is None and nameless in (group.host, group.first_host):
            change.group = replace(
                group.without(nameless),
                host=person if group.host == nameless else group.host,
                first_host=person if group.first_host == nameless else group.first_host,
            )
