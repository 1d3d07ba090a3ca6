"""`gamenight backup`."""

from pathlib import Path

import click

from gamenight.cli.folder import data_option
from gamenight.cli.inputs import BadInput, json_option
from gamenight.cli.output import say, say_json
from gamenight.core.text import counted
from gamenight.storage import backups
from gamenight.storage.database import FolderError


@click.command(epilog="Example: gamenight backup christmas.sqlite3")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@data_option
@click.option("--restore", is_flag=True, help="Put FILE back. Stop the server first.")
@json_option
def backup(file: Path | None, data: Path, restore: bool, as_json: bool) -> None:
    """Copy every game to one file, even while people play.

    FILE is a new file, or a folder to make a dated one in: by default, this folder.
    """
    if restore and file is None:
        raise BadInput("--restore needs the backup's FILE.")
    try:
        copy = (backups.restore if restore else backups.back_up)(data, file or Path())
    except FolderError as error:
        raise BadInput(str(error)) from None
    games = counted(copy.games, "game")
    if as_json:
        replaced = copy.replaced and str(copy.replaced)
        say_json({"file": str(copy.file), "games": copy.games, "replaced": replaced})
    elif restore:
        say(f"Restored {games} to {data}")
        if copy.replaced:
            say(f"What was there before is kept in {copy.replaced}")
    else:
        say(f"Copied {games} to {copy.file}, and checked the copy.")
