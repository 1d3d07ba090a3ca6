"""Dealing the unseen cards to fit the auction and the play so far."""

from random import Random

import numpy as np

from gamenight.games.bridge.bidding import bidder
from gamenight.games.bridge.bidding.imagining import Ints, bits_of, misfit
from gamenight.games.bridge.cardplay.inference import denied
from gamenight.games.bridge.cardplay.seen import Seen
from gamenight.games.bridge.hands import HAND_SIZE, Hands

# Deals drawn for each one kept, by the number of hidden hands.
_DRAWS = {2: 40, 3: 1000}
# Each unit of misfit makes a deal e**_STRICTNESS times less likely. None is ruled out, as people
# bid and play as they please.
_STRICTNESS = 1.5


def sample(seen: Seen, count: int, rng: Random) -> list[Hands]:
    """`count` layouts of the cards still held."""
    if not seen.hidden:
        return [tuple(seen.hands[seat] for seat in range(4))] * count
    generator = np.random.default_rng(rng.getrandbits(64))
    drawn = _draw(seen, count * _DRAWS[len(seen.hidden)], generator)
    pictures = bidder.position_in(seen.view).pictures
    distance = sum(
        misfit(hands + bits_of(tuple(seen.played[seat])), pictures[seat])
        + sum(hands & bits_of((card,)) != 0 for card in denied(seen, seat))
        for seat, hands in drawn.items()
    )
    luck = generator.gumbel(size=count * _DRAWS[len(seen.hidden)])
    kept = np.argsort(distance * _STRICTNESS - luck)[:count]
    bits = {card: bits_of((card,)) for card in seen.unseen}

    def layout(row: int) -> Hands:
        held = {seat: int(hands[row]) for seat, hands in drawn.items()}
        return tuple(
            tuple(c for c in bits if bits[c] & held[seat]) if seat in held else seen.hands[seat]
            for seat in range(4)
        )

    return list(map(layout, generator.permutation(kept)))


def _draw(seen: Seen, count: int, generator: np.random.Generator) -> dict[int, Ints]:
    """By hidden seat. Three are hidden only before the lead, when nobody has shown out."""
    holders = {
        card: [seat for seat in seen.hidden if card[1] not in seen.voids[seat]]
        for card in seen.unseen
    }
    free = np.array([bits_of((card,)) for card in holders if len(holders[card]) > 1], np.int64)
    orders = generator.permuted(np.tile(free, (count, 1)), axis=1)
    drawn, start = {}, 0
    for seat in seen.hidden:
        marked = tuple(card for card in holders if holders[card] == [seat])
        end = start + HAND_SIZE - len(seen.played[seat]) - len(marked)
        drawn[seat], start = orders[:, start:end].sum(1) + bits_of(marked), end
    return drawn
