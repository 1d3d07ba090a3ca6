"""Giving a look to those who come into a room."""

from gamenight.people.looks import Look, Worn, dealt, shown_looks
from gamenight.people.picks import Picks
from gamenight.storage.looks import read_picks
from gamenight.tables.change import Change


async def dress_arrivals(change: Change) -> None:
    """Each gets the look that they last picked, or else a colour that nobody here has."""
    room, names = change.room, change.names()
    persons = room.folder.persons
    picks = await room.folder.database.read(lambda db: Picks(persons, read_picks(db)))

    def picked_by(known: str) -> Look | None:
        if known in persons:
            return picks.own(known) or picks.latest(known)
        namesake = change.person(known).joined_to
        return picks.latest(namesake) if namesake else None

    for person, known in change.arrivals.items():
        if look := picked_by(known):
            change.worn[person] = Worn(look, picked=True)
    undressed = [p for p in change.arrivals if p not in room.looks and p not in change.worn]
    others = {person: name for person, name in names.items() if person not in undressed}
    looks = shown_looks(others, room.worn | change.worn)
    for person in undressed:
        looks[person] = dealt(names[person], looks.values())
        change.worn[person] = Worn(looks[person], picked=False)
