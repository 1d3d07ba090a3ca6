"""The data folder, and the little of it that is always in memory."""

import sqlite3
from dataclasses import dataclass
from functools import partial

from gamenight.people.persons import Directory, Person
from gamenight.people.tokens import new_code
from gamenight.storage import household, rooms, tables
from gamenight.storage.database import Database


@dataclass(frozen=True)
class DataFolder:
    database: Database
    persons: Directory
    household: set[str]
    """The keys of the household's devices."""
    room_of: dict[str, str]
    """Every table's room, by their codes."""

    @classmethod
    async def open(cls, database: Database) -> "DataFolder":
        return await database.read(partial(cls._read, database))

    @classmethod
    def _read(cls, database: Database, db: sqlite3.Connection) -> "DataFolder":
        persons = Directory(
            Person(person, name, room, bool(own_device), joined_to)
            for person, name, room, own_device, joined_to in rooms.read_persons(db)
        )
        return cls(database, persons, household.read_keys(db), tables.rooms_by_table(db))

    def unused_table_code(self) -> str:
        return next(code for code in iter(new_code, "") if code not in self.room_of)

    def tables_in(self, room: str) -> int:
        """Damaged ones too."""
        return sum(each == room for each in self.room_of.values())
