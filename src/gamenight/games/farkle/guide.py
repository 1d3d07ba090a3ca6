"""Farkle for someone who is new: what to do now, and why a tap did nothing."""

from collections.abc import Sequence

from gamenight.core.guide import Guide, Refusals
from gamenight.core.text import counted, listed
from gamenight.games.farkle.blunders import doubts
from gamenight.games.farkle.view import FarkleView
from gamenight.games.farkle.words import COUNTS, dice_in_words

_WHAT_SCORES = "A 1 scores 100, a 5 scores 50, and three of a kind scores more."


def now(view: FarkleView, names: Sequence[str]) -> str:
    if view.seat != view.turn:
        if view.to_overtake is not None:
            return f"It is the last round. {names[view.turn]} has one turn to beat the top score."
        return (
            f"{names[view.turn]} has the dice. A roll in which nothing scores is a farkle, "
            "and loses that turn’s points."
        )
    if offer := view.piggyback:
        return (
            f"Piggyback to start with {offer.points:,} and risk it on "
            f"{counted(offer.dice, 'die', 'dice')}. Or Roll all {COUNTS[view.dice_left]} from 0."
        )
    if view.phase == "roll":
        return f"Your turn: tap Roll. {_goal(view) or _WHAT_SCORES}"
    if view.phase == "choose":
        dice = counted(view.dice_left, "die", "dice")
        if not view.may_stop:
            return f"Tap Roll to throw {dice}. {_why_no_stop(view, view.turn_points)}"
        return (
            f"Stop to make {view.turn_points:,} safe, or roll {dice} for more. "
            "If nothing scores, you lose it all."
        )
    best = view.keeps[0]
    if view.no_score:
        return f"Nothing scores, but at this table that is worth {best.points:,}. Tap any die."
    scoring = f"What scores here: {dice_in_words(best.dice)}."
    if not any(keep.may_stop for keep in view.keeps):
        bar = "" if view.turn_points + best.points >= view.least_score else _least(view)
        return f"{scoring} Tap what you want, then Keep to roll on. {bar}".strip()
    if best.hot_dice:
        again = f"then Keep to throw all {COUNTS[best.dice_left]} again."
        hot = f"Every die scores: hot dice! Tap them all, {again}"
        return f"{hot} Or stop and score." if best.may_stop else hot
    return f"{scoring} Tap what you want, then Keep to risk another roll. Or stop and score."


def refusals(view: FarkleView, names: Sequence[str]) -> Refusals:
    if view.seat != view.turn:
        return Refusals(otherwise=f"It is {names[view.turn]}’s turn. The dice will come to you.")
    if view.phase == "roll":
        first = "Your turn has only just begun. Tap Roll to throw the dice first."
        return Refusals(move={"bank": first}, face=dict.fromkeys("123456", first))
    if view.phase == "choose":
        kept = dict.fromkeys("123456", "You have kept from this roll already. Tap Roll.")
        bar = {} if view.may_stop else {"bank": _why_no_stop(view, view.turn_points)}
        return Refusals(move=bar, face=kept)
    scoring = {face for keep in view.keeps for face in keep.dice}
    buttons = {"keep": "First tap a die that scores. You must keep at least one from each roll."}
    if not any(keep.may_stop for keep in view.keeps):
        buttons["bank"] = _why_no_stop(view, view.turn_points + view.keeps[0].points)
    elif not all(keep.may_stop for keep in view.keeps):
        buttons["bank"] = f"You cannot stop with just those dice. {_bars(view)}"
    return Refusals(
        move=buttons,
        face={str(face): _why_no_score(view, face) for face in set(view.roll) - scoring},
    )


def _goal(view: FarkleView) -> str:
    if view.to_overtake is not None:
        needed = max(view.to_overtake, view.least_score)
        return f"This is your last turn, and it takes {needed:,} to go ahead."
    if not view.on_board[view.turn] and view.rules.entry:
        return f"1s, 5s and three of a kind score. Your first score must be {view.least_score:,}."
    return ""


def _least(view: FarkleView) -> str:
    return f"You need {view.least_score:,} to stop."


def _bars(view: FarkleView) -> str:
    short = view.turn_points + view.keeps[-1].points < view.least_score
    return _least(view) if short else "At this table, hot dice must be rolled again."


def _why_no_stop(view: FarkleView, points: int) -> str:
    if points >= view.least_score:
        return "At this table, hot dice must be rolled again."
    entering = not view.on_board[view.turn] and view.least_score == view.rules.entry
    rule = "Your first score must be" if entering else "A turn must score"
    return f"{rule} {view.least_score:,} or more, and this one has only {points:,} so far."


def _why_no_score(view: FarkleView, face: int) -> str:
    these = f"A lone {face} scores" if view.roll.count(face) == 1 else f"Two {face}s score"
    alone = {1, 5, *view.triple}
    now = " now" if len(alone) > 2 else ""
    faces = listed(f"{each}s" for each in sorted(alone))
    return f"{these} nothing. Only {faces} score alone{now}. It takes three {face}s in one roll."


GUIDE = Guide(now, refusals, doubts)
