"""The looks that people picked on other nights."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from gamenight.people.looks import Look
from gamenight.people.persons import Directory


class Picks:
    """One pick serves everyone whom History counts as the same person."""

    def __init__(self, persons: Directory, rows: Iterable[Sequence[Any]]) -> None:
        """Each row is a person, an avatar and a colour, the latest first."""
        self._persons = persons
        self._latest: dict[str, dict[str, Look]] = defaultdict(dict)
        for person, avatar, colour in rows:
            if person in persons:  # A row is on disk a moment before its person is known.
                self._latest[persons.in_history(person).id].setdefault(person, Look(avatar, colour))

    def latest(self, person: str) -> Look | None:
        """What a host picked for a name never replaces what someone picked on their own device."""
        found = self._found(person)
        own = (look for each, look in found.items() if self._persons[each].own_device)
        return next(own, None) or next(iter(found.values()), None)

    def own(self, person: str) -> Look | None:
        """What this very person picked, whoever else has been taken for them."""
        return self._found(person).get(person)

    def _found(self, person: str) -> dict[str, Look]:
        return self._latest.get(self._persons.in_history(person).id, {})
