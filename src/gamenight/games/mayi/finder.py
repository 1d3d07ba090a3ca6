"""Finding the ways that a hand can make its contract. If there is one, it is found.

The search picks a place for each run and then a rank for each set, and gives each meld all the free
cards that it can use. However those melds share their cards, they need that many wild ones in all.
A meld that is left with too many wild cards borrows natural ones from the others.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gamenight.core.cards import SUITS, Card, Cards, without
from gamenight.games.mayi.contracts import HandRules
from gamenight.games.mayi.melds import LADDER, make_melds, runs_in, ways_to_add
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.scoring import card_points, hand_points

LayDown = tuple[Cards, ...]

# How many lay-downs `best_lay_down` compares. They come roughly in order of fewest wild cards.
_COMPARED = 12


class _Aim(NamedTuple):
    """A meld that the hand has enough natural cards for, if no other meld wants them."""

    length: int
    fewest: int
    """The natural cards that it must have."""
    usable: Cards
    """The different cards in the hand that fit it."""
    run: Cards = ()
    """A run's places. Empty for a set."""

    def takes(self, free: Counter[Card]) -> Cards:
        if self.run:
            return tuple(filter(free.get, self.usable))
        return tuple([card for card in self.usable for _ in range(free[card])][: self.length])


_Draft = list[tuple[_Aim, Cards]]
"""The melds so far, each with its natural cards."""


@lru_cache(maxsize=256)
def best_lay_down(rules: MayIRules, hand: Cards, contract: HandRules) -> LayDown | None:
    """A lay-down that leaves few points in the hand, or `None` if there is none at all."""
    found = islice(lay_downs(rules, hand, contract), _COMPARED)
    return min(found, key=lambda melds: _cost(rules, hand, contract, melds), default=None)


def lay_downs(rules: MayIRules, hand: Cards, contract: HandRules) -> Iterator[LayDown]:
    """One lay-down for each choice of runs that allows one. Melds are in the contract's order."""
    # The wild cards that are the dearest to be caught with are used first.
    wilds = sorted(filter(rules.is_wild, hand), key=lambda card: -card_points(rules, card))
    search = _Search(rules, Counter(card for card in hand if not rules.is_wild(card)), contract)
    for draft in search.drafts([], len(wilds)):
        supply, melds = iter(wilds), list(draft)
        laid = []
        for place, length in enumerate(contract.sets + contract.runs):
            kind = (place >= len(contract.sets), length)
            aim, own = next(meld for meld in melds if (bool(meld[0].run), meld[0].length) == kind)
            melds.remove((aim, own))
            places = aim.run or (*own, *[""] * (length - len(own)))
            laid.append(tuple([card if card in own else next(supply) for card in places]))
        yield tuple(laid)


class _Search:
    def __init__(self, rules: MayIRules, held: Counter[Card], contract: HandRules) -> None:
        self._free, self._runs = held, len(contract.runs)
        runs = {n: _runs(held, n, n - rules.most_wilds(n)) for n in set(contract.runs)}
        sets = {n: _sets(held, n, n - rules.most_wilds(n)) for n in set(contract.sets)}
        self._aims = [
            *(runs[length] for length in sorted(contract.runs, reverse=True)),
            *(sets[length] for length in sorted(contract.sets, reverse=True)),
        ]
        """For each meld in turn. Melds of one kind and length share one list."""
        self._least_wilds = [
            min((aim.length - len(aim.takes(held)) for aim in aims), default=len(LADDER) ** 2)
            for aims in self._aims
        ]

    def drafts(self, draft: _Draft, wilds: int, aims: list[_Aim] | None = None) -> Iterator[_Draft]:
        """The ways to finish a draft. A meld like the one before it chooses only among `aims`."""
        place, free = len(draft), self._free
        if place == len(self._aims):
            yield draft
            return
        alike = sum(later is self._aims[place] for later in self._aims[place:])
        spare = wilds - sum(self._least_wilds[place + alike :])
        offers = [(aim, aim.takes(free)) for aim in aims or self._aims[place]]
        offers.sort(key=lambda offer: -len(offer[1]))
        for tried, (aim, taken) in enumerate(offers):
            lacks = aim.length - len(taken)
            if lacks * alike > spare:
                return
            longer = [*draft, (aim, taken)]
            if not all(_borrow(longer, place, {place}) for _ in range(aim.fewest - len(taken))):
                continue
            untried = [each for each, _ in offers[tried:]] if alike > 1 else None
            free.subtract(taken)
            rest = self.drafts(longer, wilds - lacks, untried)
            if place < self._runs:
                yield from rest
                free.update(taken)
                continue
            found = next(rest, None)
            free.update(taken)
            if found:
                yield found
                return


def _runs(held: Counter[Card], length: int, fewest: int) -> list[_Aim]:
    """Of the places that would use the very same cards, only the highest."""
    places = {tuple(filter(held.get, run)): run for suit in SUITS for run in runs_in(suit, length)}
    return [_Aim(length, fewest, own, run) for own, run in places.items() if len(own) >= fewest]


def _sets(held: Counter[Card], length: int, fewest: int) -> list[_Aim]:
    """High ranks first, since they are the dearest to be left with."""
    ranks: dict[str, Cards] = dict.fromkeys(reversed(LADDER), ())
    for card in held:
        ranks[card[0]] += (card,)
    enough = (own for own in ranks.values() if sum(map(held.__getitem__, own)) >= fewest)
    return [_Aim(length, fewest, own) for own in enough]


def _borrow(draft: _Draft, place: int, asked: set[int]) -> bool:
    """Move a natural card to one meld, from another that can spare it or can borrow in turn."""
    aim, own = draft[place]
    for lender, (other, theirs) in enumerate(draft):
        wanted = (card for card in theirs if card in aim.usable and not (aim.run and card in own))
        if lender in asked or (card := next(wanted, None)) is None:
            continue
        asked.add(lender)
        if len(theirs) > other.fewest or _borrow(draft, lender, asked):
            draft[lender] = other, without(draft[lender][1], (card,))
            draft[place] = aim, (*own, card)
            return True
    return False


def _cost(rules: MayIRules, hand: Cards, contract: HandRules, laid: LayDown) -> tuple[int, int]:
    """The points and cards left after adding to these melds alone. Wild cards always find room."""
    rest = [card for card in without(hand, sum(laid, ())) if not rules.is_wild(card)]
    # Runs come first, since a card that goes on a run may make room for another.
    for meld in reversed(make_melds(rules, contract, 0, laid)):
        grown = meld
        while card := next((each for each in rest if ways_to_add(rules, grown, each)), None):
            grown = grown.added(card, ways_to_add(rules, grown, card)[0])
            rest.remove(card)
    return hand_points(rules, rest), len(rest)
