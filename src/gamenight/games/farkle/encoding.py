"""Farkle as numbers. Points are fractions of the target."""

from itertools import combinations_with_replacement

from gamenight.core.dice import FACES, spell
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.scoring import keeps
from gamenight.games.farkle.view import FarkleView
from gamenight.games.shared.encoding import Encoding, counts, one_of, seats_from


def encoding(rules: FarkleRules, players: int) -> Encoding:
    rolls = combinations_with_replacement(FACES, 6)
    scoring = sorted({dice for roll in rolls for dice, _ in keeps(rules, roll)})
    return Encoding(["roll", "bank", *(f"keep {spell(dice)}" for dice in scoring)], _observe)


def _observe(view: FarkleView) -> list[float]:
    target = view.rules.target
    numbers = [
        *one_of(view.phase, ("roll", "keep", "choose")),
        *counts(view.roll, FACES),
        *one_of(view.dice_left, range(1, 7)),
        view.turn_points / target,
        view.least_score / target,
        (view.to_overtake or 0) / target,
        view.may_stop,
    ]
    for seat in seats_from(view, len(view.scores)):
        numbers += [view.scores[seat] / target, view.on_board[seat], view.farkles[seat]]
        numbers += one_of(seat, (view.turn, view.closer, view.leader))
    return numbers
