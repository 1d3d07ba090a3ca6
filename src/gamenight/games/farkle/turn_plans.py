"""The best play of one turn by itself: for the most points, or for the best chance of a total."""

from functools import lru_cache
from threading import Lock

from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.scoring import Cup

# Turn totals past this many steps above the least score are so rare that stopping is assumed.
_HORIZON = 600


class BestPoints:
    """The play with the highest mean points a turn. An outright win counts as 0.

    >>> round(best_points(FarkleRules()).rolling(Cup(6), 0), 4)
    528.2013
    """

    def __init__(self, rules: FarkleRules) -> None:
        self._must_roll = Cup(rules.dice) if rules.must_roll_hot_dice else None
        self._least = rules.min_bank // STEP
        self._top = self._least + _HORIZON
        self._outcomes = outcomes(rules)
        self._rolling = {cup: [0.0] * self._top for cup in self._outcomes}
        for steps in reversed(range(self._top)):
            for cup, means in self._rolling.items():
                means[steps] = self._mean_of_rolling(cup, steps)

    def rolling(self, cup: Cup, points: int) -> float:
        """The mean final points of a turn that rolls a cup with `points` in hand."""
        steps = points // STEP
        known = steps < self._top
        return STEP * (self._rolling[cup][steps] if known else self._mean_of_rolling(cup, steps))

    def _mean_of_rolling(self, cup: Cup, steps: int) -> float:
        return sum(
            chance * max([self._best(left, steps + gain) for left, gain in choices])
            for choices, chance in self._outcomes[cup].scoring
        )

    def _best(self, cup: Cup, steps: int) -> float:
        if steps >= self._top:
            return steps
        rolling = self._rolling[cup][steps]
        may_stop = steps >= self._least and cup != self._must_roll
        return max(rolling, steps) if may_stop else rolling


class BestChance:
    """The play most likely to stop with some total, or to win outright.

    >>> round(best_chance(FarkleRules()).rolling(Cup(6), 1000), 6)
    0.290494
    """

    def __init__(self, rules: FarkleRules) -> None:
        self._outcomes = outcomes(rules)
        # With enough in hand, only hot dice that must be rolled are still a risk.
        self._safe = dict.fromkeys(self._outcomes, 1.0)
        if rules.must_roll_hot_dice:
            full = Cup(rules.dice)
            roll = self._outcomes[full]
            hot_again = sum(p for choices, p in roll.scoring if choices[0][0] == full)
            self._safe[full] = 1 - roll.farkle / (1 - hot_again)
        self._rows = [self._safe]
        # Bots at different tables share one plan, and may think at the same time.
        self._growing = Lock()

    def holding(self, cup: Cup, short_by: int) -> float:
        """The chance with a cup to roll, when still `short_by` points (or none) short."""
        steps = max(0, -(-short_by // STEP))
        with self._growing:
            while len(self._rows) <= steps:
                short = len(self._rows)
                self._rows.append({cup: self._roll(cup, short) for cup in self._outcomes})
        return self._rows[steps][cup]

    def rolling(self, cup: Cup, short_by: int) -> float:
        """The same, for a player who rolls now even if they have enough."""
        return self.holding(cup, short_by) if short_by > 0 else self._roll(cup, 0)

    def _roll(self, cup: Cup, short: int) -> float:
        rows, roll = self._rows, self._outcomes[cup]
        return roll.outright_win + sum(
            chance * max([rows[max(0, short - gain)][left] for left, gain in choices])
            for choices, chance in roll.scoring
        )


best_points = lru_cache(maxsize=16)(BestPoints)
best_chance = lru_cache(maxsize=16)(BestChance)
