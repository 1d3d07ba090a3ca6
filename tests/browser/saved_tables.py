"""Tables with a fixed deal, written straight into the server's database."""

import sqlite3
from contextlib import closing

from gamenight.tables import store
from gamenight.tables.database import FILE_NAME
from gamenight.tables.setup import Seat, Settings, Setup
from gamenight.tables.tokens import key_of, new_code, new_token
from tests.browser.helpers import Table


def table_from(server, record, bots=None, pace="instant", countdown=None):
    """A table in play where `record` ends. `bots` gives levels by seat; the rest are people."""
    bots = bots or {}
    table = Table(server, record["game"], new_code(), new_token())
    table.tokens = {seat: new_token() for seat in range(len(record["players"])) if seat not in bots}
    setup = Setup(
        game=record["game"],
        mode=record.get("mode", "table"),
        rules=record.get("rules", {}),
        seats=tuple(
            Seat(name, bots[seat]) if seat in bots else Seat(name, key=key_of(table.tokens[seat]))
            for seat, name in enumerate(record["players"])
        ),
        host_key=key_of(table.host_token),
        settings=Settings(pace, countdown),
        started=True,
    )
    statements = [
        store.insert_table(table.code, setup),
        store.insert_entry(table.code, 1, record["events"], None, None),
        store.update_table(table.code, 1, setup, "playing"),
    ]
    with closing(sqlite3.connect(server.data_folder / FILE_NAME, timeout=20)) as database, database:
        for statement in statements:
            database.execute(*statement)
    return table
