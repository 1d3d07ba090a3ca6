"""Everyone who has ever played here, and which of them History counts as one."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable

from msgspec import Struct

from gamenight.people.names import name_key


class Person(Struct, frozen=True, gc=False):
    id: str
    name: str | None
    """Only a label. `None` for a host who does not play."""
    first_room: str
    own_device: bool = False
    """Whether a device will know them again. Otherwise there is only their name to go by."""
    joined_to: str | None = None
    """The person whom History takes them to be. It gives no rights, and can be undone."""


def new_id() -> str:
    return secrets.token_hex(6)


class Directory:
    """Small enough to keep in memory. It changes only after the disk has."""

    def __init__(self, persons: Iterable[Person]) -> None:
        self._persons: dict[str, Person] = {}
        self._named: dict[str, dict[str, None]] = defaultdict(dict)
        self.update(persons)

    def __getitem__(self, person: str) -> Person:
        return self._persons[person]

    def __contains__(self, person: str) -> bool:
        return person in self._persons

    def update(self, persons: Iterable[Person]) -> None:
        for person in persons:
            before = self._persons.get(person.id)
            if before and before.name and before.name != person.name:
                del self._named[name_key(before.name)][person.id]
            self._persons[person.id] = person
            if person.name:
                self._named[name_key(person.name)][person.id] = None

    def in_history(self, person: str) -> Person:
        """The person under whom History lists this one."""
        found = self._persons[person]
        while found.joined_to is not None:
            found = self._persons[found.joined_to]
        return found

    def counted_as(self, person: str) -> list[Person]:
        """This person and everyone who is joined to them, directly or not, the oldest first."""
        joined = defaultdict(list)
        # History calls this from another thread, while people go on arriving.
        for each in list(self._persons.values()):
            joined[each.joined_to].append(each)
        found = [self._persons[person]]
        for each in found:
            found += joined[each.id]
        return found

    def namesake(self, name: str, *, own_device: bool, apart_from: Collection[str]) -> str | None:
        """Whom History should take a newcomer to be, going by their name.

        Two people who each come with a device of their own are never taken for each other.
        """
        named = self._named.get(name_key(name), {})
        if own_device and any(self._persons[each].own_device for each in named):
            return None
        others = {self.in_history(each).id for each in apart_from if each in self}
        found = (self.in_history(each).id for each in named)
        return next((each for each in found if each not in others), None)
