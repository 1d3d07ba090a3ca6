"""The ways that a hand might grow into its contract.

Cards are packed into one integer, four bits to count each, so that sums and masks are cheap.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from gamenight.core.cards import PACK, RANKS, SUITS, Card, Cards
from gamenight.games.mayi.contracts import RUN_SIZE, Counts, HandRules
from gamenight.games.mayi.melds import LADDER, runs_in
from gamenight.games.mayi.options import MayIRules

BIT = {card: 1 << 4 * place for place, card in enumerate(PACK)}
_CARD_AT = {bit: card for card, bit in BIT.items()}
_EVERY_CARD = sum(BIT.values())
_RANK_MASKS = [sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS]
# Bounds the search for very large hands and contracts. The likeliest plans are found first.
_MOST_STEPS = 400

Masks = tuple[int, ...]


class Need(NamedTuple):
    """What one meld lacks: every card of `wanted` for a run, any `short` of them for a set."""

    short: int
    wanted: int
    is_set: bool


class Plan(NamedTuple):
    """One choice of melds to aim for. Wild cards are not counted."""

    short: int
    kept: int
    """The cards of which the plan cannot spare a copy."""
    needs: tuple[Need, ...]
    adds: int
    """The cards that could be added to these melds once they are down."""
    runs: Masks
    """Every card of each run, held or not, the longest run first."""
    sets: int
    """Every card of its sets' ranks, as many times as the sets are long."""


@lru_cache(maxsize=8192)
def cards_of(mask: int) -> Cards:
    cards = []
    while mask:
        cards.append(_CARD_AT[mask & -mask])
        mask &= mask - 1
    return tuple(cards)


@lru_cache(maxsize=16)
def split_wilds(rules: MayIRules, hand: Cards) -> tuple[int, int]:
    """The natural cards, packed, and the number of wild ones."""
    naturals = [BIT[card] for card in hand if not rules.is_wild(card)]
    return sum(naturals), len(hand) - len(naturals)


def usable_wilds(rules: MayIRules, contract: HandRules, wilds: int) -> int:
    if not rules.limits_wilds:
        return wilds
    return min(wilds, sum(map(rules.most_wilds, contract.sets + contract.runs)))


def are_neighbours(one: Card, other: Card, contract: Counts) -> bool:
    """Whether two natural cards would go well together in one of the contract's melds."""
    if one[0] == other[0]:
        return contract[0] > 0
    if one[1] != other[1] or not contract[1]:
        return False
    return any(abs(find(LADDER, one[0]) - find(LADDER, other[0])) <= 2 for find in _ACE_ENDS)


_ACE_ENDS = (str.index, str.rindex)


@lru_cache(maxsize=256)
def nearest_plans(held: int, contract: HandRules, deuces_wild: bool, slack: int) -> list[Plan]:
    """The plans that lack the fewest cards, and those that lack up to `slack` more."""
    search = _Search(held, contract, deuces_wild, slack)
    search.choose_runs(0, held, 0, (), 0, ())
    return [plan for plan in search.plans if plan.short <= search.limit]


def _present(held: int) -> int:
    return (held | held >> 1 | held >> 2) & _EVERY_CARD


@cache
def _run_masks(length: int) -> dict[int, int]:
    """Each run of this length, and the cards just beyond its ends."""
    masks = {}
    for suit in SUITS:
        for low, run in enumerate(runs_in(suit, length)):
            ends = {rank + suit for rank in LADDER[max(0, low - 1) : low + length + 1]} - set(run)
            masks[sum(map(BIT.__getitem__, run))] = sum(map(BIT.__getitem__, ends))
    return masks


@lru_cache(maxsize=1024)
def _set_offers(held: int, sets: tuple[int, ...], deuces_wild: bool) -> list[tuple[int, int, int]]:
    """Each way to the longest set as (cards short, its rank's mask, cards held), best first."""
    offers, longest = [], sets[0]
    for mask in _RANK_MASKS[deuces_wild:]:
        # A number is the sum of its hexadecimal digits, modulo 15.
        count = (held & mask * 15) % 15
        offers.append((max(0, longest - count), mask, count))
        while len(sets) > 1 and count > longest:
            count -= longest
            offers.append((max(0, longest - count), mask, count))
    return sorted(offers)


class _Search:
    """Branch and bound: runs first, since they need particular cards, and sets from the rest.

    Longer melds are chosen before shorter ones.
    """

    def __init__(self, held: int, contract: HandRules, deuces_wild: bool, slack: int) -> None:
        self.deuces_wild, self.slack = deuces_wild, slack
        self.sets = tuple(sorted(contract.sets, reverse=True))
        self.runs = sorted(contract.runs, reverse=True)
        self.present = present = _present(held)
        self.plans: list[Plan] = []
        self.limit = RUN_SIZE * len(self.sets) + sum(self.runs)
        self.steps = 0
        self.places = {
            length: sorted([((mask & ~present).bit_count(), mask) for mask in _run_masks(length)])
            for length in set(self.runs)
        }
        self.offers = _set_offers(held, self.sets, deuces_wild) if self.sets else []
        best = zip(self.sets, self.offers, strict=False)
        self.sets_short = sum(max(0, length - offer[2]) for length, offer in best)

    def choose_runs(
        self, start: int, left: int, short: int, needs: tuple[Need, ...], adds: int, runs: Masks
    ) -> None:
        self.steps += 1
        present = _present(left)
        if len(runs) == len(self.runs):
            self._finish(left, Plan(short, self.present & ~present, needs, adds, runs, 0))
            return
        length, *later = self.runs[len(runs) :]
        places, ends, alike = self.places[length], _run_masks(length), later.count(length)
        others_short = self.sets_short + sum([self.places[each][0][0] for each in later[alike:]])
        for index in range(start, len(places)):
            at_least, mask = places[index]
            room = self.limit - short - others_short - at_least * alike
            if at_least > room or self.steps > _MOST_STEPS:
                return
            wanted = mask & ~present
            if (lacks := wanted.bit_count()) <= room:
                more = (*needs, Need(lacks, wanted, False)) if lacks else needs
                rest, first = left - (mask & present), index if alike else 0
                self.choose_runs(first, rest, short + lacks, more, adds | ends[mask], (*runs, mask))

    def _finish(self, left: int, plan: Plan) -> None:
        offers = self.offers
        if self.sets and self.runs:
            offers = _set_offers(left, self.sets, self.deuces_wild)
        self.plans += self._with_sets(offers, self.sets, plan) if self.sets else self._noted(plan)

    def _noted(self, plan: Plan) -> list[Plan]:
        self.limit = min(self.limit, plan.short + self.slack)
        return [plan]

    def _with_sets(
        self, offers: list[tuple[int, int, int]], lengths: tuple[int, ...], plan: Plan
    ) -> Iterator[Plan]:
        if not lengths:
            self.steps += 1
            yield from self._noted(plan)
            return
        length, later = lengths[0], lengths[1:]
        for index, (_, mask, count) in enumerate(offers):
            lacks = length - count if length > count else 0
            at_least = lacks + len(later) * (lengths[-1] - count) if lengths[-1] > count else lacks
            if plan.short + at_least > self.limit or self.steps > _MOST_STEPS:
                return
            kept = plan.kept if count > length else plan.kept | mask & self.present
            needs = (*plan.needs, Need(lacks, mask, True)) if lacks else plan.needs
            sets = plan.sets + mask * length
            longer = Plan(plan.short + lacks, kept, needs, plan.adds | mask, plan.runs, sets)
            yield from self._with_sets(offers[index + 1 :], later, longer)
