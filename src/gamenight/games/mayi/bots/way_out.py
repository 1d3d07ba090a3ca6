"""Searching for an order of play that leaves one card at most, where greed would miss it."""

from collections.abc import Iterator

from gamenight.core.cards import Card, Cards, without
from gamenight.core.seats import with_seat
from gamenight.games.mayi.melds import LADDER, Meld, ways_to_add, wild_standing_for
from gamenight.games.mayi.options import MayIRules

Melds = tuple[Meld, ...]
Position = tuple[Cards, Melds]

# Only very large hands at a table full of runs come near this.
_MOST_POSITIONS = 300


def way_out(rules: MayIRules, hand: Cards, melds: Melds) -> Position | None:
    """The card left to discard, if any, and the runs as they would then stand.

    Only plays on runs are searched, since a set takes its cards in any order.
    """
    set_ranks = {meld.rank for meld in melds}
    waiting = [(hand, melds)]
    seen: set[Position] = set()
    while waiting and len(seen) < _MOST_POSITIONS:
        if (position := waiting.pop()) in seen:
            continue
        seen.add(position)
        hand, melds = position
        stuck = tuple(card for card in hand if not (rules.is_wild(card) or card[0] in set_ranks))
        if len(stuck) <= 1 and any(meld.rank or meld.open_ends() for meld in melds):
            return stuck, melds
        if sum(not _in_reach(rules, hand, melds, card) for card in stuck) <= 1:
            waiting += _plays_on_runs(rules, hand, melds, {card[1] for card in stuck})
    return None


def _in_reach(rules: MayIRules, hand: Cards, melds: Melds, card: Card) -> bool:
    """False only if the rest of the hand is too little to bridge the gap to any run."""
    places = LADDER.index(card[0]), LADDER.rindex(card[0])
    bridges = sum(rules.is_wild(each) or each[1] == card[1] for each in hand) - 1
    if rules.joker_swap == "to_hand":
        bridges = len(hand) - 1
    return any(
        meld.low - 1 - bridges <= place <= meld.low + len(meld.cards) + bridges
        for meld in melds
        if meld.suit == card[1]
        for place in places
    )


def _plays_on_runs(
    rules: MayIRules, hand: Cards, melds: Melds, suits: set[str]
) -> Iterator[Position]:
    """On the runs in these suits, and any swap that brings a wild card to the hand."""
    for card in dict.fromkeys(hand):
        rest = without(hand, (card,))
        for number, meld in enumerate(melds):
            if meld.suit in suits:
                for end in ways_to_add(rules, meld, card):
                    yield rest, with_seat(melds, number, meld.added(card, end))
            if (place := wild_standing_for(rules, meld, card)) is None:
                continue
            wild, swapped = meld.cards[place], meld.replaced(place, card)
            if rules.joker_swap == "to_hand":
                yield (*rest, wild), with_seat(melds, number, swapped)
            elif rules.joker_swap == "stays":
                for end in meld.open_ends():
                    yield rest, with_seat(melds, number, swapped.added(wild, end))
