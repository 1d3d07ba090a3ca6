"""Error bars for the benchmarks. Every interval is 95%."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

_Z = 1.96


def mean_with_error(samples: Sequence[float]) -> tuple[float, float]:
    """The mean of independent samples, and half the width of its interval."""
    return fmean(samples), _Z * stdev(samples) / sqrt(len(samples))


def share_interval(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's interval for a share, which stays sound near 0 and 1."""
    pull = _Z**2 / trials
    share = hits / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = _Z * sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def share_in_words(hits: float, trials: int) -> str:
    low, high = share_interval(hits, trials)
    return f"{hits / trials:.1%} ({low:.1%} to {high:.1%}) of {trials}"
