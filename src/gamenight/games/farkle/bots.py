"""Farkle's bots."""

from random import Random

from gamenight.core.dice import spell
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.scoring import Cup
from gamenight.games.farkle.turn_plans import best_chance, best_points
from gamenight.games.farkle.view import FarkleView, Keep

# The turn total at which a sensible person stops, by the dice left to roll.
_CONTENT_WITH = {1: 200, 2: 250, 3: 400, 4: 800, 5: 1500, 6: 4000}
# The same person piggybacks on this much, by the dice that were left.
_TEMPTED_BY = {1: 1200, 2: 800, 3: 500, 4: 350, 5: 200, 6: 0}


def casual(view: FarkleView, rng: Random) -> str:
    """Keeps all that scores, and stops when the dice left look too few for the points at stake."""
    if view.phase == "keep":
        return _keeping(view.keeps[0])
    if offer := view.piggyback:
        tempted = offer.dice == view.rules.dice or offer.points >= _TEMPTED_BY[offer.dice]
        return "piggyback" if tempted else "roll"
    if view.to_overtake is not None:
        return "bank" if view.turn_points >= view.to_overtake else "roll"
    at_risk = outcomes(view.rules)[view.cup].farkle > 0
    content = at_risk and view.turn_points >= _CONTENT_WITH[view.dice_left]
    return "bank" if content or _reaches_target(view, view.turn_points) else "roll"


def best_points_strategy(view: FarkleView, rng: Random) -> str:
    """Plays for the total that it needs, if it needs one, and else for the best mean points."""
    if view.phase == "keep":
        return _keeping(max(view.keeps, key=lambda keep: _worth_of_keep(view, keep)))
    rolling = _worth_of_rolling(view, view.cup, view.turn_points)
    if offer := view.piggyback:
        taking = _worth_of_rolling(view, Cup(offer.dice), offer.points)
        return "piggyback" if taking > rolling else "roll"
    return "roll" if rolling > _worth_of_stopping(view, view.turn_points) else "bank"


Worth = tuple[float, float]
"""The chance of getting the total that is needed, and then the mean points."""


def _worth_of_keep(view: FarkleView, keep: Keep) -> Worth:
    points = view.turn_points + keep.points
    rolling = _worth_of_rolling(view, keep.cup, points)
    return max(rolling, _worth_of_stopping(view, points)) if keep.may_stop else rolling


def _worth_of_stopping(view: FarkleView, points: int) -> Worth:
    if _reaches_target(view, points) and not view.rules.last_round:
        return 2.0, points
    return float(points >= _needed(view)), points


def _worth_of_rolling(view: FarkleView, cup: Cup, points: int) -> Worth:
    mean = best_points(view.rules).rolling(cup, points)
    needed = _needed(view)
    hot = cup.dice == view.rules.dice
    if not needed or (points >= needed and hot and view.to_overtake is None):
        # Hot dice are worth the small risk even to a player who could now get on the board.
        return 1.0, mean
    return best_chance(view.rules).rolling(cup, needed - points), mean


def _needed(view: FarkleView) -> int:
    """The turn total without which this turn is worth nothing, beyond the usual least score."""
    if view.to_overtake is not None:
        return max(view.to_overtake, view.least_score)
    return view.least_score if view.rules.entry and not view.on_board[view.turn] else 0


def _reaches_target(view: FarkleView, points: int) -> bool:
    return view.scores[view.turn] + points >= view.rules.target


def _keeping(keep: Keep) -> str:
    return f"keep {spell(keep.dice)}"
