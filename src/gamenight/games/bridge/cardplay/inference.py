"""What the cards that a player chose suggest about the cards that they kept."""

from collections.abc import Iterator

from gamenight.core.cards import RANKS, Card, Cards
from gamenight.games.bridge.cardplay.seen import JACK, TEN, Seen, above
from gamenight.games.bridge.hands import RANK_OF
from gamenight.games.bridge.tricks import winning_place


def denied(seen: Seen, seat: int) -> Iterator[Card]:
    """Cards that a seat is unlikely to hold, each once for every reason to think so."""
    for number, (leader, cards) in enumerate(seen.history()):
        place = (seat - leader) % 4
        if place >= len(cards):
            continue
        if seat % 2 != seen.dummy % 2:
            yield from _by_convention(seen, cards[place], leading=place == 0, opening=number == 0)
        if place >= 2:
            yield from _by_not_winning(seen, cards, place)


def _by_convention(seen: Seen, card: Card, *, leading: bool, opening: bool) -> Iterator[Card]:
    """A defender leads the higher of touching honours, and follows with the lower."""
    rank, suit = RANK_OF[card], card[1]
    if rank >= TEN:
        neighbour = rank + (1 if leading else -1)
        if neighbour < len(RANKS):
            yield from [RANKS[neighbour] + suit] * 2
    if leading and opening and rank <= JACK and seen.trumps not in ("NT", suit):
        yield "A" + suit


def _by_not_winning(seen: Seen, cards: Cards, place: int) -> Cards:
    """Third and fourth hands mostly take a trick that the other side would win."""
    best, led = winning_place(cards, seen.trumps), cards[0][1]
    if best % 2 == place % 2:
        return ()
    if cards[place][1] == led:
        return above(seen.unseen, cards[best]) if cards[best][1] == led else ()
    could_ruff = best < place and cards[best][1] == led
    return tuple(card for card in seen.unseen if could_ruff and card[1] == seen.trumps)
