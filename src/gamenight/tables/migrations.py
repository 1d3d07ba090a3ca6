"""The database's schema, as numbered steps. A released step never changes: add another."""

import sqlite3

_STEPS = [
    """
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
    """,
]

VERSION = len(_STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date, each step whole or not at all."""
    for number in range(version_of(connection), VERSION):
        connection.executescript(
            f"BEGIN; {_STEPS[number]} PRAGMA user_version = {number + 1}; COMMIT;"
        )
