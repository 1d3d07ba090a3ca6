"""The first schema."""

import sqlite3

_SCHEMA = """
CREATE TABLE nights (
    code TEXT PRIMARY KEY,
    night TEXT NOT NULL,    -- JSON
    created REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    setup TEXT NOT NULL,    -- JSON
    status TEXT NOT NULL,
    seq INTEGER NOT NULL,   -- when this row last changed; a later entry's is higher
    created REAL NOT NULL,
    updated REAL NOT NULL,
    finished REAL,
    night TEXT
) WITHOUT ROWID;
CREATE INDEX tables_by_status ON tables (status, updated);
CREATE INDEX tables_by_night ON tables (night, created) WHERE night IS NOT NULL;

CREATE TABLE entries (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    request TEXT,           -- who sent the move, and their id for it
    rewind INTEGER,         -- if set, only so many earlier events still stand
    events TEXT NOT NULL,   -- JSON
    at REAL NOT NULL,
    PRIMARY KEY (code, seq)
) WITHOUT ROWID;

-- What a finished game's entries come to, so that history need not replay them.
CREATE TABLE results (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    bot TEXT,
    score INTEGER NOT NULL,
    money INTEGER NOT NULL,
    won INTEGER NOT NULL,
    best_turn INTEGER,
    PRIMARY KEY (code, seat)
) WITHOUT ROWID;

CREATE TABLE house_rules (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,    -- JSON
    PRIMARY KEY (game, name)
) WITHOUT ROWID;

CREATE TABLE household_keys (key TEXT PRIMARY KEY, created REAL NOT NULL) WITHOUT ROWID;
"""


def upgrade(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA.split(";\n"):
        db.execute(statement)
