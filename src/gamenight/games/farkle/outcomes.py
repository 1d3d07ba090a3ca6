"""Every way that a roll can fall, reduced to what matters for strategy."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from gamenight.core.dice import FACES
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.scoring import Cup, cup_after, cups, keeps, wins_outright

Choices = tuple[tuple[Cup, int], ...]
"""For each cup that a keep can leave: that cup, and the best gain in `STEP`s."""


class Outcomes(NamedTuple):
    """The chances for one roll of a cup."""

    farkle: float
    outright_win: float
    scoring: tuple[tuple[Choices, float], ...]


@lru_cache(maxsize=64)
def outcomes(rules: FarkleRules) -> dict[Cup, Outcomes]:
    """The full cup is last. Rolls that offer the same choices are counted together."""
    return {cup: _outcomes(rules, cup) for cup in cups(rules)}


def _outcomes(rules: FarkleRules, cup: Cup) -> Outcomes:
    wins, count = 0, cup.dice
    ways: Counter[Choices] = Counter()
    for roll in combinations_with_replacement(FACES, count):
        orders = factorial(count) // prod(map(factorial, Counter(roll).values()))
        if wins_outright(rules, roll):
            wins += orders
            continue
        best: dict[Cup, int] = {}
        for dice, points in keeps(rules, roll, cup.triple):
            best.setdefault(cup_after(rules, cup, dice), points // STEP)
        ways[tuple(sorted(best.items()))] += orders
    rolls = len(FACES) ** count
    farkles = ways.pop((), 0)
    scoring = tuple((choices, orders / rolls) for choices, orders in ways.items())
    return Outcomes(farkles / rolls, wins / rolls, scoring)
