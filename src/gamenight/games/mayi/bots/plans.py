"""The ways that a hand might grow into its contract.

Cards are packed into one integer, four bits to count each, so that sums and masks are cheap.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gamenight.core.cards import PACK, RANKS, SUITS, Card, Cards
from gamenight.games.mayi.melds import LADDER
from gamenight.games.mayi.options import RUN_SIZE, SET_SIZE, Contract, MayIRules

BIT = {card: 1 << 4 * place for place, card in enumerate(PACK)}
_CARD_AT = {bit: card for card, bit in BIT.items()}
_EVERY_CARD = sum(BIT.values())
_RANK_MASKS = [sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS]
# Each run of four, and the same with the card beyond either end.
_RUN_MASKS = {
    sum(BIT[rank + suit] for rank in LADDER[low : low + RUN_SIZE]): sum(
        BIT[rank + suit] for rank in LADDER[max(0, low - 1) : low + RUN_SIZE + 1]
    )
    for suit in SUITS
    for low in range(len(LADDER) - RUN_SIZE + 1)
}
# Bounds the search for very large hands and contracts. The likeliest plans are found first.
_MOST_STEPS = 400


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
    runs: int
    """Every card of its runs, held or not."""
    sets: int
    """Every card of its sets' ranks, once for each set."""


@lru_cache(maxsize=8192)
def cards_of(mask: int) -> Cards:
    cards = []
    while mask:
        cards.append(_CARD_AT[mask & -mask])
        mask &= mask - 1
    return tuple(cards)


def split_wilds(rules: MayIRules, hand: Cards) -> tuple[int, int]:
    """The natural cards, packed, and the number of wild ones."""
    naturals = [BIT[card] for card in hand if not rules.is_wild(card)]
    return sum(naturals), len(hand) - len(naturals)


def usable_wilds(rules: MayIRules, contract: Contract, wilds: int) -> int:
    return wilds if rules.max_wilds is None else min(wilds, rules.max_wilds * sum(contract))


def are_neighbours(one: Card, other: Card, contract: Contract) -> bool:
    """Whether two natural cards would go well together in one of the contract's melds."""
    if one[0] == other[0]:
        return contract[0] > 0
    if one[1] != other[1] or not contract[1]:
        return False
    return any(abs(find(LADDER, one[0]) - find(LADDER, other[0])) <= 2 for find in _ACE_ENDS)


_ACE_ENDS = (str.index, str.rindex)


@lru_cache(maxsize=256)
def nearest_plans(held: int, contract: Contract, deuces_wild: bool, slack: int) -> list[Plan]:
    """The plans that lack the fewest cards, and those that lack up to `slack` more."""
    search = _Search(held, contract, deuces_wild, slack)
    search.choose_runs(0, contract[1], held, 0, (), 0, 0)
    return [plan for plan in search.plans if plan.short <= search.limit]


def _present(held: int) -> int:
    return (held | held >> 1 | held >> 2) & _EVERY_CARD


def _set_offers(held: int, sets: int, deuces_wild: bool) -> list[tuple[int, int, int]]:
    """Each possible set as (cards short, its rank's mask, cards of the rank over), best first."""
    offers = []
    for mask in _RANK_MASKS[deuces_wild:]:
        # A number is the sum of its hexadecimal digits, modulo 15.
        count = (held & mask * 15) % 15
        offers.append((max(0, SET_SIZE - count), mask, count - SET_SIZE))
        while sets > 1 and count > SET_SIZE:
            count -= SET_SIZE
            offers.append((max(0, SET_SIZE - count), mask, count - SET_SIZE))
    return sorted(offers)


class _Search:
    """Branch and bound: runs first, since they need particular cards, and sets from the rest."""

    def __init__(self, held: int, contract: Contract, deuces_wild: bool, slack: int) -> None:
        self.sets, self.deuces_wild, self.slack = contract[0], deuces_wild, slack
        self.present = present = _present(held)
        self.plans: list[Plan] = []
        self.limit = RUN_SIZE * sum(contract)
        self.steps = 0
        masks = _RUN_MASKS if contract[1] else {}
        self.runs = sorted([((mask & ~present).bit_count(), mask) for mask in masks])
        self.offers = _set_offers(held, self.sets, deuces_wild) if self.sets else []
        self.sets_short = sum(offer[0] for offer in self.offers[: self.sets])

    def choose_runs(
        self,
        start: int,
        count: int,
        left: int,
        short: int,
        needs: tuple[Need, ...],
        adds: int,
        runs: int,
    ) -> None:
        self.steps += 1
        present = _present(left)
        if not count:
            self._finish(left, Plan(short, self.present & ~present, needs, adds, runs, 0))
            return
        for index in range(start, len(self.runs)):
            at_least, mask = self.runs[index]
            room = self.limit - short - self.sets_short - at_least * (count - 1)
            if at_least > room or self.steps > _MOST_STEPS:
                return
            wanted = mask & ~present
            if (lacks := wanted.bit_count()) <= room:
                more = (*needs, Need(lacks, wanted, False)) if lacks else needs
                rest, ends = left - (mask & present), _RUN_MASKS[mask] ^ mask
                self.choose_runs(
                    index, count - 1, rest, short + lacks, more, adds | ends, runs + mask
                )

    def _finish(self, left: int, plan: Plan) -> None:
        offers = self.offers
        if self.sets and self.runs:
            offers = _set_offers(left, self.sets, self.deuces_wild)
        self.plans += self._with_sets(offers, self.sets, plan) if self.sets else self._noted(plan)

    def _noted(self, plan: Plan) -> list[Plan]:
        self.limit = min(self.limit, plan.short + self.slack)
        return [plan]

    def _with_sets(
        self, offers: list[tuple[int, int, int]], count: int, plan: Plan
    ) -> Iterator[Plan]:
        if not count:
            self.steps += 1
            yield from self._noted(plan)
            return
        for index, (lacks, mask, over) in enumerate(offers):
            if plan.short + lacks * count > self.limit or self.steps > _MOST_STEPS:
                return
            kept = plan.kept if over > 0 else plan.kept | mask & self.present
            needs = (*plan.needs, Need(lacks, mask, True)) if lacks else plan.needs
            longer = Plan(
                plan.short + lacks, kept, needs, plan.adds | mask, plan.runs, plan.sets + mask
            )
            yield from self._with_sets(offers[index + 1 :], count - 1, longer)
