"""Compare values for May I's `POINTS_A_FAR_CARD`: `python -m benchmarks.mayi_long_runs`."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from msgspec.structs import replace

from benchmarks.mayi_bots import ALL_EXPERTS, ONE_EXPERT, play
from benchmarks.stats import mean_with_error, share_in_words
from gamenight.core.game import Level
from gamenight.games.mayi import MAY_I
from gamenight.games.mayi.bots import evaluation
from gamenight.games.mayi.contracts import CustomContract
from gamenight.games.mayi.scoring import HandScore

_RUN_OF_TEN = replace(MAY_I.presets["shanghai"], contracts=(CustomContract(sets=(3,), runs=(10,)),))


def one_hand(points: int, levels: Sequence[Level], seed: int) -> HandScore:
    evaluation.POINTS_A_FAR_CARD = points
    return play(_RUN_OF_TEN, levels, seed).hands[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=int, nargs="+", default=[0, 2, 4, 8, 16])
    parser.add_argument("--hands", type=int, default=300, help="of one expert and three casuals")
    parser.add_argument("--expert-hands", type=int, default=60, help="of four experts")
    parser.add_argument("--seed", type=int, default=2_000_000, help="of the first hand")
    args = parser.parse_args()
    if min(args.hands, args.expert_hands) < 2:
        parser.error("An error bar needs at least 2 hands of each kind.")
    with ProcessPoolExecutor(2) as pool:
        for points in args.points:
            mixed, experts = (
                list(pool.map(partial(one_hand, points, levels), range(args.seed, args.seed + n)))
                for levels, n in ((ONE_EXPERT, args.hands), (ALL_EXPERTS, args.expert_hands))
            )
            lead, error = mean_with_error([fmean(h.points[1:]) - h.points[0] for h in mixed])
            stalled = share_in_words(sum(hand.out is None for hand in experts), len(experts))
            print(f"{points} points a card")
            print(f"  one expert is {lead:.1f} ± {error:.1f} points a hand better than the casuals")
            print(f"  with four experts, nobody is out in {stalled} hands", flush=True)


if __name__ == "__main__":
    main()
