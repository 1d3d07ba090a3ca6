"""Chance as an actor: a game says what it needs, and a source of random numbers answers."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Below = Callable[[int], int]
"""`below(n)` is a uniform random number from 0 to n − 1."""

Source = Callable[[str], Below]
"""The random numbers for one chance event, given that event's label."""


def seeded_source(seed: int | None) -> Source:
    """One run of numbers for a whole game: the system's own, unless there is a seed."""
    # Not a closure, which a deep copy would share and a pickle would refuse.
    return partial(_drawn_from, None if seed is None else Random(seed))


def _drawn_from(run: Random | None, label: str) -> Below:
    return (run or SystemRandom()).randrange


class Chance(NamedTuple):
    """A chance event that a state is waiting for."""

    label: str
    """Unique within a game, and the same however play got here: "dice 2 7", "deal 3"."""
    draw: Callable[[Below], str]
    """Makes the event's move from random numbers."""


def shuffled(items: Sequence[T], below: Below) -> list[T]:
    """A Fisher–Yates shuffle, spelled out so that it is the same on every Python."""
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = below(last + 1)
        result[last], result[other] = result[other], result[last]
    return result


RollOff = list[list[tuple[int, int]]]
"""Each round of a roll for first place, as pairs of seat and die."""


def roll_for_first(players: int, below: Below) -> tuple[int, RollOff]:
    """Everyone rolls one die, and those tied for highest roll again."""
    rounds: RollOff = []
    rivals = list(range(players))
    while len(rivals) > 1:
        rolls = [(seat, below(6) + 1) for seat in rivals]
        rounds.append(rolls)
        highest = max(die for _, die in rolls)
        rivals = [seat for seat, die in rolls if die == highest]
    return rivals[0], rounds
