"""`gamenight play`."""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from gamenight._library import Bot, bot
from gamenight.cli.inputs import (
    BadInput,
    given_rules,
    preset_option,
    refusing_bad_input,
    rule_option,
)
from gamenight.cli.output import say, say_outcome, say_page
from gamenight.core.chance import Source, seeded_source
from gamenight.core.errors import IllegalMove
from gamenight.core.log import Log, Step
from gamenight.core.record_file import record_text
from gamenight.core.text import listed
from gamenight.games import BOXES, box_for

_PERSON = 0
_BOT_NAMES = ("Ada", "Basil", "Cleo", "Dot", "Ezra", "Fern", "Gus", "Hattie")
_SECONDS_A_BEAT = 0.4
_MOST_MOVES_SHOWN = 8


@click.command(
    help=f"Play in the terminal, against bots. GAME is {listed(BOXES, 'or')}.",
    epilog="Example: gamenight play farkle --bots casual,expert --rule entry=500",
)
@click.argument("game")
@click.option("--name", default="Player", show_default=True, help="Your name.")
@click.option(
    "--bots",
    metavar="LEVELS",
    help="A level for each opponent, with commas between: random, casual or expert. "
    "[default: as few casual bots as the game needs]",
)
@preset_option
@rule_option
@click.option("--seed", type=int, help="Get the same dice and cards again.")
@click.option(
    "--save",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the record to a new file, however the game ends.",
)
def play(
    game: str,
    name: str,
    bots: str | None,
    preset: str | None,
    changes: Sequence[str],
    seed: int | None,
    save: Path | None,
) -> None:
    if not name.strip():
        raise BadInput("--name must not be blank.")
    with refusing_bad_input():
        box = box_for(game.lower())
        fewest = ["casual"] * (box.players[0] - 1)
        levels = fewest if bots is None else bots.lower().replace(",", " ").split()
        opponents = {seat: bot(box.name, level, seed) for seat, level in enumerate(levels, 1)}
        names = [name.strip(), *(_bot_name(n, level) for n, level in enumerate(levels))]
        log = Log(box, "table", names, box.read_rules(given_rules(preset, changes)))
    if save:
        # Found out now, and not after an hour's play.
        with refusing_bad_input(save):
            save.touch(exist_ok=False)
    try:
        with suppress(KeyboardInterrupt):
            _Sitting(log, opponents, seeded_source(seed)).run()
    finally:
        if save:
            with refusing_bad_input(save):
                save.write_text(record_text(log.record()), "utf-8", "backslashreplace")
    say_outcome(log)
    if save:
        say("", f"Saved as {save}.")


def _bot_name(index: int, level: str) -> str:
    lap, place = divmod(index, len(_BOT_NAMES))
    return f"{_BOT_NAMES[place]}{f' {lap + 1}' if lap else ''} ({level})"


class _Sitting:
    """One person at a terminal, and bots in the other seats."""

    def __init__(self, log: Log, bots: dict[int, Bot], source: Source) -> None:
        self._log = log
        self._bots = bots
        self._source = source

    def run(self) -> None:
        """Play until the game ends or the person leaves."""
        log = self._log
        say(f"{log.box.title}: {listed(log.players)}", bold=True)
        self._say_help()
        say("")
        self._make(log.propose_chance(self._source))
        while to_act := log.to_act():
            # Where several seats act at once the bots go first, so the person is asked only once.
            seat = next((seat for seat in to_act if seat != _PERSON), _PERSON)
            if seat != _PERSON:
                self._move_bot(seat)
            elif not self._ask_person():
                return

    def _move_bot(self, seat: int) -> None:
        log = self._log
        if sys.stdout.isatty():
            time.sleep(_SECONDS_A_BEAT * log.game.beats(log.state))
        self._make(log.propose(seat, self._bots[seat].choose(log.view(seat)), self._source))

    def _ask_person(self) -> bool:
        """Ask until the person makes a move (true) or leaves (false)."""
        log = self._log
        view = log.view(_PERSON)
        moves = log.game.moves(view)
        say("", *(f"  {line}" for line in log.game.describe(view, log.players)))
        while True:
            match typed := _prompt(_offer(moves)):
                case "quit" | "exit" | "q":
                    return False
                case "help" | "?":
                    self._say_help()
                case "rules":
                    say_page(log.box.rule_page(log.rules))
                case "sheet":
                    say_outcome(log)
                case "moves":
                    say(" | ".join(moves))
                case _:
                    move = moves[0] if not typed and len(moves) == 1 else typed
                    try:
                        self._make(log.propose(_PERSON, move, self._source))
                    except IllegalMove as refusal:
                        say(str(refusal) if typed else "There is a choice here. Type your move.")
                    else:
                        return True

    def _make(self, steps: list[Step]) -> None:
        self._log.accept(steps)
        for step in steps:
            say(*self._log.narrate(step))

    def _say_help(self) -> None:
        say(
            f"Moves: {self._log.box.move_help}. Enter makes the move when there is only one.",
            "You can also type help, moves, rules, sheet or quit.",
        )


def _offer(moves: list[str]) -> str:
    shown = moves if len(moves) <= _MOST_MOVES_SHOWN else [*moves[:2], "…", moves[-1]]
    return " | ".join(shown)


def _prompt(offer: str) -> str:
    """A line from the person. The end of input is `quit`."""
    say(f"[{offer}] > ", bold=True, end="")
    line = sys.stdin.buffer.readline().decode(sys.stdin.encoding or "utf-8", "replace")
    if not (line and sys.stdin.isatty()):
        say(line.strip())
    return line.strip().lower() if line else "quit"
