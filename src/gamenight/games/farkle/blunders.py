"""Farkle's plain blunders. Whatever the solved game sometimes does is left alone."""

from gamenight.core.dice import spell
from gamenight.core.guide import Doubt
from gamenight.core.text import counted
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.scoring import Cup
from gamenight.games.farkle.view import FarkleView, Keep
from gamenight.games.farkle.words import COUNTS, dice_in_words

Qualm = tuple[str, str]
"""A question, and why it is asked."""

# A low triple is often worth giving up, for the sake of more dice to roll.
_TOO_GOOD_TO_LEAVE, _TOO_GOOD_TO_LEAVE_IN_A_CHASE = 500, 600
_WORTH_GUARDING_FROM_HOT_DICE = {5: 1000, 6: 2000}
_TOO_MUCH_FOR_TWO_DICE = 1000


def doubts(view: FarkleView) -> list[Doubt]:
    if view.may_stop:
        standing = (view, view.turn_points, view.cup)
        qualms = {"roll": _rolling(*standing), "bank": _stopping(*standing)}
        return [Doubt(move, *qualm) for move, qualm in qualms.items() if qualm]
    return [
        Doubt(f"keep {spell(keep.dice)}", *qualm, followed_by=then)
        for keep in view.keeps
        for then, qualm in _after(view, keep).items()
        if qualm
    ]


def _after(view: FarkleView, keep: Keep) -> dict[str, Qualm | None]:
    points = view.turn_points + keep.points
    too_good = _TOO_GOOD_TO_LEAVE if view.to_overtake is None else _TOO_GOOD_TO_LEAVE_IN_A_CHASE
    rolling = _rolling(view, points, keep.cup) if keep.may_stop else None
    qualms = {"roll": _passing_up_a_win(view) or _leaving(view, keep, too_good) or rolling}
    if keep.may_stop and not _wins(view, points):
        # Staying just short of the target, to put off the last round, is a real tactic.
        ducking = view.rules.last_round and not _reaches_target(view, points)
        ducking = ducking and _reaches_target(view, view.turn_points + view.keeps[0].points)
        # So is leaving the next player few dice to piggyback with.
        leaving = None if ducking or view.rules.piggyback else _leaving(view, keep, 1)
        qualms["bank"] = leaving or _stopping(view, points, keep.cup)
    return qualms


def _passing_up_a_win(view: FarkleView) -> Qualm | None:
    totals = [view.turn_points + keep.points for keep in view.keeps if keep.may_stop]
    return _winning(totals[0]) if totals and _wins(view, totals[0]) else None


def _winning(points: int) -> Qualm:
    return "Roll on?", f"If you stop and score {points:,} now, you win the game."


def _leaving(view: FarkleView, keep: Keep, least: int) -> Qualm | None:
    best = view.keeps[0]
    if best.points - keep.points < least:
        return None
    return "Leave points behind?", (
        f"You are keeping {keep.points:,}. With {dice_in_words(best.dice)}, "
        f"this roll is worth {best.points:,}."
    )


def _rolling(view: FarkleView, points: int, cup: Cup) -> Qualm | None:
    """For a player who could stop instead."""
    if _wins(view, points):
        return _winning(points)
    if cup.dice > 2 or points < _TOO_MUCH_FOR_TWO_DICE or _near_the_end(view, points):
        return None
    # A triple can double, and a big turn may be worth keeping from the next player.
    if cup.triple or view.rules.piggyback:
        return None
    farkle = outcomes(view.rules)[cup].farkle
    return f"Risk {points:,}?", (
        f"With {counted(cup.dice, 'die', 'dice')}, nothing scores {farkle:.0%} of the time, "
        "and you would lose it all. Stopping makes it safe."
    )


def _stopping(view: FarkleView, points: int, cup: Cup) -> Qualm | None:
    if view.to_overtake is not None and points < view.to_overtake:
        return f"Stop with {points:,}?", (
            f"This is your last turn, and it takes {view.to_overtake:,} to go ahead. "
            "If you stop now, you cannot win."
        )
    if cup.dice < view.rules.dice or _reaches_target(view, points):
        return None
    if points >= _WORTH_GUARDING_FROM_HOT_DICE[cup.dice]:
        return None
    every, fail = COUNTS[cup.dice], "never" if view.rules.no_score else "hardly ever"
    return "Stop with hot dice?", (
        f"Every die has scored, so you may throw all {every} again and add to your "
        f"{points:,}. {every.capitalize()} dice {fail} fail to score."
    )


def _near_the_end(view: FarkleView, points: int) -> bool:
    """Whether someone is close enough to the target for long odds to be worth taking."""
    return max(*view.scores, view.scores[view.turn] + points) >= view.rules.target * 0.7


def _reaches_target(view: FarkleView, points: int) -> bool:
    return view.scores[view.turn] + points >= view.rules.target


def _wins(view: FarkleView, points: int) -> bool:
    if view.to_overtake is None:
        return not view.rules.last_round and _reaches_target(view, points)
    return points >= view.to_overtake and (view.turn + 1) % len(view.scores) == view.closer
