"""The database's schema, as numbered steps. A released step never changes: add another."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from gamenight.storage.disk import flush_file, flush_folder, open_to_write
from gamenight.storage.migrations import version_1, version_2, version_3

_STEPS = [version_1.upgrade, version_2.upgrade, version_3.upgrade]

VERSION = len(_STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection, folder: Path) -> None:
    """Bring a database up to date in one transaction, having kept a copy of it in `folder`."""
    version = version_of(connection)
    if version == VERSION:
        return
    if version > 0:
        _keep_copy(connection, folder)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for upgrade in _STEPS[version:]:
            upgrade(connection)
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _keep_copy(connection: sqlite3.Connection, folder: Path) -> None:
    """It gets its name only once it is whole."""
    partial = folder / "before-upgrade.partial"
    for leftover in (partial, Path(f"{partial}-journal")):
        leftover.unlink(missing_ok=True)
    try:
        with closing(open_to_write(partial)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        flush_file(partial)
        partial.replace(folder / f"before-upgrade-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3")
        flush_folder(folder)
    finally:
        partial.unlink(missing_ok=True)
