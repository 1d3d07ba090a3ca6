"""Fits the May I expert's network by playing hands: `python -m benchmarks.mayi_fit FILE`."""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import log, sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.mayi_learning import Learner, as_json, untrained
from benchmarks.stats import mean_with_error
from gamenight.games.mayi.bots.casual import casual
from gamenight.games.mayi.bots.choices import Choice
from gamenight.games.mayi.bots.counting import Array
from gamenight.games.mayi.bots.expert import tiers
from gamenight.games.mayi.bots.network import Facts, Network, read_network, shipped_network
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.rules import MayI
from gamenight.games.mayi.view import MayIView

_ONE_HAND_GAMES = [MayIRules(contracts=(contract,)) for contract in MayIRules().contracts]
# The λ of TD(λ): at 0 a target is the next decision's value, and at 1 the hand's result.
_TRACE = 0.7
_NOISE_POINTS, _RANDOM_MOVES = 0.4, 0.025
_OTHER_TABLE_SIZES, _MIXED_TABLES = 1 / 8, 1 / 4
_RATE_FROM_SCRATCH, _RATE_ONWARD, _LAST_RATE_SHARE = 3e-3, 3e-5, 0.1
_HANDS_A_ROUND, _HANDS_A_TASK, _REPORTS = 56, 7, 10


class Decision(NamedTuple):
    inputs: Array
    """The facts about the position that the move left."""
    value: float
    best: float
    """The value of the best move, which differs if another was tried."""


class Played(NamedTuple):
    """One hand, with an entry in the arrays for each of the network's decisions."""

    inputs: Array
    targets: Array
    misses: Array
    lead: float
    """How many points fewer than the others' average seat 0 scored."""
    seconds: float


class Pupil:
    """The expert with other weights, which notes its decisions and may try lesser moves."""

    def __init__(self, network: Network, *, exploring: bool) -> None:
        self.decisions: list[Decision] = []
        self._network, self._exploring = network, exploring
        self._inputs_by_value: dict[float, Array] = {}

    def __call__(self, view: MayIView, rng: Random) -> str:
        self._inputs_by_value.clear()
        choices = next(tiers(view, self._judge))
        best = max(choices, key=lambda choice: choice.value)
        # A choice keeps only its value, which leads back to its facts unless a rule altered it.
        judged = [choice for choice in choices if choice.value in self._inputs_by_value]
        # Melding is valued by the discard that follows, and is learned from there.
        if best not in judged or best.reason in ("down", "add", "swap"):
            return best.move
        made = _explore(judged, rng) if self._exploring else best
        self.decisions.append(Decision(self._inputs_by_value[made.value], made.value, best.value))
        return made.move

    def _judge(self, facts: Facts, positions: int) -> list[float]:
        inputs = self._network.inputs(facts, positions)
        values: list[float] = self._network.leads(inputs).tolist()
        self._inputs_by_value.update(zip(values, inputs, strict=True))
        return values


def _explore(choices: list[Choice], rng: Random) -> Choice:
    if rng.random() < _RANDOM_MOVES:
        return rng.choice(choices)
    # Gumbel noise, which makes this a softmax of the values.
    return max(choices, key=lambda choice: choice.value - _NOISE_POINTS * log(rng.expovariate(1)))


def targets_for(decisions: Sequence[Decision], lead: float) -> list[float]:
    """What each decision should have been valued at, working back from the hand's result."""
    targets = []
    for decision in reversed(decisions):
        targets.append(lead)
        lead = decision.best + _TRACE * (lead - decision.value)
    return targets[::-1]


def play(network: Network, seed: int, number: int, *, fitting: bool) -> Played:
    """Seat 0 has the network. A check's deals are never fitted, and its rivals are 3 casuals."""
    began, game = process_time(), MayI()
    deals, rng = (Random(f"{use} {fitting} {seed} {number}") for use in ("deals", "moves"))
    players = rng.randint(2, 8) if fitting and rng.random() < _OTHER_TABLE_SIZES else 4
    mixed = fitting and rng.random() < _MIXED_TABLES
    seats = [seat for seat in range(players) if seat == 0 or (mixed and rng.random() < 0.5)]
    pupils = {seat: Pupil(network, exploring=fitting) for seat in seats}

    state = game.start(_ONE_HAND_GAMES[number % len(_ONE_HAND_GAMES)], players, number % players)
    while state.phase != "over":
        if chance := game.chance(state):
            state = game.apply(state, None, chance.draw(deals.randrange))
            continue
        waiting = game.to_act(state)
        seat = state.turn if state.turn in waiting else waiting[0]
        bot = pupils.get(seat) or casual
        state = game.apply(state, seat, bot(game.view(state, seat), rng))

    points = state.card.scores
    leads = [(sum(points) - own) / (players - 1) - own for own in points]
    decisions = [decision for seat in seats for decision in pupils[seat].decisions]
    targets = np.concatenate([targets_for(pupils[seat].decisions, leads[seat]) for seat in seats])
    inputs = np.reshape([decision.inputs for decision in decisions], (-1, len(network.row_of)))
    misses = targets - [decision.value for decision in decisions]
    return Played(inputs, targets, misses, leads[0], process_time() - began)


def fit(
    pool: Executor, start: Network, hands: int, rate: float, seed: int
) -> Iterator[tuple[Network, list[Played]]]:
    """Play and learn by turns, giving the network after each round, and that round's hands."""
    learner = Learner(start, np.random.default_rng(seed))
    for first in range(0, hands, _HANDS_A_ROUND):
        numbers = range(first, min(hands, first + _HANDS_A_ROUND))
        task = partial(play, learner.network, seed, fitting=True)
        played = list(pool.map(task, numbers, chunksize=_HANDS_A_TASK))
        inputs = np.concatenate([hand.inputs for hand in played])
        targets = np.concatenate([hand.targets for hand in played])
        learner.learn(inputs, targets, rate * _LAST_RATE_SHARE ** (first / hands))
        yield learner.network, played


def check(pool: Executor, before: Network, after: Network, hands: int, seed: int) -> None:
    print(f"Points a hand ahead of three casuals, on the same {hands} new deals")
    leads = []
    for name, network in (("before", before), ("after", after)):
        task = partial(play, network, seed, fitting=False)
        played = pool.map(task, range(hands), chunksize=_HANDS_A_TASK)
        leads.append([hand.lead for hand in played])
        print("  {}: {:+.1f} ± {:.1f}".format(name, *mean_with_error(leads[-1])))
    gains = [new - old for old, new in zip(*leads, strict=True)]
    print("  gain: {:+.1f} ± {:.1f}".format(*mean_with_error(gains)))


def _fit_to_file(pool: Executor, start: Network, args: argparse.Namespace) -> None:
    """The loss is the root mean square miss, in points, on hands not yet learned from."""
    rate = args.rate or (_RATE_ONWARD if args.start else _RATE_FROM_SCRATCH)
    done, recent = 0, []
    for network, played in fit(pool, start, args.hands, rate, args.seed):
        done += len(played)
        recent += [(hand.misses @ hand.misses, len(hand.misses), hand.seconds) for hand in played]
        if len(recent) * _REPORTS >= args.hands or done == args.hands:
            args.file.write_text(as_json(network), "utf-8")
            squares, decisions, seconds = map(fmean, zip(*recent, strict=True))
            loss, pace = sqrt(squares / decisions), 1 / seconds
            print(f"{done} hands: loss {loss:.1f}, {pace:.0f} hands a CPU second", flush=True)
            recent = []


def _starting_network(path: Path | None, seed: int) -> Network:
    shipped = shipped_network()
    if path is None:
        return untrained(shipped, np.random.default_rng(seed))
    network = read_network(path.read_bytes())
    if missing := shipped.row_of.keys() - network.row_of.keys():
        raise ValueError(f"it has no weights for {', '.join(sorted(missing))}")
    # Layers that do not fit together fail here, and not in the middle of a hand.
    network.leads(network.inputs({}, 1))
    return network


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="for the weights, written at each report")
    parser.add_argument("--start", type=Path, help="weights to go on from, instead of random ones")
    parser.add_argument("--hands", type=int, default=100_000, help="to learn from")
    parser.add_argument("--check-hands", type=int, default=7000, help="to compare play on")
    parser.add_argument("--rate", type=float, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    args = parser.parse_args(arguments)
    if min(args.hands, args.jobs) < 1 or args.check_hands < 2 or args.seed < 0:
        parser.error("--hands and --jobs must be at least 1, --check-hands 2, and --seed 0.")
    if args.rate is not None and not 0 < args.rate < 1:
        parser.error("--rate must be between 0 and 1.")
    if args.file.is_dir() or not args.file.parent.is_dir():
        parser.error(f"{args.file} must name a file in a folder that exists.")
    try:
        start = _starting_network(args.start, args.seed)
    except (OSError, ValueError) as error:
        parser.error(f"Cannot start from {args.start}: {error}")
    with ProcessPoolExecutor(args.jobs) as pool:
        _fit_to_file(pool, start, args)
        check(pool, start, read_network(args.file.read_bytes()), args.check_hands, args.seed)


if __name__ == "__main__":
    main()
