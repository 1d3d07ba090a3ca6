"""Every way that a roll can fall, reduced to what matters for strategy."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from gamenight.core.dice import FACES
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.scoring import ALL_DICE, dice_after, keeps, wins_outright

Choices = tuple[tuple[int, int], ...]
"""For each number of dice that a keep can leave: that number, and the best gain in `STEP`s."""


class Outcomes(NamedTuple):
    """The chances for one roll of some number of dice."""

    farkle: float
    outright_win: float
    scoring: tuple[tuple[Choices, float], ...]


@lru_cache(maxsize=64)
def outcomes(rules: FarkleRules) -> dict[int, Outcomes]:
    """By the number of dice rolled. Rolls that offer the same choices are counted together."""
    return {count: _outcomes(rules, count) for count in range(1, ALL_DICE + 1)}


def _outcomes(rules: FarkleRules, count: int) -> Outcomes:
    wins = 0
    ways: Counter[Choices] = Counter()
    for roll in combinations_with_replacement(FACES, count):
        orders = factorial(count) // prod(map(factorial, Counter(roll).values()))
        if wins_outright(rules, roll):
            wins += orders
            continue
        best: dict[int, int] = {}
        for dice, points in keeps(rules, roll):
            best.setdefault(dice_after(count, len(dice)), points // STEP)
        ways[tuple(sorted(best.items()))] += orders
    rolls = len(FACES) ** count
    farkles = ways.pop((), 0)
    scoring = tuple((choices, orders / rolls) for choices, orders in ways.items())
    return Outcomes(farkles / rolls, wins / rolls, scoring)
