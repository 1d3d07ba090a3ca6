from collections import Counter

import pytest

import gamenight
from gamenight.core.chance import roll_for_first, seeded_source, shuffled
from gamenight.core.dice import ask_for_dice
from tests.support import NAMES


def assert_six_even_counts(counts):
    mean = counts.total() / 6
    assert len(counts) == 6
    # Chi-squared with 5 degrees of freedom passes 20.5 once in a thousand.
    assert sum((count - mean) ** 2 / mean for count in counts.values()) < 20.5


def test_dice_are_fair():
    faces = Counter(ask_for_dice(30_000, 0, 0).draw(seeded_source(1)("")).split()[1:])
    assert sorted(faces) == list("123456")
    assert_six_even_counts(faces)


def test_shuffles_are_fair():
    below = seeded_source(1)("")
    assert_six_even_counts(Counter(tuple(shuffled("abc", below)) for _ in range(6000)))


@pytest.mark.parametrize("first_by", ["lot", "roll"])
def test_any_seat_may_be_first(first_by):
    matches = (gamenight.new("par", NAMES[:6], {"first_by": first_by}, n) for n in range(300))
    assert_six_even_counts(Counter(match.to_act[0] for match in matches))


def test_only_those_tied_for_highest_roll_again():
    dice = iter([6, 2, 6, 1, 3])
    first, rounds = roll_for_first(3, lambda sides: next(dice) - 1)
    assert (first, rounds) == (2, [[(0, 6), (1, 2), (2, 6)], [(0, 1), (2, 3)]])
