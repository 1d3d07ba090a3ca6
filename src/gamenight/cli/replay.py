"""`gamenight replay`."""

from pathlib import Path

import click

from gamenight.cli.inputs import json_option, refusing_bad_input
from gamenight.cli.output import say, say_json, say_outcome, write
from gamenight.core.text import listed
from gamenight.engine.match import log_for
from gamenight.engine.record_file import RecordFile
from gamenight.engine.sheet_csv import sheet_csv


@click.command(epilog="Example: gamenight replay friday.json")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print only the score sheet, as CSV.")
def replay(file: Path, as_json: bool, as_csv: bool) -> None:
    """Check a saved game and tell its story. FILE is a record, or - for standard input."""
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    with refusing_bad_input(file), click.open_file(file, "rb") as stream:
        saved = RecordFile.read(stream)
        with saved.naming_lines():
            log = log_for(saved.record)
            story = [line for step in log.replay(saved.record.events) for line in log.narrate(step)]
    if as_csv:
        write(sheet_csv(log.game.sheet(log.state, log.players), log.spec.stakes))
        return
    if as_json:
        say_json(log.result())
        return
    say(f"{log.title}: {listed(log.players)}", "", bold=True)
    say(*story)
    say_outcome(log)
