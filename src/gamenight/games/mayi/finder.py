"""Finding the ways that a hand can make its contract. If there is one, it is found.

Runs are searched, since they compete for cards. Sets from what is left then have a closed form.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from gamenight.core.cards import SUITS, Card, Cards, without
from gamenight.games.mayi.melds import LADDER, make_meld, ways_to_add
from gamenight.games.mayi.options import RUN_SIZE, SET_SIZE, Contract, MayIRules
from gamenight.games.mayi.scoring import hand_points

LayDown = tuple[Cards, ...]
_Shape = tuple[Card | None, ...]
"""A meld with `None` wherever a wild card goes."""

# How many lay-downs `best_lay_down` compares. They come roughly in order of fewest wild cards.
_COMPARED = 12


class _Run(NamedTuple):
    wilds: int
    naturals: Cards
    shape: _Shape


@lru_cache(maxsize=256)
def best_lay_down(rules: MayIRules, hand: Cards, contract: Contract) -> LayDown | None:
    """A lay-down that leaves few points in the hand, or `None` if there is none at all."""
    found = islice(lay_downs(rules, hand, contract), _COMPARED)
    return min(found, key=lambda melds: _points_left(rules, hand, melds), default=None)


def lay_downs(rules: MayIRules, hand: Cards, contract: Contract) -> Iterator[LayDown]:
    """One lay-down for each choice of runs that allows one. Sets come first in each."""
    sets, runs = contract
    # Jokers are the dearer to be caught with, so they are used before wild deuces.
    wilds = sorted((card for card in hand if rules.is_wild(card)), reverse=True)
    held = Counter(card for card in hand if not rules.is_wild(card))
    limit = RUN_SIZE if rules.max_wilds is None else rules.max_wilds
    sets_alone = _sets(held, sets, limit)
    if sets_alone is None:
        return
    for_runs = len(wilds) - _wilds_in(sets_alone)
    candidates = _possible_runs(held, min(limit, for_runs)) if runs else []
    for chosen in _choose_runs(candidates, 0, runs, for_runs, held):
        from_the_rest = _sets(held, sets, limit)
        if from_the_rest is not None and _wilds_in(shapes := from_the_rest + chosen) <= len(wilds):
            supply = iter(wilds)
            yield tuple(tuple([card or next(supply) for card in shape]) for shape in shapes)


def _wilds_in(shapes: list[_Shape]) -> int:
    return sum(shape.count(None) for shape in shapes)


def _possible_runs(held: Counter[Card], most_wilds: int) -> list[_Run]:
    """Cheapest first. A run may leave out a card that it could use, which another meld may need."""
    runs: dict[frozenset[Card], _Run] = {}
    fewest = max(1, RUN_SIZE - most_wilds)
    for suit in SUITS:
        for low in range(len(LADDER) - RUN_SIZE + 1):
            places = [rank + suit for rank in LADDER[low : low + RUN_SIZE]]
            have = [card for card in places if card in held]
            for size in range(fewest, len(have) + 1):
                for naturals in combinations(have, size):
                    shape = tuple([card if card in naturals else None for card in places])
                    runs[frozenset(naturals)] = _Run(RUN_SIZE - size, naturals, shape)
    return sorted(runs.values(), key=lambda run: run.wilds)


def _choose_runs(
    candidates: list[_Run], start: int, count: int, wilds: int, held: Counter[Card]
) -> Iterator[list[_Shape]]:
    """While a choice is being yielded, its cards are taken out of `held`."""
    if not count:
        if wilds >= 0:
            yield []
        return
    for index in range(start, len(candidates)):
        run = candidates[index]
        if run.wilds * count > wilds:
            return
        if all(map(held.get, run.naturals)):
            for card in run.naturals:
                held[card] -= 1
            for others in _choose_runs(candidates, index, count - 1, wilds - run.wilds, held):
                yield [run.shape, *others]
            for card in run.naturals:
                held[card] += 1


def _sets(held: Counter[Card], count: int, most_wilds: int) -> list[_Shape] | None:
    """So many sets with the fewest wild cards.

    Each further set of one rank uses no more naturals than the one before, so greed is exact.
    """
    if not count:
        return []
    by_rank: dict[str, list[Card]] = {}
    for card, copies in held.items():
        by_rank.setdefault(card[0], []).extend([card] * copies)
    fewest = max(1, SET_SIZE - most_wilds)
    offers = [
        (max(0, min(SET_SIZE, len(cards) - SET_SIZE * before)), LADDER.rindex(rank), rank)
        for rank, cards in by_rank.items()
        for before in range(len(cards) // fewest)
    ]
    if len(offers) < count:
        return None
    ranks = [rank for _, _, rank in sorted(offers, reverse=True)[:count]]
    shapes: list[_Shape] = []
    for rank in dict.fromkeys(ranks):
        sets = ranks.count(rank)
        for first in range(sets):
            shapes.append((*by_rank[rank][first::sets], None, None)[:SET_SIZE])
    return shapes


def _points_left(rules: MayIRules, hand: Cards, lay_down: LayDown) -> int:
    """After adding what fits to these melds alone. A spare wild card will always find a place."""
    melds = [make_meld(rules, 0, cards) for cards in lay_down]
    rest = [card for card in without(hand, sum(lay_down, ())) if not rules.is_wild(card)]
    growing = True
    while growing:
        growing = False
        for index, meld in enumerate(melds):
            for card in rest:
                if ends := ways_to_add(rules, meld, card):
                    melds[index], growing = meld.added(card, ends[0]), True
                    rest.remove(card)
                    break
    return hand_points(rules, rest)
