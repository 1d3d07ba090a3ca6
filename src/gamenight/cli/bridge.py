"""`gamenight bridge`."""

from pathlib import Path
from random import Random

import click

from gamenight.cli.inputs import json_option, refusing_bad_input
from gamenight.cli.output import aligned, say, say_json, write
from gamenight.core.text import counted
from gamenight.engine.match import log_for
from gamenight.engine.record_file import RecordFile
from gamenight.games.bridge import BRIDGE
from gamenight.games.bridge.auction import show_call
from gamenight.games.bridge.bidding import advice
from gamenight.games.bridge.bidding.bidder import choose, follow
from gamenight.games.bridge.bidding.picture import count_of
from gamenight.games.bridge.bidding.position import Score
from gamenight.games.bridge.files.checking import Report, check
from gamenight.games.bridge.files.reading import read_boards
from gamenight.games.bridge.files.typed import typed_auction, typed_hand
from gamenight.games.bridge.files.writing import write_pbn
from gamenight.games.bridge.hands import high_card_points, shortness_points, show_hand

_LARGEST_FILE_MB = 64


@click.group(epilog="Example: gamenight bridge check club.pbn")
def bridge() -> None:
    """Check bridge files, export deals, and ask what to bid."""


@bridge.command("check", epilog="Example: gamenight bridge check club.pbn")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def check_file(file: Path, as_json: bool) -> None:
    """Replay and score every board of a PBN or LIN file. FILE may be - for standard input."""
    with refusing_bad_input(file), click.open_file(file, "rb") as stream:
        data = stream.read((_LARGEST_FILE_MB << 20) + 1)
        if len(data) > _LARGEST_FILE_MB << 20:
            raise ValueError(f"This file is over {_LARGEST_FILE_MB} MB. Split it.")
        reports = [check(board) for board in read_boards(data)]
    if as_json:
        say_json({"boards": reports})
        return
    heading = ["Board", "Line", "Contract", "By", "Tricks", "N-S", ""]
    head, *rows = aligned([heading, *map(_row, reports)])
    faulty = sum(report.problem is not None for report in reports)
    say(head, bold=True)
    say(*rows, "", f"{counted(len(reports), 'board')}, {faulty or 'none'} with a problem.")


def _row(report: Report) -> list[str]:
    cells = [report.line, report.contract, report.declarer, report.tricks, report.score_ns]
    shown = ["-" if cell is None else str(cell) for cell in cells]
    return [(report.board or "-")[:12], *shown, report.problem or ""]


@bridge.command(
    epilog='Example: gamenight bridge bid AQ952.K4.KJ3.872 --auction "1H pass"',
    # A hand that is void in spades may start with a dash.
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
)
@click.argument("hand", nargs=-1, required=True)
@click.option("--auction", "calls", metavar="CALLS", default="", help="From the dealer's call on.")
@json_option
def bid(hand: tuple[str, ...], calls: str, as_json: bool) -> None:
    """Count a hand, and give the call that the family's card asks for.

    HAND is spades.hearts.diamonds.clubs, or suits with their symbols, or a list of cards.
    """
    if unknown := [word for word in hand if word.startswith("--") and word[2:3].islower()]:
        raise click.NoSuchOption(unknown[0])
    with refusing_bad_input():
        cards, auction = typed_hand(" ".join(hand)), typed_auction(calls)
        if auction.over:
            raise ValueError("That auction is over, so there is no call to make.")
    position = follow(auction, Score())
    book = choose(position, count_of(cards)).meaning
    reasons = {each.call: each.why for each in advice.rank(position, cards, Random(0))}
    call, why = book.call, reasons.get(book.call, book.says)
    high, short = high_card_points(cards), shortness_points(cards)
    if as_json:
        say_json({"call": call, "why": why, "high_card_points": high, "shortness_points": short})
        return
    say(show_hand(cards), f"{counted(high, 'high-card point')}, and {short} for shortness.", "")
    say(show_call(call[0].upper() + call[1:]), bold=True)
    say(why)


@bridge.command(epilog="Example: gamenight bridge export friday.json > friday.pbn")
@click.argument("record", type=click.Path(path_type=Path))
def export(record: Path) -> None:
    """Print a record's finished deals as PBN. RECORD may be - for standard input."""
    with refusing_bad_input(record), click.open_file(record, "rb") as stream:
        saved = RecordFile.read(stream)
        with saved.naming_lines():
            log = log_for(saved.record)
            events = [(step.actor, step.move) for step in log.replay(saved.record.events)]
        if log.spec is not BRIDGE:
            raise ValueError(f"This is a record of {log.title}, not of bridge.")
        if log.mode == "pad":
            raise ValueError("A score pad does not know the cards, so it has no deals.")
        text = write_pbn(BRIDGE.read_rules(saved.record.rules), log.players, events)
    write(text.encode())
