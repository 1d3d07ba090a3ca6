"""How long May I's lay-down finder takes, uncached: `python -m benchmarks.mayi_finder [HANDS]`.

Each hand is as full as it can be: the deal, every buy and a draw.
"""

import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median, quantiles

from gamenight.core.cards import JOKER, PACK, SUITS, Cards
from gamenight.games.mayi.contracts import HandRules
from gamenight.games.mayi.finder import best_lay_down
from gamenight.games.mayi.melds import runs_in
from gamenight.games.mayi.presets import PRESETS

BATCHES, SEED = 5, 1
ROWS = [
    *(("house", hand) for hand in PRESETS["house"].hands),
    *(("shanghai", hand) for hand in PRESETS["shanghai"].hands[4:]),
]


def any_cards(contract: HandRules, count: int, rng: Random) -> list[str]:
    return rng.sample(PACK * 4, count)


def two_suits(contract: HandRules, count: int, rng: Random) -> list[str]:
    """Players collect suits, which gives the finder more runs to try than a random hand does."""
    return rng.sample(PACK[:26] * 4, count)


def nearly_made(contract: HandRules, count: int, rng: Random) -> list[str]:
    """The contract with up to six cards missing, and others from two suits."""
    cards = [card for n in contract.runs for card in rng.choice(runs_in(rng.choice(SUITS[:2]), n))]
    for length in contract.sets:
        rank = rng.choice(PACK)[0]
        cards += [rank + suit for suit in rng.choices(SUITS, k=length)]
    kept = rng.sample(cards, min(count, len(cards) - rng.randint(0, 6)))
    return kept + two_suits(contract, count - len(kept), rng)


Dealer = Callable[[HandRules, int, Random], list[str]]
DEALERS: list[Dealer] = [any_cards, two_suits, nearly_made]


def full_hand(dealer: Dealer, contract: HandRules, rng: Random) -> Cards:
    jokers, count = rng.randint(2, 6), contract.deal + 2 * contract.buys + 1
    return tuple(sorted([*dealer(contract, count - jokers, rng), *[JOKER] * jokers]))


def milliseconds(preset: str, hand: Cards, contract: HandRules) -> float:
    start = time.thread_time()
    best_lay_down.__wrapped__(PRESETS[preset], hand, contract)
    return 1000 * (time.thread_time() - start)


def main(hands: int) -> None:
    if hands < 2 * BATCHES:
        sys.exit(f"It takes at least {2 * BATCHES} hands.")
    rng = Random(SEED)
    print(f"Processor ms for {hands} hands a row: median, 99th percentile (its range by batch)")
    for preset, contract in ROWS:
        for dealer in DEALERS:
            dealt = (full_hand(dealer, contract, rng) for _ in range(hands))
            times = [milliseconds(preset, hand, contract) for hand in dealt]
            tails = [quantiles(times[n::BATCHES], n=100)[-1] for n in range(BATCHES)]
            print(
                f"{preset:9}{contract.in_words():23}{dealer.__name__:12}{median(times):5.2f} "
                f"{quantiles(times, n=100)[-1]:5.2f} ({min(tails):.2f} to {max(tails):.2f})"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
