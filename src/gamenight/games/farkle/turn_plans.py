"""The best play of one turn by itself: for the most points, or for the best chance of a total."""

from functools import lru_cache
from threading import Lock

from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.scoring import ALL_DICE

# Turn totals past this many steps above the least score are so rare that stopping is assumed.
_HORIZON = 600


class BestPoints:
    """The play with the highest mean points a turn. An outright win counts as 0.

    >>> round(best_points(FarkleRules()).rolling(6, 0), 4)
    528.2013
    """

    def __init__(self, rules: FarkleRules) -> None:
        self._must_roll_hot = rules.must_roll_hot_dice
        self._least = rules.min_bank // STEP
        self._top = self._least + _HORIZON
        self._outcomes = outcomes(rules)
        self._rolling = {count: [0.0] * self._top for count in self._outcomes}
        for steps in reversed(range(self._top)):
            for count, means in self._rolling.items():
                means[steps] = self._mean_of_rolling(count, steps)

    def rolling(self, dice: int, points: int) -> float:
        """The mean final points of a turn that rolls so many dice with `points` in hand."""
        steps = points // STEP
        known = steps < self._top
        return STEP * (self._rolling[dice][steps] if known else self._mean_of_rolling(dice, steps))

    def _mean_of_rolling(self, dice: int, steps: int) -> float:
        return sum(
            chance * max([self._best(left, steps + gain) for left, gain in choices])
            for choices, chance in self._outcomes[dice].scoring
        )

    def _best(self, dice: int, steps: int) -> float:
        if steps >= self._top:
            return steps
        rolling = self._rolling[dice][steps]
        may_stop = steps >= self._least and not (self._must_roll_hot and dice == ALL_DICE)
        return max(rolling, steps) if may_stop else rolling


class BestChance:
    """The play most likely to stop with some total, or to win outright.

    >>> round(best_chance(FarkleRules()).rolling(6, 1000), 6)
    0.290494
    """

    def __init__(self, rules: FarkleRules) -> None:
        self._outcomes = outcomes(rules)
        # With enough in hand, only hot dice that must be rolled are still a risk.
        self._safe = dict.fromkeys(self._outcomes, 1.0)
        if rules.must_roll_hot_dice:
            six = self._outcomes[ALL_DICE]
            hot_again = sum(p for choices, p in six.scoring if choices[0][0] == ALL_DICE)
            self._safe[ALL_DICE] = 1 - six.farkle / (1 - hot_again)
        self._rows = [self._safe]
        # Bots at different tables share one plan, and may think at the same time.
        self._growing = Lock()

    def holding(self, dice: int, short_by: int) -> float:
        """The chance with so many dice left, when still `short_by` points (or none) short."""
        steps = max(0, -(-short_by // STEP))
        with self._growing:
            while len(self._rows) <= steps:
                short = len(self._rows)
                self._rows.append({count: self._roll(count, short) for count in self._outcomes})
        return self._rows[steps][dice]

    def rolling(self, dice: int, short_by: int) -> float:
        """The same, for a player who rolls now even if they have enough."""
        return self.holding(dice, short_by) if short_by > 0 else self._roll(dice, 0)

    def _roll(self, dice: int, short: int) -> float:
        rows, roll = self._rows, self._outcomes[dice]
        return roll.outright_win + sum(
            chance * max([rows[max(0, short - gain)][left] for left, gain in choices])
            for choices, chance in roll.scoring
        )


best_points = lru_cache(maxsize=16)(BestPoints)
best_chance = lru_cache(maxsize=16)(BestChance)
