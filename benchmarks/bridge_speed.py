"""Random bridge play through each library's public interface, in moves a second of CPU time.

Every engine shuffles, deals, and then lists the legal moves and plays one at random until the deal
ends. Dealing is timed but only calls and cards are counted. Needs the `benchmarks` extra.

    python -m benchmarks.bridge_speed
"""

import argparse
import time
from collections.abc import Callable, Iterator
from math import exp, log
from random import Random

import gamenight
from benchmarks.stats import mean_with_error

Deals = Iterator[int]
"""Plays one whole deal for each item, which is its number of moves."""

_OURS = "gamenight"
_CARDS = 52


def gamenight_deals(rng: Random, *, viewing: bool = False) -> Deals:
    """A new match for each deal. `viewing` also builds the mover's view, as a bot needs."""
    while True:
        match = gamenight.new("bridge", ["N", "E", "S", "W"], seed=rng.getrandbits(32))
        calls = cards = passes = 0
        while cards < _CARDS and passes < 4:
            seat = match.to_act[0]
            moves = gamenight.legal_moves(match.view(seat)) if viewing else match.legal_moves(seat)
            move = rng.choice(moves)
            match.play(seat, move)
            if move[1] == "l":  # "play", and no call.
                cards += 1
            else:
                calls += 1
                passes = passes + 1 if move == "pass" else 0
        yield calls + cards


def rlcard_env_deals(rng: Random) -> Deals:
    """RLCard's documented interface, which encodes an observation at every step."""
    import rlcard

    env = rlcard.make("bridge", config={"seed": rng.getrandbits(32)})
    while True:
        state, _ = env.reset()
        moves = 0
        while not env.is_over():
            state, _ = env.step(rng.choice(state["raw_legal_actions"]))
            moves += 1
        env.get_payoffs()
        yield moves


def rlcard_game_deals(rng: Random) -> Deals:
    """The game object inside that environment: no observation, no check of a move, no score."""
    from rlcard.games.bridge.game import BridgeGame

    game = BridgeGame()
    game.np_random.seed(rng.getrandbits(32))
    while True:
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))
            moves += 1
        yield moves


def open_spiel_deals(rng: Random) -> Deals:
    """With the cards played out, where by default it would ask a double-dummy solver."""
    import pyspiel

    game = pyspiel.load_game("bridge", {"use_double_dummy_result": False})
    while True:
        state = game.new_initial_state()
        for card in rng.sample(range(_CARDS), _CARDS):
            state.apply_action(card)
        moves = 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        state.returns()
        yield moves


ENGINES: dict[str, Callable[[Random], Deals]] = {
    _OURS: gamenight_deals,
    "gamenight, with a view a move": lambda rng: gamenight_deals(rng, viewing=True),
    "RLCard, environment": rlcard_env_deals,
    "RLCard, bare game": rlcard_game_deals,
    "OpenSpiel (C++)": open_spiel_deals,
}


def moves_a_second(deals: Deals, count: int) -> float:
    start = time.process_time()
    moves = sum(next(deals) for _ in range(count))
    return moves / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--deals", type=int, default=50, help="for each engine in each round")
    args = parser.parse_args()
    rng = Random(1)
    engines = {name: engine(Random(2)) for name, engine in ENGINES.items()}
    for deals in engines.values():
        moves_a_second(deals, 20)  # Imports and warms up.
    speeds: dict[str, list[float]] = {name: [] for name in engines}
    for _ in range(args.rounds):
        for name in rng.sample(list(engines), len(engines)):
            speeds[name].append(moves_a_second(engines[name], args.deals))
    print(f"{'':30} {'moves a second':>18}   gamenight's speed over this (95%)")
    for name, samples in speeds.items():
        speed, error = mean_with_error(samples)
        pairs = zip(speeds[_OURS], samples, strict=True)
        ratio, reach = mean_with_error([log(ours / theirs) for ours, theirs in pairs])
        span = f"{exp(ratio):.2f} ({exp(ratio - reach):.2f} to {exp(ratio + reach):.2f})"
        print(f"{name:30} {speed:9,.0f} ± {error:6,.0f}   {span}")


if __name__ == "__main__":
    main()
