"""Looking behind a server, at its data folder and through the commands that read its files."""

import sqlite3
from contextlib import closing

from click.testing import CliRunner

from gamenight.cli import main
from gamenight.engine.record_file import record_text
from gamenight.storage.database import FILE_NAME
from gamenight.tables import saved


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def verify(record, *options):
    return run("verify", "-", *options, input=record_text(record))


def stored_table(table):
    path = table.server.data / FILE_NAME
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        return saved.read(database, table.code)


def execute(folder, sql, *values):
    """Change the database of a server that is not running."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(sql, values)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
