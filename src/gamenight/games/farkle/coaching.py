"""Farkle's moves by their chance to win, with reasons."""

from gamenight.core.coach import Advice
from gamenight.core.dice import spell
from gamenight.core.text import counted
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.solver.stakes import Situation
from gamenight.games.farkle.solver.turn import Turn, turn_in
from gamenight.games.farkle.view import FarkleView, Keep


def advise(view: FarkleView) -> list[Advice]:
    """Of equal moves, the one with more points in hand comes first, and stopping before rolling."""
    turn = _turn_of(view)
    if view.phase == "keep":
        advice = [_keeping(view, turn, keep) for keep in view.keeps]
    else:
        advice = _stopping_or_rolling(view, turn)
    return sorted(advice, key=lambda each: -round(each.value, 12))


def chances(view: FarkleView) -> list[float]:
    """Each seat's chance to win, in a game that is not over."""
    turn = _turn_of(view)
    own = turn.rolling(view.dice_left, view.turn_points)
    if view.phase in ("keep", "choose"):
        own = advise(view)[0].value
    shares = turn.stakes.shares_of_rivals()
    by_seat = {seat: (1 - own) * share for seat, share in shares.items()} | {view.turn: own}
    return [by_seat.get(seat, 0.0) for seat in range(len(view.scores))]


def _turn_of(view: FarkleView) -> Turn:
    penalty = view.rules.three_farkles_penalty if view.farkles[view.turn] == 2 else 0
    at = Situation(view.rules, view.scores, view.on_board, view.turn, penalty, view.closer)
    return turn_in(at, view.turn_points + (view.keeps[0].points if view.keeps else 0))


def _keeping(view: FarkleView, turn: Turn, keep: Keep) -> Advice:
    points = view.turn_points + keep.points
    value = turn.rolling(keep.dice_left, points)
    plan = f"roll {counted(keep.dice_left, 'die', 'dice')} with {points:,} in hand"
    if keep.may_stop and turn.stopping(points) >= value:
        value, plan = turn.stopping(points), f"stop with {points:,}"
    why = f"Keep {spell(keep.dice)} for {keep.points:,}, then {plan}: {_percent(value)} to win."
    return Advice(f"keep {spell(keep.dice)}", value, why, turn.exact)


def _stopping_or_rolling(view: FarkleView, turn: Turn) -> list[Advice]:
    points, dice = view.turn_points, view.dice_left
    rolling, stopping = turn.rolling(dice, points), turn.stopping(points)
    risk = (
        f"Rolling {counted(dice, 'die', 'dice')} farkles "
        f"{outcomes(view.rules)[dice].farkle:.0%} of the time"
    )
    if not view.may_stop:
        why = f"You cannot stop yet. {risk}. You are {_percent(rolling)} to win."
        return [Advice("roll", rolling, why, turn.exact)]
    verdict = "but it is worth it" if rolling > stopping else f"too often to risk {points:,}"
    roll = f"{risk}, {verdict}: {_percent(rolling)} to win, against {_percent(stopping)}."
    stop = (
        f"Stopping with {points:,} is {_percent(stopping)} to win. {risk}, for {_percent(rolling)}."
    )
    return [Advice("bank", stopping, stop, turn.exact), Advice("roll", rolling, roll, turn.exact)]


def _percent(chance: float) -> str:
    return f"{chance:.1%}"
