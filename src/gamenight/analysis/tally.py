"""A simulation's running totals, and their 95% intervals."""

from math import sqrt

from gamenight.analysis.simulation import Outcome

Z_95 = 1.96

Interval = tuple[float, float]


def share_interval(hits: float, trials: int) -> Interval:
    """Wilson's interval for a share, which stays sound near 0 and 1."""
    share, pull = min(1.0, hits / trials), Z_95**2 / trials
    reach = sqrt(pull * (share * (1 - share) + pull / 4))
    low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    # Rounding must not leave a clean sweep outside its own interval.
    return low if share else 0.0, high if share < 1 else 1.0


class Average:
    """Of whole numbers, whose sums are exact."""

    def __init__(self) -> None:
        self._count = self._sum = self._squares = 0

    def add(self, value: int) -> None:
        self._count += 1
        self._sum += value
        self._squares += value * value

    def mean(self) -> float:
        return self._sum / self._count

    def error(self) -> float | None:
        """Half the width of the mean's interval. One game gives none."""
        count = self._count
        if count < 2:
            return None
        return Z_95 * sqrt((count * self._squares - self._sum**2) / (count - 1)) / count


class Tally:
    """Each list is by place among the bots."""

    def __init__(self, bots: int) -> None:
        self.games = 0
        self.wins = [0.0] * bots
        self.scores = [Average() for _ in range(bots)]
        self.money = [Average() for _ in range(bots)]
        self._whole_win = 0.0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self._whole_win = max(self._whole_win, *outcome.shares)
        for place, (share, score, cents) in enumerate(zip(*outcome, strict=True)):
            self.wins[place] += share
            self.scores[place].add(score)
            self.money[place].add(cents)

    def intervals(self) -> list[Interval]:
        """For each share of the wins. Where partners split every win, a half is a hit."""
        whole = self._whole_win
        shares = (share_interval(wins / whole, self.games) for wins in self.wins)
        return [(whole * low, whole * high) for low, high in shares]
