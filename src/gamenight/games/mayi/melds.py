"""Sets and runs: what makes one, and what can be added to it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.cards import Card, Cards, all_shown
from gamenight.core.errors import IllegalMove
from gamenight.core.seats import with_seat
from gamenight.core.text import counted, listed
from gamenight.games.mayi.contracts import HandRules, spelled
from gamenight.games.mayi.options import MayIRules

End = Literal["low", "high"]

LADDER = "A23456789TJQKA"
"""The places in a run. The ace is at both ends, and a run never wraps."""


class Meld(Struct, frozen=True):
    owner: int
    cards: Cards
    """A run's are from low to high."""
    rank: str | None = None
    """Set for a set."""
    suit: str | None = None
    """Set for a run."""
    low: int = 0
    """A run's first place on the ladder."""

    def stands_for(self, index: int) -> Card | None:
        """The natural card for a place in a run, which may be just past either end."""
        place = self.low + index
        return LADDER[place] + self.suit if self.suit and 0 <= place < len(LADDER) else None

    def next_card(self, end: End) -> Card | None:
        """The natural card that would lengthen a run at one end, if there is room."""
        return self.stands_for(-1 if end == "low" else len(self.cards))

    def open_ends(self) -> list[End]:
        return [end for end in ENDS if self.next_card(end)]

    def added(self, card: Card, end: End | None) -> "Meld":
        if self.suit and end == "low":
            return replace(self, cards=(card, *self.cards), low=self.low - 1)
        return replace(self, cards=(*self.cards, card))

    def replaced(self, index: int, card: Card) -> "Meld":
        return replace(self, cards=with_seat(self.cards, index, card))


ENDS: tuple[End, ...] = ("low", "high")


def ways_to_add(rules: MayIRules, meld: Meld, card: Card) -> list[End | None]:
    """The ends of a run that a card fits, or `[None]` if it fits a set."""
    wild = rules.is_wild(card)
    if meld.rank:
        return [None] if wild or card[0] == meld.rank else []
    return [end for end in meld.open_ends() if wild or meld.next_card(end) == card]


def wild_standing_for(rules: MayIRules, meld: Meld, card: Card) -> int | None:
    """Where in a run a wild card stands for this natural one."""
    if card[1] == meld.suit and not rules.is_wild(card):
        for index, laid in enumerate(meld.cards):
            if rules.is_wild(laid) and meld.stands_for(index) == card:
                return index
    return None


def make_melds(
    rules: MayIRules, hand: HandRules, owner: int, groups: Sequence[Cards]
) -> list[Meld]:
    """The hand's contract from these groups of cards, or `IllegalMove` with what is wrong.

    One natural card and three wild ones may be a set or a run. Such groups are sets, in the order
    written, for as long as the contract wants one.
    """
    if sorted(map(len, groups)) != sorted(hand.sets + hand.runs):
        raise IllegalMove(_exactly(hand))
    wanted, sets = Counter(hand.sets), set()
    naturals = [_naturals(rules, cards) for cards in groups]
    for place in sorted(range(len(groups)), key=lambda place: len(naturals[place]) == 1):
        length, one_rank = len(groups[place]), len({card[0] for card in naturals[place]}) == 1
        if wanted[length] and (one_rank or length not in hand.runs):
            wanted[length] -= 1
            sets.add(place)
    melds = [
        (make_set if place in sets else make_run)(rules, owner, cards)
        for place, cards in enumerate(groups)
    ]
    if len(sets) != len(hand.sets):
        raise IllegalMove(_exactly(hand))
    return melds


def _exactly(hand: HandRules) -> str:
    lengths = listed(hand.sets + hand.runs)
    return (
        f"This hand's contract is exactly {hand.in_words()}, laid as {lengths} cards. "
        "Add any more after."
    )


def _naturals(rules: MayIRules, cards: Cards) -> list[Card]:
    """A new meld's natural cards, if it has enough of them."""
    naturals = [card for card in cards if not rules.is_wild(card)]
    most = rules.most_wilds(len(cards))
    if not naturals:
        raise IllegalMove("A meld needs at least one natural card.")
    if len(cards) - len(naturals) <= most:
        return naturals
    if most == rules.max_wilds:
        raise IllegalMove(f"A meld may be laid with {counted(most, 'wild card')} at most.")
    raise IllegalMove(
        f"{all_shown(cards)} has too many wild cards. At most half of a meld may be wild."
    )


def make_set(rules: MayIRules, owner: int, cards: Cards) -> Meld:
    rank, *others = {card[0] for card in _naturals(rules, cards)}
    if others:
        raise IllegalMove(
            f"{all_shown(cards)} is not a set, which is {spelled(len(cards))} of one rank."
        )
    return Meld(owner, cards, rank=rank)


def make_run(rules: MayIRules, owner: int, cards: Cards) -> Meld:
    naturals = _naturals(rules, cards)
    suit = naturals[0][1]
    places = dict(enumerate(runs_in(suit, len(cards))))
    for low, run in places.items():
        if all(rules.is_wild(card) or card == own for card, own in zip(cards, run, strict=True)):
            return Meld(owner, cards, suit=suit, low=low)
    fitting = [low for low, run in places.items() if set(naturals) <= set(run)]
    if not fitting or len(set(naturals)) < len(naturals):
        raise IllegalMove(
            f"{all_shown(cards)} is not a run, which is {spelled(len(cards))} of one suit in "
            "order. An ace is low or high, never in the middle."
        )
    # Out of order, wilds fill the gaps and then the high end. A lone ace is low.
    low = fitting[0] if naturals == ["A" + suit] else fitting[-1]
    wilds = (card for card in cards if rules.is_wild(card))
    ordered = tuple(card if card in naturals else next(wilds) for card in places[low])
    return Meld(owner, ordered, suit=suit, low=low)


@cache
def runs_in(suit: str, length: int) -> tuple[Cards, ...]:
    """Every run of natural cards, from the lowest up."""
    cards = tuple(rank + suit for rank in LADDER)
    return tuple(cards[low : low + length] for low in range(len(LADDER) - length + 1))
