"""Solving the game, one sum of the two scores at a time from the highest down.

Stopping raises the sum, so it leads to a pair that is already solved. A farkle only swaps the two
scores, so each pair depends on its mirror image and on nothing else of the same sum.
"""

import os
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor

import numpy as np

from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.solver.kernel import LANES, play_turns
from gamenight.games.farkle.solver.plan import (
    Floats,
    Ints,
    hot_dice_survive,
    last_round_holds,
    least_steps,
    plan_for,
    safe_to_stop,
)

# A correction this small leaves an error under 1e-9.
_TOLERANCE = 1e-7
_MOST_ROUNDS = 40
_THREADS = min(4, os.cpu_count() or 1)


def solve(rules: FarkleRules, progress: Callable[[float], None] = lambda done: None) -> Floats:
    """`[own, rival]` is the chance to win for the player about to roll. 0 is not on the board."""
    with ThreadPoolExecutor(_THREADS) as threads:
        return _Solver(rules, threads).run(progress)


class _Solver:
    def __init__(self, rules: FarkleRules, threads: Executor) -> None:
        self.rules, self.threads, self.plan = rules, threads, plan_for(rules)
        self.target = target = rules.target // STEP
        self.least = np.array([least_steps(rules, on_board=own > 0) for own in range(target)])
        may_all_stop = max(target, int((self.least + np.arange(target)).max()))
        self.horizon = may_all_stop + self.plan.horizon
        # A lane with a high score runs as long as its neighbours, and so reads past the horizon.
        width = self.horizon + self.plan.biggest_gain + LANES + self.least[0]
        self.stopping = np.ones((target, width))
        if rules.last_round:
            totals = np.arange(target, width)
            for rival in range(target):
                holds = last_round_holds(rules, totals, rival, on_board=rival > 0)
                self.stopping[rival, target:] = holds
        self.safe_to_stop = safe_to_stop(rules, self.stopping[:, target:], self.horizon - target)
        self.wins = np.full((target, target), 0.5)
        self.slopes = np.full((target, target), 0.3)
        self.rooms = [_aligned_rows(self.plan.cups * width) for _ in range(_THREADS)]

    def run(self, progress: Callable[[float], None]) -> Floats:
        target, done = self.target, 0
        for total in reversed(range(2 * target - 1)):
            own = np.arange(max(0, total - target + 1), min(total, target - 1) + 1)
            rival = total - own
            self._solve_pairs(own, rival)
            self.stopping[own, rival] = 1 - self.wins[own, rival]
            done += len(own)
            progress(done / target**2)
        return self.wins

    def _solve_pairs(self, own: Ints, rival: Ints) -> None:
        """The secant method. Reversing an array of these pairs gives each one's mirror image."""
        wins, slopes = self._first_guess(own, rival)
        before: tuple[Floats, Floats] | None = None
        for _ in range(_MOST_ROUNDS):
            farkled = 1 - wins[::-1]
            played = self._play(own, rival, farkled)
            if before is not None:
                moved = farkled - before[0]
                np.divide(played - before[1], moved, out=slopes, where=abs(moved) > 1e-11)
                slopes = slopes.clip(0, 1 - 1e-12)
            before, misses = (farkled, played), played - wins
            corrections = (misses - slopes * misses[::-1]) / (1 - slopes * slopes[::-1])
            wins = (wins + corrections).clip(0, 1)
            if abs(corrections).max() < _TOLERANCE:
                break
        self.wins[own, rival], self.slopes[own, rival] = wins, slopes

    def _first_guess(self, own: Ints, rival: Ints) -> tuple[Floats, Floats]:
        """From the three solved neighbours, as if the table were flat there."""
        up, across = np.minimum(own + 1, self.target - 1), np.minimum(rival + 1, self.target - 1)
        wins = self.wins[up, rival] + self.wins[own, across] - self.wins[up, across]
        return wins.clip(0, 1), self.slopes[up, across]

    def _play(self, own: Ints, rival: Ints, farkled: Floats) -> Floats:
        doubtful = (self.safe_to_stop[rival] < farkled[:, None]).sum(1)
        least = self.least[own]
        top = np.maximum(self.target + doubtful - own, least)
        played = np.empty(len(own))
        hot_dice = self.rules.must_roll_hot_dice, hot_dice_survive(self.rules)

        def run(part: slice, room: Floats) -> None:
            pairs = (array[part] for array in (own, rival, least, top, farkled))
            play_turns(tuple(self.plan), *hot_dice, self.stopping, *pairs, room, played[part])

        first, *others = zip(_shares(top), self.rooms, strict=False)
        running = [self.threads.submit(run, *job) for job in others]
        run(*first)
        for job in running:
            job.result()
        return played


def _shares(top: Ints) -> list[slice]:
    """Whole blocks of lanes for each thread, with about the same work in each."""
    work = np.cumsum(np.maximum.reduceat(top, np.arange(0, len(top), LANES)))
    marks = work[-1] * np.arange(1, _THREADS + 1) / _THREADS
    ends = sorted({LANES * (int(abs(work - mark).argmin()) + 1) for mark in marks})
    return [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]


def _aligned_rows(count: int) -> Floats:
    """Rows that start on a cache line load twice as fast."""
    room = np.empty(count * LANES + 8)
    start = -room.ctypes.data % 64 // 8
    return room[start : start + count * LANES].reshape(count, LANES)
