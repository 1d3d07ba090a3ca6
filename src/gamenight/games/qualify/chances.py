"""The chances of a turn, as exact fractions."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import comb

from gamenight.core.dice import FACES
from gamenight.games.qualify.options import Payoff
from gamenight.games.qualify.scoring import CASTS, PAR, bets_won

_SIDES = len(FACES)


@cache
def totals(casts_left: int = CASTS, until: int = 0) -> Mapping[int, Fraction]:
    """The chance of each sum, in rising order, that is set aside before `until` casts are left."""
    if casts_left == until:
        return {0: Fraction(1)}
    spread: defaultdict[int, Fraction] = defaultdict(Fraction)
    for face in FACES:
        is_highest = Fraction(face**casts_left - (face - 1) ** casts_left, _SIDES**casts_left)
        for rest, chance in totals(casts_left - 1, until).items():
            spread[face + rest] += is_highest * chance
    return dict(sorted(spread.items()))


def chance_to_qualify(total: int = 0, casts_left: int = CASTS) -> Fraction:
    """
    >>> chance_to_qualify(22, casts_left=1)
    Fraction(2, 3)
    """
    return Fraction(sum(p for rest, p in totals(casts_left).items() if total + rest > PAR))


def last_cast_decides() -> Fraction:
    """The chance that qualifying is still in doubt with one die to go."""
    before = totals(until=1)
    return Fraction(sum(p for total, p in before.items() if 0 < chance_to_qualify(total, 1) < 1))


def chance_of_matches(matches: int) -> Fraction:
    """That exactly so many dice of the Payoff Roll show the Pay Number."""
    return Fraction(comb(CASTS, matches) * (_SIDES - 1) ** (CASTS - matches), _SIDES**CASTS)


@cache
def gain_per_bet(payoff: Payoff, total: int = 0, casts_left: int = CASTS, *, par: bool) -> Fraction:
    """The mean number of bets that the shooter wins from one opponent. Below 0 is a loss."""
    return Fraction(
        sum(
            chance * chance_of_matches(matches) * bets_won(payoff, total + rest, matches, par=par)
            for rest, chance in totals(casts_left).items()
            for matches in range(CASTS + 1)
        )
    )
