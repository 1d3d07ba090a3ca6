"""Mending History's people: correcting a name, joining two into one, and parting them again."""

import time
from collections.abc import Sequence

from msgspec.structs import astuple, replace

from gamenight.core.text import counted, quoted
from gamenight.family.household import Household
from gamenight.people.names import clean_name, name_key
from gamenight.people.persons import Directory, Person
from gamenight.refusals import NotFound, NotNow
from gamenight.storage import history, rooms
from gamenight.storage.database import Statement
from gamenight.storage.household import has_request, insert_request
from gamenight.tables.saved import readable_setup


def listed_person(persons: Directory, person: str) -> Person:
    """The one under whom History lists this id."""
    if person not in persons or persons[person].name is None:
        raise NotFound(f"Nobody who has played here has the id {quoted(person)}.")
    return persons.in_history(person)


async def rename(household: Household, person: str, typed: str) -> None:
    """In every game and night. Those who are joined to them under other names keep those."""
    name, persons = clean_name(typed), household.folder.persons
    async with household.one_at_a_time:
        head = listed_person(persons, person)
        wrong = name_key(head.name or "")
        same = (each for each in persons.counted_as(head.id) if name_key(each.name or "") == wrong)
        changed = [replace(each, name=name) for each in same]
        await _save(household, changed)
    household.registry.relabel({each.id for each in changed})


async def join(household: Household, person: str, into: str) -> None:
    """History counts them as one. No seat, right or ledger changes."""
    persons = household.folder.persons
    async with household.one_at_a_time:
        one, other = listed_person(persons, person), listed_person(persons, into)
        if one.id == other.id:
            return
        some, others = ([each.id for each in persons.counted_as(p.id)] for p in (one, other))
        read = household.folder.database.read
        if shared := await read(lambda db: history.games_together(db, some, others)):
            code, saved, began = shared[0]
            setup = readable_setup(saved)
            day = time.strftime("%d %B %Y", time.localtime(began)).lstrip("0")
            more = f", and in {counted(len(shared) - 1, 'other game')}" if shared[1:] else ""
            raise NotNow(
                f"{one.name} and {other.name} cannot be one person: both sat in "
                f"{setup.title if setup else 'a game'} on {day} (table {code}){more}."
            )
        await _save(household, [replace(persons[one.id], joined_to=other.id)])


async def part(household: Household, person: str, request: str | None = None) -> None:
    """They take along whoever had been joined to them, unless the whole entry was theirs.

    Doing it twice would part those too, so a `request` is carried out only once.
    """
    persons, read = household.folder.persons, household.folder.database.read
    async with household.one_at_a_time:
        if request is not None and await read(lambda db: has_request(db, request)):
            return
        changed = []
        if listed_person(persons, person).id != person:
            changed = [replace(persons[person], joined_to=None)]
        elif joined := [each for each in persons.counted_as(person) if each.joined_to == person]:
            head, *rest = joined
            changed = [replace(each, joined_to=head.id) for each in rest]
            changed.append(replace(head, joined_to=None))
        await _save(household, changed, [insert_request(request)] if request else [])


async def _save(
    household: Household, changed: list[Person], also: Sequence[Statement] = ()
) -> None:
    statements = [rooms.save_person(astuple(each)) for each in changed]
    await household.folder.database.write([*statements, *also])
    household.folder.persons.update(changed)
