"""A game as numbers, for programs that learn to play it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from gamenight.core.game import GameSpec, Result, View
from gamenight.core.options import Rules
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


def has_encoding(spec: GameSpec[Any]) -> bool:
    return "table" in spec.modes and find_spec(_module_of(spec)) is not None


def encoding_for(spec: GameSpec[Any], rules: Rules, players: int) -> Encoding:
    """From the game's `encoding.py`, which is imported only by those who train on that game."""
    if not has_encoding(spec):
        raise ValueError(f"{spec.title} has no encoding, so it is not an environment.")
    encoding: Encoding = import_module(_module_of(spec)).encoding(rules, players)
    return encoding


def _module_of(spec: GameSpec[Any]) -> str:
    folder = type(spec.game("table")).__module__.split(".")[:3]
    return ".".join([*folder, "encoding"])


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
