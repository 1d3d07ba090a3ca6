"""Dealing the unseen cards, many times at once, to fit what the calls have shown."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gamenight.core.cards import PACK, RANKS, Cards
from gamenight.games.bridge.bidding import picture as part
from gamenight.games.bridge.bidding.picture import Picture
from gamenight.games.bridge.hands import HAND_SIZE

Ints = NDArray[np.int64]
"""Hands are held as one bit a card, and a suit of one as 13 bits with the ace highest."""

_BIT = {card: 1 << place for place, card in enumerate(PACK)}
_HOLDINGS = [
    "".join(rank for place, rank in enumerate(RANKS) if bits >> place & 1)
    for bits in range(1 << 13)
]
SUIT_LENGTH = np.array([len(ranks) for ranks in _HOLDINGS])
SUIT_HCP = np.array([sum("JQKA".find(rank) + 1 for rank in ranks) for ranks in _HOLDINGS])
SUIT_STOPPED = np.array([part.is_stopped(ranks) for ranks in _HOLDINGS])
_SUIT_QUALITY = np.array([part.quality_of(ranks) for ranks in _HOLDINGS])

# How far from a picture one unit of each number is. Aces are told exactly, and shape nearly so.
_WEIGHTS = np.array([1, 1, 2, 12, 2, *[3] * 4, *[1] * 8])
_FIRST_DRAWS, _SECOND_DRAWS = 24, 16


def bits_of(cards: Cards) -> int:
    return sum(map(_BIT.__getitem__, cards))


def suits_of(hands: Ints) -> Ints:
    """A new last axis: clubs, diamonds, hearts and spades."""
    return hands[..., None] >> np.arange(0, 52, 13) & (1 << 13) - 1


def misfit(hands: Ints, picture: Picture) -> Ints:
    """How far each hand is from a picture. 0 fits it."""
    if picture == Picture():
        return np.zeros_like(hands)
    suits = suits_of(hands)
    lengths, hcp = SUIT_LENGTH[suits], SUIT_HCP[suits].sum(-1)
    shortness = np.maximum(0, 3 - lengths).sum(-1)
    whole = [hcp, hcp + shortness, shortness <= 1, (suits >> 12).sum(-1), lengths.min(-1)]
    counts = np.concatenate(
        [np.stack(whole, -1), lengths, SUIT_STOPPED[suits], _SUIT_QUALITY[suits]], -1
    )
    outside = np.maximum(0, np.maximum(picture.least - counts, counts - picture.most))
    distance: Ints = outside @ _WEIGHTS
    return distance


def imagine(
    seat: int, hand: Cards, pictures: Sequence[Picture], count: int, rng: np.random.Generator
) -> Ints:
    """`count` whole deals, by seat. Where few deals fit the pictures, the nearest are taken.

    Partner's hand is settled first, as it matters most, and then the opponents' from the rest.
    """
    left, across, right = ((seat + step) % 4 for step in (1, 2, 3))
    unseen = np.array([bit for card, bit in _BIT.items() if card not in hand])
    orders = rng.permuted(np.tile(unseen, (count * _FIRST_DRAWS, 1)), axis=1)
    partners = orders[:, :HAND_SIZE].sum(1)
    best = np.argsort(misfit(partners, pictures[across]), kind="stable")[: 2 * count]
    rest = rng.permuted(np.repeat(orders[best, HAND_SIZE:], _SECOND_DRAWS // 2, 0), axis=1)
    deals = np.empty((len(rest), 4), np.int64)
    deals[:, seat] = bits_of(hand)
    deals[:, across] = np.repeat(partners[best], _SECOND_DRAWS // 2)
    deals[:, left], deals[:, right] = rest[:, :HAND_SIZE].sum(1), rest[:, HAND_SIZE:].sum(1)
    distance = sum(
        misfit(deals[:, each], pictures[each]) * (2 if each == across else 1)
        for each in (left, across, right)
    )
    return deals[np.argsort(distance + rng.random(len(deals)))[:count]]
