"""A game as numbers, for programs that learn to play it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gamenight.core.game import Result, View
from gamenight.core.seats import clockwise_from


def win_or_lose(result: Result) -> list[float]:
    """At the end, the winners share 1 and the rest share −1. A tie all round is 0."""
    seats, winners = range(len(result.scores)), result.winners
    losers = len(seats) - len(winners)
    if not (winners and losers):
        return [0.0] * len(seats)
    return [1 / len(winners) if seat in winners else -1 / losers for seat in seats]


@dataclass(frozen=True)
class Encoding:
    """For one set of rules and one number of players."""

    actions: Sequence[str]
    observe: Callable[[Any], list[float]]
    """From a seat's view alone, and always of one length."""
    earned: Callable[[Result], Sequence[float]] = win_or_lose
    """Each seat's rewards so far."""
    action_of: Callable[[str], str] = str
    """The action that stands for a legal move."""


def one_of(chosen: object, choices: Iterable[object]) -> list[float]:
    """
    >>> one_of("b", "abc"), one_of(None, "abc")
    ([0.0, 1.0, 0.0], [0.0, 0.0, 0.0])
    """
    return [float(choice == chosen) for choice in choices]


def counts(items: Iterable[object], kinds: Iterable[object]) -> list[float]:
    """
    >>> counts([1, 3, 3], [1, 2, 3])
    [1.0, 0.0, 2.0]
    """
    tally = dict.fromkeys(kinds, 0.0)
    for item in items:
        tally[item] += 1
    return list(tally.values())


def seats_from(view: View, players: int) -> list[int]:
    """The viewer first, so that one policy can play any seat."""
    return clockwise_from(view.seat or 0, players)
