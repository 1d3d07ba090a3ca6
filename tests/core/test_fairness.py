"""The derivation of chance. Old records must verify for ever, so no answer here may change."""

from collections import Counter
from itertools import pairwise

import pytest

from gamenight.core import fairness
from gamenight.core.chance import roll_for_first, shuffled
from gamenight.core.fairness import commitment_to, derived_source

SOURCE = derived_source("secret", ["ann", "bo"])


def dice(source, label, count=6):
    below = source(label)
    return [below(6) + 1 for _ in range(count)]


def test_known_answers():
    assert (
        commitment_to("secret")
        == "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b"
    )
    assert dice(SOURCE, "dice 0 0") == [6, 2, 2, 2, 3, 3]


def test_the_secret_each_seed_and_the_label_all_matter():
    sources = [
        SOURCE,
        derived_source("secreT", ["ann", "bo"]),
        *(derived_source("secret", seeds) for seeds in (["bo", "ann"], ["ann"], ["annbo"], [])),
    ]
    rolls = [tuple(dice(source, label, 30)) for source in sources for label in ("a", "b")]
    assert len(set(rolls)) == len(rolls)


def test_the_words_that_would_favour_low_faces_are_skipped(monkeypatch):
    words = [2**32 - 1, 2**32 - 4, 2**32 - 5, 0]
    monkeypatch.setattr(fairness, "_words", lambda key, label: iter(words))
    assert dice(SOURCE, "any", 2) == [6, 1]


@pytest.mark.parametrize(
    ("draw", "outcomes"),
    [
        pytest.param(lambda below: below(6), 6, id="a die"),
        pytest.param(lambda below: [below(6) for _ in range(9)][8], 6, id="a second block"),
        pytest.param(lambda below: (below(6), below(6)), 36, id="two dice"),
        pytest.param(lambda below: below(3 << 30) >> 30, 3, id="a limit that a bare mod skews"),
        pytest.param(lambda below: tuple(shuffled("abcd", below)), 24, id="a shuffle"),
        pytest.param(lambda below: roll_for_first(5, below)[0], 5, id="a roll-off"),
    ],
)
@pytest.mark.slow
def test_every_outcome_is_equally_likely(draw, outcomes):
    check_uniform([draw(SOURCE(f"dice 0 {n}")) for n in range(12_000)], outcomes)


def test_one_roll_says_nothing_of_the_next():
    firsts = [SOURCE(f"dice 0 {n}")(6) for n in range(24_000)]
    check_uniform(list(pairwise(firsts))[::2], 36)


def check_uniform(draws, outcomes):
    """Pearson's chi-squared is within four standard deviations of its mean."""
    counts, expected, freedom = Counter(draws), len(draws) / outcomes, outcomes - 1
    assert len(counts) == outcomes
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5
