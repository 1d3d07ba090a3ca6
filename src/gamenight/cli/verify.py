"""`gamenight verify`."""

import re
from io import BytesIO
from pathlib import Path

import click

from gamenight.analysis.audit import Audit, Unfair, audit
from gamenight.cli.inputs import BadInput, json_option, refusing_bad_input
from gamenight.cli.output import say, say_json
from gamenight.core.text import counted
from gamenight.engine.match import log_for
from gamenight.engine.record_file import LARGEST_FILE, RecordFile
from gamenight.games.shared import json_text


@click.command(epilog="Example: gamenight verify friday.json")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--commitment", metavar="HASH", help="The commitment that you saw before play.")
@json_option
def verify(file: Path, commitment: str | None, as_json: bool) -> None:
    """Check a finished table's dice and deals against its commitment.

    FILE is a record, or - for standard input. Exits 1 if they differ.
    """
    promised = None if commitment is None else _read_hash(commitment)
    with refusing_bad_input(file), click.open_file(file, "rb") as stream:
        data = stream.read(LARGEST_FILE + 1)
        saved = RecordFile.read(BytesIO(data))
        try:
            with saved.naming_lines():
                passed = audit(saved.record, log_for(saved.record), promised)
        except Unfair as unfair:
            _say_failed(json_text.decode(data), unfair, as_json=as_json)
            raise SystemExit(1) from None
    if as_json:
        found = {"commitment": passed.proof.commitment, "checked": passed.checked}
        say_json({"verified": True, **found, "seeds": passed.proof.seeds})
    else:
        _say_passed(passed, compared=promised is not None)


def _read_hash(typed: str) -> str:
    digits = "".join(typed.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise BadInput("--commitment takes the whole hash: 64 of the characters 0-9 and a-f.")
    return digits


def _say_passed(passed: Audit, *, compared: bool) -> None:
    proof = passed.proof
    say("Verified.", bold=True)
    say(
        f"The secret matches the commitment, and gives all {passed.checked} lots, rolls and deals.",
        f"Commitment: {proof.commitment}",
        f"Mixed with {counted(len(proof.seeds), 'seed')} from the players' browsers.",
        *(f"  {seed}" for seed in proof.seeds),
    )
    if not compared:
        say("Check that this is the commitment that you saw before play, or give --commitment.")


def _say_failed(text: str, unfair: Unfair, *, as_json: bool) -> None:
    line = json_text.line_of(text, unfair.path)
    if as_json:
        event = unfair.path[-1] if isinstance(unfair.path[-1], int) else None
        say_json({"verified": False, "problem": str(unfair), "event": event, "line": line})
    else:
        say("Not verified.", bold=True)
        say(str(unfair) if line is None else f"line {line}: {unfair}")
