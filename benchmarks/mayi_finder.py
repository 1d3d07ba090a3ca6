"""How long May I's lay-down finder takes, uncached, for 18 cards with 2 to 6 jokers.

python -m benchmarks.mayi_finder [HANDS]
"""

import sys
import time
from random import Random
from statistics import median, quantiles

from gamenight.core.cards import JOKER, PACK, Cards
from gamenight.games.mayi.finder import best_lay_down
from gamenight.games.mayi.options import Contract, MayIRules, in_words

CARDS, BATCHES = 18, 5
# Players collect suits, which gives the finder more runs to try than a random hand does.
PACKS = {"any cards": PACK * 4, "two suits": PACK[:26] * 4}


def random_hand(pack: Cards, rng: Random) -> Cards:
    jokers = rng.randint(2, 6)
    return tuple(sorted([*rng.sample(pack, CARDS - jokers), *[JOKER] * jokers]))


def milliseconds(rules: MayIRules, hand: Cards, contract: Contract) -> float:
    start = time.thread_time()
    best_lay_down.__wrapped__(rules, hand, contract)
    return 1000 * (time.thread_time() - start)


def main(hands: int) -> None:
    if hands < 2 * BATCHES:
        sys.exit(f"It takes at least {2 * BATCHES} hands.")
    rules, rng = MayIRules(), Random(1)
    print(f"Processor ms for {hands} hands a row: median, 99th percentile (its range by batch)")
    for name, pack in PACKS.items():
        for contract in rules.contracts:
            times = [milliseconds(rules, random_hand(pack, rng), contract) for _ in range(hands)]
            tails = [quantiles(times[n::BATCHES], n=100)[-1] for n in range(BATCHES)]
            print(
                f"{name}  {in_words(contract):17} {median(times):5.2f} "
                f"{quantiles(times, n=100)[-1]:5.2f} ({min(tails):.2f} to {max(tails):.2f})"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
