"""Seats, hands and deals."""

from collections.abc import Iterable, Sequence

from gamenight.core.cards import PACK, RANKS, SUIT_SIGNS, Card, Cards
from gamenight.core.errors import IllegalMove
from gamenight.core.text import quoted

SEATS = "NESW"
SEAT_NAMES = ("North", "East", "South", "West")
SIDES = ("NS", "EW")
"""A seat's side is its number modulo 2."""
SUITS_HIGH_FIRST = "SHDC"
HAND_SIZE = 13

Hands = tuple[Cards, ...]
"""By seat."""

RANK_OF = {card: RANKS.index(card[0]) for card in PACK}
"""From 0 for a two to 12 for an ace."""
_PLACE = {card: place for place, card in enumerate(reversed(PACK))}
_HIGH_CARD_POINTS = {card: max(0, rank - 8) for card, rank in RANK_OF.items()}


def partner(seat: int) -> int:
    return (seat + 2) % 4


def in_order(cards: Iterable[Card]) -> Cards:
    """Spades, hearts, diamonds and clubs, each from the top."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def holding(hand: Iterable[Card], suit: str) -> str:
    """The ranks held in one suit."""
    return "".join([card[0] for card in hand if card[1] == suit])


def high_card_points(hand: Iterable[Card]) -> int:
    return sum(map(_HIGH_CARD_POINTS.__getitem__, hand))


def shortness_points(hand: Cards) -> int:
    """3 for a void, 2 for a singleton and 1 for a doubleton."""
    lengths = map("".join(hand).count, SUITS_HIGH_FIRST)  # No suit's letter is also a rank.
    return sum([3 - length for length in lengths if length < 3])


def write_hand(hand: Cards) -> str:
    ranks = dict.fromkeys(SUITS_HIGH_FIRST, "")
    for card in hand:
        ranks[card[1]] += card[0]
    return ".".join(ranks.values())


def write_deal(hands: Sequence[Cards]) -> str:
    """As in a PBN Deal tag."""
    return "N:" + " ".join(map(write_hand, hands))


def show_hand(hand: Cards) -> str:
    suits = (f"{SUIT_SIGNS[suit]} {holding(hand, suit) or '—'}" for suit in SUITS_HIGH_FIRST)
    return "  ".join(suits)


def read_hand(text: str) -> Cards:
    """Thirteen cards as spades.hearts.diamonds.clubs.

    >>> read_hand("aK10.-.5432.987632")[:3]
    ('AS', 'KS', 'TS')
    """
    suits = text.upper().replace("10", "T").replace("-", "").split(".")
    if len(suits) != len(SUITS_HIGH_FIRST) or not set("".join(suits)) <= set(RANKS):
        raise IllegalMove(f"{quoted(text)} is not a hand. Write one as AKQ2.543.T98.762.")
    by_suit = zip(suits, SUITS_HIGH_FIRST, strict=True)
    cards = [rank + suit for ranks, suit in by_suit for rank in ranks]
    _refuse_repeats(cards)
    if len(cards) != HAND_SIZE:
        raise IllegalMove(f"The hand {quoted(text)} has {len(cards)} cards, not {HAND_SIZE}.")
    return in_order(cards)


def read_deal(text: str) -> Hands:
    """A seat, a colon, and four hands clockwise from that seat."""
    first, _, rest = text.partition(":")
    first, written = first.strip().upper(), rest.split()
    if first not in tuple(SEATS) or len(written) != len(SEATS):
        raise IllegalMove("A deal is a seat and four hands, as in N:AKQ2.543.T98.762 JT9.….")
    hands = [read_hand(hand) for hand in written]
    _refuse_repeats([card for hand in hands for card in hand])
    return tuple(hands[(seat - SEATS.index(first)) % 4] for seat in range(4))


def _refuse_repeats(cards: list[Card]) -> None:
    if len(set(cards)) < len(cards):
        repeated = next(card for card in cards if cards.count(card) > 1)
        raise IllegalMove(f"The card {repeated} is there twice.")
