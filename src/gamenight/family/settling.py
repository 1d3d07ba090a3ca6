"""The fewest payments that square a list of balances.

A group of k balances that sums to zero needs k - 1 payments, so the fewest payments come from
splitting everyone into the most such groups.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

MOST_SEARCHED = 16
"""The search doubles with each balance. An equal debt and credit do not count towards this."""


class Transfer(NamedTuple):
    payer: int
    payee: int
    cents: int


class Settlement(NamedTuple):
    transfers: tuple[Transfer, ...]
    fewest: bool
    """False if there were too many balances to prove that no shorter list exists."""


@lru_cache(maxsize=64)
def settle(balances: tuple[int, ...]) -> Settlement:
    """Who pays whom, by place in `balances`. Those who have won are above 0."""
    if sum(balances):
        raise ValueError("The balances do not add up to nothing.")
    left = [party for party, cents in enumerate(balances) if cents]
    # Some best split always keeps an equal debt and credit together. Threes are only a good guess.
    groups = _take_groups(balances, left, size=2, down_to=0)
    fewest = len(left) <= MOST_SEARCHED
    groups += _take_groups(balances, left, size=3, down_to=MOST_SEARCHED)
    groups += _most_groups(balances, left) if len(left) <= MOST_SEARCHED else [left]
    transfers = (each for group in groups for each in _square(balances, group))
    return Settlement(tuple(sorted(transfers)), fewest)


def _take_groups(
    balances: Sequence[int], left: list[int], size: int, down_to: int
) -> list[list[int]]:
    """Take zero-sum groups of one size out of `left`, while it is longer than `down_to`."""
    groups = []
    for group in combinations(tuple(left), size):
        if len(left) <= down_to:
            break
        if not sum(balances[party] for party in group) and set(group) <= set(left):
            groups.append(list(group))
            left[:] = [party for party in left if party not in group]
    return groups


def _most_groups(balances: Sequence[int], parties: Sequence[int]) -> list[list[int]]:
    """Find the order of the parties whose running total comes back to zero most often."""
    bits = {1 << place: party for place, party in enumerate(parties)}
    totals = [0]
    for party in parties:
        totals += [total + balances[party] for total in totals]
    most = [0] * len(totals)
    for subset in range(1, len(totals)):
        before = max([most[subset ^ bit] for bit in bits if subset & bit])
        most[subset] = before + (totals[subset] == 0)
    groups: list[list[int]] = []
    subset = len(totals) - 1
    while subset:
        if totals[subset] == 0:
            groups.append([])
        _, last = max((most[subset ^ bit], bit) for bit in bits if subset & bit)
        groups[-1].append(bits[last])
        subset ^= last
    return groups


def _square(balances: Sequence[int], group: Sequence[int]) -> list[Transfer]:
    """The deepest debt pays the largest credit. Each payment squares at least one of them."""
    owed, transfers = {party: balances[party] for party in group}, []
    while any(owed.values()):
        payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
        cents = min(-owed[payer], owed[payee])
        owed[payer] += cents
        owed[payee] -= cents
        transfers.append(Transfer(payer, payee, cents))
    return transfers
