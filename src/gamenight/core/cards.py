"""Playing cards. A card is its rank and then its suit, as in `TS`, and a joker is `JK`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gamenight.core.errors import IllegalMove
from gamenight.core.text import quoted

Card = str
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
JOKER = "JK"
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_KNOWN = frozenset((*PACK, JOKER))


def read_card(word: str) -> Card:
    """A word of a tidy move, as a card."""
    if word not in _KNOWN:
        raise IllegalMove(f"{quoted(word)} is not a card. Write rank then suit, as in 7H or TS.")
    return word


def read_cards(words: Iterable[str]) -> Cards:
    return tuple(map(read_card, words))


def shown(card: Card) -> str:
    """
    >>> shown("TS"), shown("JK")
    ('10♠', 'joker')
    """
    return "joker" if card == JOKER else card[0].replace("T", "10") + SUIT_SIGNS[card[1]]


def all_shown(cards: Iterable[Card]) -> str:
    return " ".join(map(shown, cards))


def without(held: Sequence[Card], cards: Iterable[Card]) -> Cards:
    """`held` less one copy of each of `cards`, which it must hold."""
    rest = list(held)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def first_missing(held: Iterable[Card], cards: Iterable[Card]) -> Card | None:
    """One of `cards` that is not held, or not held often enough."""
    return next(iter(Counter(cards) - Counter(held)), None)
