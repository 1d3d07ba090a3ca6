"""Cards as arrays of counts: a place for each natural card, and a last one for all wild cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.core.cards import JOKER, PACK, RANKS, Card, Cards
from gamenight.games.mayi.bots.plans import are_neighbours
from gamenight.games.mayi.contracts import RUN_SIZE
from gamenight.games.mayi.melds import LADDER, Meld
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.scoring import card_points

Array = NDArray[np.float64]

WILD = len(PACK)
_CARDS = (*PACK, JOKER)
_RUNS = [LADDER[low : low + RUN_SIZE] for low in range(len(LADDER) - RUN_SIZE + 1)]

RANK_OF = np.array(
    [[card != JOKER and card[0] == rank for rank in RANKS] for card in _CARDS], float
)
SAME_RANK = RANK_OF @ RANK_OF.T
NEAR = np.pad(
    [[float(are_neighbours(one, other, (0, 1))) for other in PACK] for one in PACK], (0, 1)
)
"""Which cards are of one suit, and one or two ranks apart."""
CENTRAL = RANK_OF @ [sum(rank in run for run in _RUNS) / RUN_SIZE for rank in RANKS]
"""1 for a middle rank, and less for one that fits fewer runs."""


@lru_cache(maxsize=16)
def places(rules: MayIRules) -> dict[Card, int]:
    return {card: WILD if rules.is_wild(card) else place for place, card in enumerate(_CARDS)}


@lru_cache(maxsize=16)
def natural_points(rules: MayIRules) -> Array:
    return np.array([*(card_points(rules, card) for card in PACK), 0], float)


def counts(rules: MayIRules, cards: Iterable[Card]) -> Array:
    found = np.fromiter(map(places(rules).__getitem__, cards), int)
    return np.bincount(found, minlength=WILD + 1).astype(float)


def counts_of_each(rules: MayIRules, hands: Sequence[Cards]) -> Array:
    place_of, width = places(rules), WILD + 1
    found = [row * width + place_of[card] for row, hand in enumerate(hands) for card in hand]
    rows = np.bincount(np.array(found, int), minlength=len(hands) * width)
    return rows.reshape(-1, width).astype(float)


def unpacked(masks: Sequence[int]) -> Array:
    """A row of counts for each of a plan's packed integers."""
    size = len(PACK) // 2 + 1
    pairs = np.frombuffer(b"".join([mask.to_bytes(size, "little") for mask in masks]), np.uint8)
    rows = np.empty(2 * len(pairs))
    rows[::2], rows[1::2] = pairs & 15, pairs >> 4
    return rows.reshape(len(masks), -1)[:, : WILD + 1]


class Openings(NamedTuple):
    """Where the natural cards stand to the melds on the table. Each is marked in one row."""

    plays: Array
    one_off: Array
    """Would play on a run after one more card."""
    two_off: Array


@lru_cache(maxsize=256)
def openings(rules: MayIRules, melds: tuple[Meld, ...]) -> Openings:
    place_of, steps = places(rules), np.full(WILD + 1, len(LADDER))
    for meld in melds:
        if meld.rank:
            steps[RANKS.index(meld.rank) :: len(RANKS)] = 0
            continue
        reach = [(index, gap) for gap in range(3) for index in (-1 - gap, len(meld.cards) + gap)]
        if rules.joker_swap != "none":
            reach += [(index, 0) for index, card in enumerate(meld.cards) if rules.is_wild(card)]
        for index, gap in reach:
            if card := meld.stands_for(index):
                steps[place_of[card]] = min(gap, steps[place_of[card]])
    steps[WILD] = len(LADDER)
    return Openings(*((steps == gap).astype(float) for gap in range(3)))
