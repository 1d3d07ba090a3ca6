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
        runs = [meld for meld in melds if meld.suit]
        wilds = sum(rules.is_wild(card) or _frees_a_wild(rules, runs, card) for card in hand)
        if sum(not _in_reach(hand, runs, wilds, card) for card in stuck) <= 1:
            waiting += _plays_on_runs(rules, hand, melds, {card[1] for card in stuck})
    return None


def _frees_a_wild(rules: MayIRules, runs: list[Meld], card: Card) -> bool:
    return any(wild_standing_for(rules, run, card) is not None for run in runs)


def _in_reach(hand: Cards, runs: list[Meld], wilds: int, card: Card) -> bool:
    """Whether the hand and so many wild cards could bridge the gap to some run."""
    for run in runs:
        if run.suit == card[1]:
            for place in {LADDER.index(card[0]), LADDER.rindex(card[0])}:
                gap = LADDER[place + 1 : run.low] + LADDER[run.low + len(run.cards) : place]
                if sum(rank + run.suit not in hand for rank in gap) <= wilds:
                    return True
    return False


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
