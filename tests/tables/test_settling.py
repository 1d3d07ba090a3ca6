"""Settling up, against a search of every way to pay."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.family.settling import MOST_SEARCHED, settle


def fewest_by_brute_force(owed):
    """The first balance is passed on whole to each other party in turn."""
    first, *rest = [cents for cents in owed if cents] or [0]
    passed_on = ([*rest[:at], rest[at] + first, *rest[at + 1 :]] for at in range(len(rest)))
    return min((1 + fewest_by_brute_force(each) for each in passed_on), default=0)


def squared(balances):
    settlement, left = settle(tuple(balances)), list(balances)
    for payer, payee, cents in settlement.transfers:
        assert cents > 0
        assert balances[payer] < 0 < balances[payee]
        left[payer] += cents
        left[payee] -= cents
    assert not any(left)
    return settlement


@settings(deadline=None, derandomize=True, max_examples=200)
@given(st.lists(st.integers(-9, 9), max_size=7))
@pytest.mark.slow
def test_no_shorter_list_of_payments_exists(some):
    balances = [*some, -sum(some)]
    settlement = squared(balances)
    assert settlement.fewest
    assert len(settlement.transfers) == fewest_by_brute_force(balances)


def test_sixteen_balances_are_split_into_their_hidden_groups():
    balances = [cents * 100**group for group in range(4) for cents in (7, 6, -2, -11)]
    Random(1).shuffle(balances)
    settlement = squared(balances)
    assert len(balances) == MOST_SEARCHED
    assert (len(settlement.transfers), settlement.fewest) == (12, True)


def test_a_crowd_is_squared_with_no_claim_to_be_best():
    random = Random(2)
    some = [random.randint(-5000, 5000) for _ in range(39)]
    settlement = squared([*some, -sum(some)])
    assert not settlement.fewest
    assert len(settlement.transfers) < 39


def test_balances_must_add_up():
    with pytest.raises(ValueError, match="add up"):
        settle((5, -4))
