"""A simulation's running totals, and their 95% intervals."""

from math import sqrt

from gamenight._library.simulation import Outcome

_Z = 1.96

Interval = tuple[float, float]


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
        return _Z * sqrt((count * self._squares - self._sum**2) / (count - 1)) / count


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
        """Wilson's, for each share of the wins. Where partners split every win, a half is a hit."""
        whole, pull = self._whole_win, _Z**2 / self.games
        intervals = []
        for wins in self.wins:
            rate = min(1.0, wins / whole / self.games)
            reach = sqrt(pull * (rate * (1 - rate) + pull / 4))
            low, high = ((rate + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
            # Rounding must not leave a clean sweep outside its own interval.
            intervals.append((whole * low if rate else 0.0, whole * high if rate < 1 else whole))
        return intervals
