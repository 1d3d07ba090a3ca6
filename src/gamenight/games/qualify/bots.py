"""Bots for Qualify and Par, in which the bet is the only choice."""

from random import Random

from gamenight.games.qualify.options import listed_bets
from gamenight.games.qualify.view import QualifyView

_FRIENDLY_BETS = (5, 10, 10, 25)


def casual(view: QualifyView, rng: Random) -> str:
    """Bets a coin or two."""
    return _bet(view, rng.choice(_FRIENDLY_BETS))


def expert(view: QualifyView, rng: Random) -> str:
    """Bets the least, since every bet loses on average, until only a bold one can still win."""
    assert view.seat is not None
    behind_by = max(view.money) - view.money[view.seat]
    rounds_left = view.rounds - view.round
    # In Par a seat shoots once a circuit. In Qualify it bets in each round but its own bank.
    if view.banker is None:
        last_bet = rounds_left < len(view.money)
    else:
        banks_next = (view.banker + 1) % len(view.money) == view.seat
        last_bet = rounds_left == 0 or (rounds_left == 1 and banks_next)
    if not (last_bet and behind_by):
        return _bet(view, view.rules.min_bet)
    # In Par the leader pays too, so each bet won closes the gap once for every player.
    closes_gap_by = len(view.money) if view.banker is None else 1
    return _bet(view, behind_by // closes_gap_by + 1)


def _bet(view: QualifyView, wanted: int) -> str:
    bets = listed_bets(view.rules)
    return f"bet {next((bet for bet in bets if bet >= wanted), bets[-1])}"
