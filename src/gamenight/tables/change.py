"""One action's work, which is saved whole and only then made, or else not at all."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, ParamSpec

from gamenight.people.looks import Worn
from gamenight.people.names import distinct_name
from gamenight.people.persons import Person
from gamenight.storage.database import Statement

if TYPE_CHECKING:
    from gamenight.tables.room import Room

P = ParamSpec("P")


class Change:
    """`Room.change` hands one to an action, which writes its wishes here and touches nothing else.

    `group`, `is_night`, `stakes` and `ended` start as the room's own, and are saved if replaced.
    """

    def __init__(self, room: "Room") -> None:
        self.room = room
        self.group, self.is_night, self.stakes = room.group, room.is_night, room.stakes
        self.ended = room.ended
        self.persons: dict[str, Person] = {}
        """Those who are new or different."""
        self.renamed: list[str] = []
        self.arrivals: dict[str, str] = {}
        """Those who come in, each with the person whose look they bring: as a rule, their own."""
        self.worn: dict[str, Worn] = {}
        """Looks that are new or different."""
        self.statements: list[Statement] = []
        self.effects: list[Callable[[], object]] = []
        self.only_play = False
        """Set by a plain move, of which only its own table need hear."""

    def save(self, *statements: Statement) -> None:
        self.statements += statements

    def then(self, effect: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Call this once the change is on disk. It must not fail."""
        self.effects.append(partial(effect, *args, **kwargs))

    def person(self, person: str) -> Person:
        return self.persons.get(person) or self.room.folder.persons[person]

    def names(self) -> dict[str, str]:
        """As the room's will be."""
        return shown_names(self.person(member.person) for member in self.group.members)


def shown_names(persons: Iterable[Person]) -> dict[str, str]:
    """By id. Two can come to share a name when one of them is renamed elsewhere."""
    names: dict[str, str] = {}
    for person in persons:
        if person.name is not None:
            names[person.id] = distinct_name(person.name, names.values())
    return names
