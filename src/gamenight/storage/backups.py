"""Copying the database to one file, and putting such a file back."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from gamenight.storage import migrations
from gamenight.storage.database import FILE_NAME, FolderError, check_ours, lock, open_untouched

# SQLite would apply a journal that it found beside a restored file, and ruin it.
_JOURNALS = ("-wal", "-shm", "-journal")


class Copy(NamedTuple):
    file: Path
    games: int
    replaced: Path | None = None
    """The folder that keeps what a restore replaced."""


def back_up(folder: Path, file: Path) -> Copy:
    """Copy one moment of the database, whether or not a server is writing to it."""
    path = folder / FILE_NAME
    with _explaining(f"Cannot back up {folder} to {file}"):
        if not path.is_file():
            raise FolderError(f"There are no games in {folder}. Name their folder with --data.")
        if file.is_dir():
            file /= f"gamenight-{_now()}.sqlite3"
        if file.exists():
            raise FolderError(f"{file} already exists. Choose another name.")
        with (
            closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as source,
            _checked_copy(source, path, file.parent) as copy,
        ):
            file.touch(exist_ok=False)
            copy.file.replace(file)
    return Copy(file, copy.games)


def restore(folder: Path, file: Path) -> Copy:
    """Make a backup the folder's database. Nothing is replaced until its copy is checked."""
    path = folder / FILE_NAME
    with _explaining(f"Cannot restore {file} to {folder}"):
        if not file.is_file():
            raise FolderError(f"There is no file called {file}.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(lock(folder)), _checked_copy(open_untouched(file), file, folder) as copy:
            journals = [folder / f"{FILE_NAME}{suffix}" for suffix in _JOURNALS]
            replaced = _keep([each for each in (path, *journals) if each.exists()], folder)
            for journal in journals:
                journal.unlink(missing_ok=True)
            copy.file.replace(path)
    return Copy(file, copy.games, replaced)


@contextmanager
def _checked_copy(source: sqlite3.Connection, name: Path, folder: Path) -> Iterator[Copy]:
    """Close `source`, having copied it to a private file that is deleted unless it is moved."""
    with closing(source):
        check_ours(source, name)
        if migrations.version_of(source) == 0:
            raise FolderError(f"{name} is empty.")
        handle, made = tempfile.mkstemp(".partial", "gamenight-", folder)
        os.close(handle)
        try:
            with closing(sqlite3.connect(made)) as copy:
                source.backup(copy)
                source.close()
                copy.execute("PRAGMA journal_mode = DELETE")
                (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
                if verdict != "ok":
                    raise FolderError(f"{name} is damaged: {verdict.splitlines()[-1]}.")
                sql = "SELECT count(*) FROM tables WHERE status != 'lobby'"
                (games,) = copy.execute(sql).fetchone()
            yield Copy(Path(made), games)
        finally:
            for suffix in ("", *_JOURNALS):
                Path(made + suffix).unlink(missing_ok=True)


def _keep(files: list[Path], folder: Path) -> Path | None:
    """Copied as bytes, since they may be damaged, and not moved, so that they stay together."""
    if not files:
        return None
    kept = Path(tempfile.mkdtemp(prefix=f"replaced-{_now()}-", dir=folder))
    for file in files:
        with Path(shutil.copy(file, kept)).open("r+b") as copy:
            os.fsync(copy.fileno())
    return kept


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FolderError(f"{failure}: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", None) == "SQLITE_CORRUPT":
            raise FolderError(f"{failure}: it is damaged ({error}).") from None
        raise FolderError(f"{failure}: {error}.") from None


def _now() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S")
