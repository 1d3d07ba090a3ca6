"""Two-player Farkle by the plain method: the solver's baseline, and its tests' oracle.

One compiled loop takes the pairs of scores in falling order of their sum. It finds each pair and
its mirror image by Newton's method, working through every turn total up to 15,000 past the target.
It shares only the scoring of dice with the solver. Scores and totals are in `STEP`s.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.scoring import keeps, wins_outright

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# The solver stops at the same correction.
_TOLERANCE = 1e-7


class Rolls(NamedTuple):
    """Rolls that offer the same choices are one kind. The first three are by number of dice."""

    farkle: Floats
    outright_win: Floats
    kinds_from: Ints
    chance: Floats
    choices_from: Ints
    gain: Ints
    dice_left: Ints


def rolls_for(rules: FarkleRules, *, every_keep: bool = False) -> Rolls:
    """Unless `every_keep`, a player takes the most points for the number of dice kept."""
    farkle, outright_win, kinds_from = np.zeros(7), np.zeros(7), [0, 0]
    kinds: Counter[tuple[int, frozenset[tuple[int, int]]]] = Counter()
    for dice in range(1, 7):
        falls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))
        for roll, ways in falls.items():
            offers = sorted((n // STEP, dice - len(kept) or 6) for kept, n in keeps(rules, roll))
            if wins_outright(rules, roll):
                outright_win[dice] += ways / 6**dice
            elif not offers:
                farkle[dice] += ways / 6**dice
            else:
                best = {offer[1]: offer for offer in offers}
                kinds[dice, frozenset(offers if every_keep else best.values())] += ways
        kinds_from.append(len(kinds))
    gain, left = np.array([each for _, choices in kinds for each in sorted(choices)]).T.copy()
    chance = np.array([ways / 6**dice for (dice, _), ways in kinds.items()])
    choices_from = np.cumsum([0, *(len(choices) for _, choices in kinds)])
    return Rolls(farkle, outright_win, np.array(kinds_from), chance, choices_from, gain, left)


def _turn(
    rolls: Rolls, must_roll: bool, stopping: Floats, least: int, top: int, farkled: float
) -> tuple[float, float]:
    """The chance to win at the start of a turn, and its slope against the chance after a farkle."""
    value, slope = np.empty((top, 7)), np.empty((top, 7))
    for total in range(top - 1, -1, -1):
        for dice in range(1, 7):
            rolling = rolls.outright_win[dice] + rolls.farkle[dice] * farkled
            rolling_slope = rolls.farkle[dice]
            for kind in range(rolls.kinds_from[dice], rolls.kinds_from[dice + 1]):
                best, best_slope = -1.0, 0.0
                for choice in range(rolls.choices_from[kind], rolls.choices_from[kind + 1]):
                    after, left = total + rolls.gain[choice], rolls.dice_left[choice]
                    if after >= top:
                        if stopping[after] > best:
                            best, best_slope = stopping[after], 0.0
                    elif value[after, left] > best:
                        best, best_slope = value[after, left], slope[after, left]
                rolling += rolls.chance[kind] * best
                rolling_slope += rolls.chance[kind] * best_slope
            may_stop = total >= least and not (must_roll and dice == 6)
            if may_stop and stopping[total] >= rolling:
                value[total, dice], slope[total, dice] = stopping[total], 0.0
            else:
                value[total, dice], slope[total, dice] = rolling, rolling_slope
    return value[0, 6], slope[0, 6]


turn = numba.njit(_turn)


def _all_pairs(rolls: Rolls, must_roll: bool, least: Ints, top: int, stopping: Floats) -> Floats:
    """`stopping[rival, total]` comes filled in from the target up."""
    target = len(least)
    wins = np.full((target + 1, target + 1), 0.5)
    for both in range(2 * target - 2, -1, -1):
        for a in range(max(0, both - target + 1), both // 2 + 1):
            b = both - a
            x, y = wins[a + 1, b], wins[b, a + 1]
            for _ in range(100):
                new_x, slope_x = turn(rolls, must_roll, stopping[b, a:], least[a], top - a, 1 - y)
                new_y, slope_y = turn(rolls, must_roll, stopping[a, b:], least[b], top - b, 1 - x)
                step_x = (new_x - x - slope_x * (new_y - y)) / (1 - slope_x * slope_y)
                step_y = new_y - y - slope_y * step_x
                x, y = x + step_x, y + step_y
                if max(abs(step_x), abs(step_y)) < _TOLERANCE:
                    break
            else:
                raise ArithmeticError("Newton's method did not settle.")
            wins[a, b], wins[b, a] = x, y
            stopping[a, b], stopping[b, a] = 1 - x, 1 - y
    return wins[:target, :target]


all_pairs = numba.njit(_all_pairs)


def solve_plainly(rules: FarkleRules, *, past: int = 15_000, every_keep: bool = False) -> Floats:
    """`[own, rival]` is the chance to win for the player about to roll. 0 is not on the board."""
    rolls, must_roll = rolls_for(rules, every_keep=every_keep), rules.must_roll_hot_dice
    target, beyond, biggest = rules.target // STEP, past // STEP, int(rolls.gain.max())
    least = np.full(target, max(STEP, rules.min_bank) // STEP)
    least[0] = max(least[0], rules.entry // STEP)
    top = target + beyond
    stopping = np.ones((target, top + biggest))
    if rules.last_round:
        makes = np.zeros(top + biggest + 1)
        for need in range(1, len(makes)):
            enough = np.ones(need + beyond + biggest)
            makes[need], _ = turn(rolls, must_roll, enough, need, need + beyond, 0.0)
        for rival in range(target):
            to_overtake = np.arange(target, top + biggest) + 1 - rival
            stopping[rival, target:] = 1 - makes[np.maximum(to_overtake, least[rival])]
    wins: Floats = all_pairs(rolls, must_roll, least, top, stopping)
    return wins
