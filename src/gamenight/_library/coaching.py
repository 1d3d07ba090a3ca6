"""Asking the coach."""

from gamenight._library.bots import legal_moves
from gamenight.core.coach import Advice
from gamenight.core.game import View
from gamenight.games import box_for


def advise(view: View) -> list[Advice]:
    """The candidate moves, best first, from this view alone. Empty if its seat has no move.

    In Farkle, `value` is the chance to win after the move. The first call under a new set of
    rules solves the game, which takes a few seconds.
    """
    coach = box_for(view.game).coach
    return coach.advise(view) if coach and legal_moves(view) else []
