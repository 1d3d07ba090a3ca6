"""The lay-down finder, against a brute force that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.mayi.finder import best_lay_down
from gamenight.games.mayi.melds import make_meld
from gamenight.games.mayi.options import MayIRules

STRETCHES = [set("A23456789TJQKA"[low : low + 4]) for low in range(11)]


def is_meld(rules, cards):
    naturals = [c for c in cards if c != "JK" and not (rules.deuces_wild and c[0] == "2")]
    most_wilds = 4 if rules.max_wilds is None else rules.max_wilds
    if not naturals or len(cards) - len(naturals) > most_wilds:
        return False
    ranks, suits = {card[0] for card in naturals}, {card[1] for card in naturals}
    if len(cards) == 3:
        return len(ranks) == 1
    return len(suits) == 1 and len(ranks) == len(naturals) and any(ranks <= s for s in STRETCHES)


def can_be_laid(rules, hand, sizes):
    """Tries every three or four cards as a meld, and every way to pack such melds."""
    melds = {
        size: [
            sum(1 << place for place in places)
            for places in combinations(range(len(hand)), size)
            if is_meld(rules, [hand[place] for place in places])
        ]
        for size in set(sizes)
    }

    @cache
    def packs(used, done):
        return done == len(sizes) or any(
            not used & meld and packs(used | meld, done + 1) for meld in melds[sizes[done]]
        )

    return packs(0, 0)


@st.composite
def positions(draw):
    """Hands from a few ranks and suits, so that melds compete for cards."""
    rng = draw(st.randoms(use_true_random=True))
    rules = MayIRules(
        deuces_wild=rng.random() < 0.4, max_wilds=rng.choice([None, None, 0, 1, 2, 3])
    )
    sets, runs = rng.choice([*rules.contracts, (1, 0), (0, 1), (4, 0), (2, 2)])
    low = rng.randrange(13)
    ranks = ("A23456789TJQK" * 2)[low : low + rng.randint(3, 9)]
    pack = [rank + suit for rank in ranks for suit in "SHDC"[: rng.randint(1, 4)]] * 4
    size, jokers = min(15, 3 * sets + 4 * runs + rng.randint(0, 4)), rng.randint(0, 3)
    naturals = rng.sample(pack, min(len(pack), size - jokers))
    return rules, tuple(sorted(naturals + ["JK"] * jokers)), (sets, runs)


@pytest.mark.slow
def test_the_finder_agrees_with_brute_force():
    outcomes = Counter()

    @settings(max_examples=1500, derandomize=True, deadline=None, database=None)
    @given(positions())
    def check(position):
        rules, hand, (sets, runs) = position
        sizes = [3] * sets + [4] * runs
        found = best_lay_down(rules, hand, (sets, runs))
        assert (found is not None) == can_be_laid(rules, hand, sizes)
        outcomes[found is not None] += 1
        if found:
            assert list(map(len, found)) == sizes
            assert Counter(sum(found, ())) <= Counter(hand)
            assert all(is_meld(rules, cards) and make_meld(rules, 0, cards) for cards in found)

    check()
    assert min(outcomes[True], outcomes[False]) > 300
