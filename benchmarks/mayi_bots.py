"""How well and how fast May I's bots play: `python -m benchmarks.mayi_bots`."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from benchmarks.stats import mean_with_error, share_in_words
from gamenight.core.game import Level
from gamenight.games.mayi import MAY_I
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.rules import MayI
from gamenight.games.mayi.scoring import HandScore

ONE_EXPERT: tuple[Level, ...] = ("expert", "casual", "casual", "casual")
ALL_EXPERTS: tuple[Level, ...] = ("expert",) * 4


class Played(NamedTuple):
    """One game. The lists are by seat."""

    wins: list[float]
    """A tie is a share of a win."""
    scores: list[int]
    seconds: list[float]
    moves: list[int]
    hands: tuple[HandScore, ...]


def play(rules: MayIRules, levels: Sequence[Level], seed: int) -> Played:
    """The first dealer follows the seed, which takes each bot through every place in the order."""
    game, rng, players = MayI(), Random(seed), len(levels)
    state = game.start(rules, players, seed % players)
    seconds, moves = [0.0] * players, [0] * players
    while state.phase != "over":
        if chance := game.chance(state):
            state = game.apply(state, None, chance.draw(rng.randrange))
            continue
        waiting = game.to_act(state)
        seat = state.turn if state.turn in waiting else waiting[0]
        view = game.view(state, seat)
        began = process_time()
        move = MAY_I.strategies[levels[seat]](view, rng)
        seconds[seat] += process_time() - began
        moves[seat] += 1
        state = game.apply(state, seat, move)
    result, hands = game.result(state), state.card.hands
    wins = [(seat in result.winners) / len(result.winners) for seat in range(players)]
    return Played(wins, result.scores, seconds, moves, hands)


def report_strength(games: list[Played]) -> None:
    print("One expert against three casuals")
    print(f"  expert wins {share_in_words(sum(game.wins[0] for game in games), len(games))} games")
    for level, seats in (("expert", slice(1)), ("casual", slice(1, None))):
        points, error = mean_with_error([fmean(game.scores[seats]) for game in games])
        paces = [1000 * sum(game.seconds[seats]) / sum(game.moves[seats]) for game in games]
        pace, spread = mean_with_error(paces)
        print(f"  {level}: {points:.0f} ± {error:.0f} points, {pace:.3f} ± {spread:.3f} ms a move")
    lead, error = mean_with_error([fmean(game.scores[1:]) - game.scores[0] for game in games])
    print(f"  the expert is {lead:.0f} ± {error:.0f} points a game better")
    for number, hands in enumerate(zip(*(game.hands for game in games), strict=True), 1):
        lead, error = mean_with_error([fmean(hand.points[1:]) - hand.points[0] for hand in hands])
        stalled = fmean(hand.out is None for hand in hands)
        print(f"    hand {number}: {lead:.1f} ± {error:.1f}, nobody out in {stalled:.0%}")


def report_stalls(games: list[Played]) -> None:
    stalls = [hand.out is None for game in games for hand in game.hands]
    print(f"Four experts\n  nobody out in {share_in_words(sum(stalls), len(stalls))} hands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=MAY_I.presets, default="house")
    parser.add_argument("--games", type=int, default=1000, help="of one expert and three casuals")
    parser.add_argument("--expert-games", type=int, default=100, help="of four experts")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game")
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    args = parser.parse_args()
    if min(args.games, args.expert_games) < 2 or args.jobs < 1:
        parser.error("An error bar needs at least 2 games of each kind, and --jobs at least 1.")
    rules = MAY_I.presets[args.preset]
    with ProcessPoolExecutor(args.jobs) as pool:
        for levels, count, report in (
            (ONE_EXPERT, args.games, report_strength),
            (ALL_EXPERTS, args.expert_games, report_stalls),
        ):
            seeds = range(args.seed, args.seed + count)
            report(list(pool.map(partial(play, rules, levels), seeds, chunksize=5)))


if __name__ == "__main__":
    main()
