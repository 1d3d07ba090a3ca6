"""What a turn is played for: the chance to win after stopping with each total, or farkling.

For two players this is read from the solution. For more, the chances against each rival alone
are combined as odds, and a last round is the chance that no rival beats the total.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gamenight.core.seats import clockwise_from
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.solver import cache
from gamenight.games.farkle.solver.files import nearest_solvable
from gamenight.games.farkle.solver.plan import Floats, Ints, last_round_holds
from gamenight.games.farkle.turn_plans import best_points


class Situation(NamedTuple):
    """The start of a turn."""

    rules: FarkleRules
    scores: tuple[int, ...]
    on_board: tuple[bool, ...]
    turn: int
    penalty: int = 0
    """What a farkle would cost now."""
    closer: int | None = None

    @property
    def own(self) -> int:
        return self.scores[self.turn] // STEP

    def still_to_play(self) -> list[int]:
        """The rivals with a turn to come."""
        rivals = clockwise_from(self.turn, len(self.scores))[1:]
        return rivals if self.closer is None else rivals[: rivals.index(self.closer)]


class Stakes:
    def __init__(self, situation: Situation, *, solved: bool) -> None:
        self._at, self._rules = situation, situation.rules
        wins = cache.solution(self._rules) if solved else None
        self._wins = _rough_table(nearest_solvable(self._rules)) if wins is None else wins
        # In a game longer than the table, scores slide down so that the leader is on it.
        size, target = len(self._wins), self._rules.target // STEP
        self._slide = int(np.clip(max(situation.scores) // STEP - size // 2, 0, target - size))

    def after_stopping(self, count: int) -> Floats:
        """By the steps scored this turn, from 0."""
        at = self._at
        totals = at.own + np.arange(count)
        ending = np.ones(count)
        for rival in at.still_to_play() if self._rules.last_round else ():
            score = at.scores[rival] // STEP
            ending *= last_round_holds(self._rules, totals, score, on_board=at.on_board[rival])
        if at.closer is not None:
            return np.where(totals * STEP > max(at.scores), ending, 0)
        racing = self._against_all(self._places(totals))
        return np.where(totals * STEP >= self._rules.target, ending, racing)

    def after_farkle(self) -> float:
        at = self._at
        if at.closer is not None:
            return 0.0
        place = self._places(np.array([at.own - at.penalty // STEP])) * at.on_board[at.turn]
        return float(self._against_all(place)[0])

    def shares_of_rivals(self) -> dict[int, float]:
        """How the rest of the chance is spread among the others."""
        at = self._at
        if at.closer is None:
            own = self._place_of(at.turn)
            chances = {seat: self._wins[self._place_of(seat), own] for seat in at.still_to_play()}
            weights = {seat: float(_odds(chance)) + 1e-12 for seat, chance in chances.items()}
        else:
            weights, standing, best = {}, 1.0, np.array([max(at.scores) // STEP])
            for seat in reversed(at.still_to_play()):
                score, on_board = at.scores[seat] // STEP, at.on_board[seat]
                holds = last_round_holds(self._rules, best, score, on_board=on_board)[0]
                weights[seat], standing = standing * (1 - holds), standing * holds
            from_closer = clockwise_from(at.closer, len(at.scores))
            weights[max(from_closer, key=at.scores.__getitem__)] = standing
        return {seat: float(weight / sum(weights.values())) for seat, weight in weights.items()}

    def _places(self, totals: Ints) -> Ints:
        return np.clip(totals - self._slide, 1, len(self._wins) - 1)

    def _place_of(self, seat: int) -> int:
        at = self._at
        return int(self._places(np.array(at.scores[seat] // STEP))) if at.on_board[seat] else 0

    def _against_all(self, places: Ints) -> Floats:
        rivals = [self._place_of(seat) for seat in self._at.still_to_play()]
        chances: Floats = 1 / (1 + _odds(self._wins[rivals][:, places]).sum(0))
        return chances


def _odds(chance: Floats) -> Floats:
    return chance / np.maximum(1 - chance, 1e-300)


@lru_cache(maxsize=4)
def _rough_table(rules: FarkleRules) -> Floats:
    """A stand-in for the solution: the lead in turns, against the spread of the turns to come."""
    steps_a_turn = max(1.0, best_points(rules).rolling(6, 0) / STEP)
    to_go = (rules.target // STEP - np.arange(rules.target // STEP)) / steps_a_turn
    to_go[0] += rules.entry / STEP / steps_a_turn / 2
    lead = to_go[None, :] - to_go[:, None] + 0.5
    spread = np.sqrt(1.3 * (to_go[None, :] + to_go[:, None]) + 1)
    rough: Floats = (1 + np.tanh(0.85 * lead / spread)) / 2
    return rough
