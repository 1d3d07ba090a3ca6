"""People get an avatar and a colour, and a night can be ended."""

import sqlite3

_SCHEMA = """
-- A row outlives its room, so that deleting a game takes away nobody's avatar.
CREATE TABLE looks (
    number INTEGER PRIMARY KEY, -- the latest is the highest
    room TEXT NOT NULL,
    person TEXT NOT NULL,
    avatar TEXT,                -- null for their initial
    colour TEXT NOT NULL,
    picked INTEGER NOT NULL,    -- 0 for a colour that they were only dealt
    UNIQUE (room, person)
);
CREATE INDEX looks_by_person ON looks (person);
CREATE INDEX looks_picked ON looks (number) WHERE picked;
ALTER TABLE rooms ADD COLUMN ended INTEGER NOT NULL DEFAULT 0
"""


def upgrade(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA.split(";\n"):
        db.execute(statement)
