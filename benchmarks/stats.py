"""Error bars for the benchmarks. Every interval is 95%."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from gamenight.analysis.tally import Z_95, share_interval


def mean_with_error(samples: Sequence[float]) -> tuple[float, float]:
    """The mean of independent samples, and half the width of its interval."""
    return fmean(samples), Z_95 * stdev(samples) / sqrt(len(samples))


def share_in_words(hits: float, trials: int) -> str:
    low, high = share_interval(hits, trials)
    return f"{hits / trials:.1%} ({low:.1%} to {high:.1%}) of {trials}"
