"""Asking the coach."""

from gamenight.core.coach import Advice
from gamenight.core.game import View
from gamenight.core.money import Stakes
from gamenight.engine.bots import legal_moves
from gamenight.games import spec_for


def advise(view: View) -> list[Advice]:
    """The candidate moves, best first, from this view alone. Empty if its seat has no move.

    In Farkle, `value` is the chance to win after the move. The first call under a new set of
    rules solves the game, which takes a few seconds. Raises `ValueError` if the game is only a pad.
    """
    return advise_at(view, "cents")


def advise_at(view: View, stakes: Stakes) -> list[Advice]:
    """`advise`, with money written as a table at these stakes writes it."""
    spec = spec_for(view.game).with_stakes(stakes)
    spec.require_table()
    return spec.coach.advise(view) if spec.coach and legal_moves(view) else []
