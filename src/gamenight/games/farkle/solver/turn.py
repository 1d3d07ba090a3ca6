"""One turn's decisions, worked out from what it is played for. This needs only NumPy."""

from functools import lru_cache

import numpy as np

from gamenight.games.farkle.options import STEP
from gamenight.games.farkle.scoring import ALL_DICE
from gamenight.games.farkle.solver import cache
from gamenight.games.farkle.solver.files import MOST_TARGET, is_solvable
from gamenight.games.farkle.solver.plan import (
    Floats,
    hot_dice_survive,
    least_steps,
    plan_for,
    safe_to_stop,
)
from gamenight.games.farkle.solver.stakes import Situation, Stakes


class Turn:
    """Chances to win, by the points in hand."""

    def __init__(self, at: Situation, *, solved: bool, most_in_hand: int) -> None:
        rules = at.rules
        self._plan = plan = plan_for(rules)
        self.stakes = Stakes(at, solved=solved)
        self.exact = solved and len(at.scores) == 2 and is_solvable(rules)
        least = least_steps(rules, on_board=at.on_board[at.turn])
        # From here up, more points are always better. A goal that is out of reach is left out.
        goal = max(rules.target, max(at.scores) + STEP) // STEP - at.own
        rising = max(min(goal, MOST_TARGET // STEP), least)
        count = max(rising + plan.horizon, most_in_hand // STEP + 1) + plan.biggest_gain
        self._stopping = self.stakes.after_stopping(count)
        self._stopping[:least] = 0
        farkled = self.stakes.after_farkle()
        self._without_keeping = plan.outright_win + plan.farkle * farkled
        doubtful = int((safe_to_stop(rules, self._stopping[rising:], plan.horizon) < farkled).sum())

        self._values = np.repeat(self._stopping, ALL_DICE)
        hot_dice = self._values[ALL_DICE - 1 :: ALL_DICE]
        hot_dice += (1 - hot_dice_survive(rules)) * (farkled - hot_dice)
        for steps in reversed(range(rising + doubtful)):
            row, rolling = self._values[ALL_DICE * steps :][:ALL_DICE], self._rolling(steps)
            np.maximum(row, rolling, out=row)
            if rules.must_roll_hot_dice:
                row[-1] = rolling[-1]

    def stopping(self, points: int) -> float:
        return float(self._stopping[points // STEP])

    def rolling(self, dice: int, points: int) -> float:
        return min(1.0, float(self._rolling(points // STEP)[dice - 1]))

    def _rolling(self, steps: int) -> Floats:
        plan = self._plan
        after = self._values[ALL_DICE * steps :].take(plan.keeps)
        best = np.maximum.reduceat(after, plan.first_keep[:-1])
        chances: Floats = np.add.reduceat(plan.chance * best, plan.first_kind[:-1])
        return chances + self._without_keeping


def turn_in(at: Situation, most_in_hand: int = 0) -> Turn:
    solved = cache.solution(at.rules) is not None
    # Rounded up, so that one working serves the whole turn.
    return _turn(at, solved=solved, most_in_hand=(most_in_hand // 10_000 + 1) * 10_000)


_turn = lru_cache(maxsize=64)(Turn)
