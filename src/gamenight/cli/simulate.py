"""`gamenight simulate`."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing

import click

from gamenight.analysis.simulation import Outcome, Simulation
from gamenight.analysis.tally import Average, Tally
from gamenight.cli.inputs import (
    game_and_preset,
    given_rules,
    json_option,
    preset_option,
    refusing_bad_input,
    rule_option,
)
from gamenight.cli.output import aligned, say, say_json
from gamenight.core.text import counted, listed
from gamenight.games import WITH_TABLES, spec_for

_SECONDS_A_LINE = 5
_MOST_WORKERS = 61  # All that Windows can wait for.


@click.command(
    help=f"Have bots play each other, seats rotated. GAME is {listed(WITH_TABLES, 'or')}.",
    epilog="Example: gamenight simulate farkle --bots expert,casual --games 1000 --seed 1",
)
@click.argument("game")
@click.option(
    "--bots",
    metavar="A,B,...",
    required=True,
    help="One for each seat: random, casual, expert, or your own as module:Class.",
)
@click.option(
    "--games", type=click.IntRange(min=1), default=1000, show_default=True, help="How many to play."
)
@click.option("--seed", type=int, help="Get the same result again. [default: a new one, printed]")
@preset_option
@rule_option
@click.option(
    "--workers",
    type=click.IntRange(1, _MOST_WORKERS),
    help="Processes to play on. It never changes the result. [default: one for each core]",
)
@click.option(
    "--max-moves",
    type=click.IntRange(min=1),
    default=100_000,
    show_default=True,
    help="Give up if one game takes more moves than this.",
)
@json_option
def simulate(
    game: str,
    bots: str,
    games: int,
    seed: int | None,
    preset: str | None,
    changes: Sequence[str],
    workers: int | None,
    max_moves: int,
    as_json: bool,
) -> None:
    game, preset = game_and_preset(game, preset)
    simulation = Simulation(
        game,
        tuple(bots.replace(",", " ").split()),
        given_rules(preset, changes),
        secrets.randbelow(10**9) if seed is None else seed,
        max_moves,
    )
    tally = Tally(len(simulation.bots))
    with refusing_bad_input():
        simulation.check()
        simulation.solve_for_experts()
        with closing(simulation.outcomes(games, workers or _cores())) as outcomes:
            for outcome in _with_progress(outcomes, games):
                tally.add(outcome)
    (_say_as_json if as_json else _say_table)(simulation, tally)


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST_WORKERS)


def _with_progress(outcomes: Iterable[Outcome], games: int) -> Iterator[Outcome]:
    """A bar on a terminal, and in a log a line every few seconds."""
    if sys.stderr.isatty():
        with click.progressbar(outcomes, games, "Playing", show_pos=True, file=sys.stderr) as bar:
            yield from bar
        return
    said = time.monotonic()
    for played, outcome in enumerate(outcomes, 1):
        yield outcome
        if played == games or time.monotonic() - said > _SECONDS_A_LINE:
            click.echo(f"Played {played:,} of {games:,}.", err=True)
            said = time.monotonic()


def _say_as_json(simulation: Simulation, tally: Tally) -> None:
    def averages(each: list[Average]) -> list[dict[str, float | None]]:
        return [{"mean": average.mean(), "error": average.error()} for average in each]

    say_json(
        {
            "game": simulation.game,
            "bots": simulation.bots,
            "seed": simulation.seed,
            "games": tally.games,
            "wins": tally.wins,
            "intervals": tally.intervals(),
            "scores": averages(tally.scores),
            "money": averages(tally.money),
        }
    )


def _say_table(simulation: Simulation, tally: Tally) -> None:
    rows = [["Bot", "Wins", "Share", "95% interval", "Mean score", "Mean cents won", ""]]
    for place, (low, high) in enumerate(tally.intervals()):
        wins = tally.wins[place]
        rows.append(
            [
                simulation.bots[place],
                f"{wins:,.1f}",
                f"{wins / tally.games:.1%}",
                f"{low:.1%} to {high:.1%}",
                _in_words(tally.scores[place], "{:,.0f}".format),
                _in_words(tally.money[place], "{:,.1f}".format),
                "",
            ]
        )
    title = spec_for(simulation.game).title
    say(f"{title}: {counted(tally.games, 'game')}, seed {simulation.seed}", bold=True)
    say(*aligned(rows))


def _in_words(average: Average, shown: Callable[[float], str]) -> str:
    error = average.error()
    return shown(average.mean()) + ("" if error is None else f" ± {shown(error)}")
